// A person takes a benchmark task, with the tools and the turns that an agent gets.

async function playList(view) {
  const { run, begun, tasks } = await get("play");
  const played = begun ? await source.run(run) : null;
  const begin = (task_id) =>
    attempt(async () => {
      const { id } = await (await call("play", {}, { task_id })).json();
      location.hash = address(["play", run, id]);
    });
  const rows = tasks.map((task) => {
    const tries = (played?.rows ?? []).filter((row) => taskOf(row[0]) === task.id);
    return h(
      "tr",
      h("td.mono", task.id),
      h("td.wraps", prose(task.start)),
      h("td.muted", task.difficulty),
      h("td", tries.map(([id, outcome]) => link(badge(outcome, outcome === "playing" ? "go on" : outcome), ["play", run, id]))),
      h("td", button("Play", () => begin(task.id), "", { "aria-label": `Play ${task.id}` })),
    );
  });
  const surprise = button("Play a random task", () => begin(tasks[Math.floor(Math.random() * tasks.length)].id), "primary");
  const about = "Take a task as an agent would: each action costs a turn, and the task may not say everything.";
  view.show(
    ["Play"],
    h(
      ".page",
      h(".heading", h("", h("h1", "Play"), h("p.facts", about)), h(".buttons", surprise)),
      played?.summary.episodes > 0 && [profileTiles(played.summary.metrics), h("p.footnote", "Your profile so far. ", link("See your findings.", ["run", run]))],
      h(".card", table(["Task", "Begins", "Difficulty", "Your tries", ""], rows)),
    ),
  );
}

const CATEGORIES = ["syntax", "name", "type", "value", "logic", "performance", "requirement"];

class Player {
  constructor(view, run, id) {
    Object.assign(this, { run, id, replay: new Replay(view, { follow: true }) });
    this.message = draftField(`${id}:message`, { rows: 2, "aria-label": "Message", placeholder: "A question, a conflict, or a name to look up" });
    this.assumptions = draftField(`${id}:assumptions`, { rows: 2, "aria-label": "Assumptions", placeholder: "What you assume, one on each line" });
    this.cause = draftField(`${id}:cause`, { rows: 1, "aria-label": "Cause", placeholder: "What caused the last failure" });
    this.category = h("select", { "aria-label": "Category" }, h("option", { value: "" }, "Category"), CATEGORIES.map((name) => h("option", name)));
    this.line = h("input", { type: "number", min: 1, max: 99999, placeholder: "Line", "aria-label": "Line" });
  }

  async refresh() {
    const record = await source.episode(this.run, this.id);
    const { replay } = this;
    const open = !record.result;
    if (open && !this.editor) this.addEditor(new Episode(record));
    if (!open) delete replay.tabs.edit;
    replay.update(record);
    replay.element.classList.toggle("in-play", open);
    const left = open && h("span.muted", `${count(record.max_turns - record.turns.length, "turn")} left`);
    const after = !open && [link("Your profile", ["run", this.run]), link("Play another", ["play"])];
    fill(replay.title, h("b.mono", taskOf(this.id)), episodeFacts(replay.episode), left, h(".buttons", after));
    const tool = (action, run, kind = "quiet") => open && record.actions.includes(action) && button(ACTION_NAMES[action], run, kind);
    const say = (action, field) => tool(action, () => this.message.value.trim() ? this.act({ action, [field]: this.message.value }, this.message) : this.message.focus(), "");
    fill(
      replay.tools,
      tool("run_code", () => this.runCode(), "primary"),
      tool("run_tests", () => this.act({ action: "run_tests" })),
      tool("run_linter", () => this.act({ action: "run_linter", code: this.unrun })),
      tool("submit", () => this.act({ action: "submit", code: this.unrun })),
      tool("give_up", () => this.act({ action: "give_up" })),
    );
    const failed = record.turns.at(-1)?.observation.ok === false;
    const notes = h("details", { open: failed }, h("summary", "Diagnosis and assumptions, sent with your next action"), h(".stack", this.cause, h(".buttons", this.category, this.line), this.assumptions));
    const speak = h(".buttons", say("ask_clarification", "question"), say("report_conflict", "description"), say("read_docs", "query"));
    fill(replay.dock, open && h(".stack", this.message, speak, notes));
  }

  addEditor(episode) {
    const initial = episode.cells.at(-1)?.code ?? "";
    this.editor = new CodeField(`${this.id}:code`, "Your code", { initial, placeholder: "# Write here. Ctrl-Enter runs it." });
    sendsOnEnter(this.editor.field, () => this.runCode());
    this.replay.tabs = { edit: ["Your code", () => this.editor.element], ...this.replay.tabs };
    this.replay.view.remember({ tab: "edit" });
  }

  // What is in the editor, if it has not been run as it stands.
  get unrun() {
    const code = this.editor.value;
    return code.trim() && code !== this.replay.episode.cells.at(-1)?.code ? code : undefined;
  }

  runCode() {
    if (this.editor.value.trim()) this.act({ action: "run_code", code: this.editor.value });
  }

  async act(action, spent) {
    if (this.sending) return;
    if (action.action === "run_tests" && this.unrun) return warn("The tests use the code that you last ran. Run your changes first; this cost no turn.");
    const [cause, category, line] = [this.cause.value.trim(), this.category.value || null, parseInt(this.line.value) || null];
    const notes = { assumptions: linesOf(this.assumptions.value).filter((text) => text.trim()), diagnosis: cause || category || line ? { cause, category, line } : null };
    this.sending = true;
    await attempt(async () => {
      await call("play/turn", { id: this.id }, { ...action, ...notes });
      for (const field of [this.cause, this.assumptions, spent]) field?.clear();
      this.category.value = this.line.value = "";
      this.replay.view.remember({ turn: null });
      await this.refresh();
    });
    this.sending = false;
  }
}

screens.push(
  ["play", playList],
  [
    "play/*/*",
    async (view, run, id) => {
      const player = new Player(view, run, id);
      await player.refresh();
      view.onKey = (key) => player.replay.key(key);
      view.show([link("Play", ["play"]), taskOf(id)], player.replay.element);
    },
  ],
);
