// A person takes a benchmark task, with the tools and the turns that an agent gets.

const CATEGORIES = ["syntax", "name", "type", "value", "logic", "performance", "requirement"];
const PLAYING = { run_code: "Running your code…", run_shell: "Running the command…", run_tests: "Running the tests…", run_linter: "Linting…", submit: "Grading…", give_up: "Grading…" };

// A diagnosis and assumptions, which go with the next action.
class PlayNotes {
  constructor(id, hasFiles) {
    this.assumptions = draftField(`${id}:assumptions`, { rows: 2, "aria-label": "Assumptions", placeholder: "What you assume, one on each line" });
    this.cause = draftField(`${id}:cause`, { rows: 1, "aria-label": "Cause", placeholder: "What caused the last failure" });
    this.category = h("select", { "aria-label": "Category" }, h("option", { value: "" }, "Category"), CATEGORIES.map((name) => h("option", { value: name }, name)));
    this.file = h("input", { placeholder: "File", "aria-label": "Faulty file", hidden: !hasFiles });
    this.line = h("input", { type: "number", min: 1, max: 99999, placeholder: "Line", "aria-label": "Faulty line" });
    const fields = h(".stack", this.cause, h(".buttons.blame", this.category, this.file, this.line), this.assumptions);
    this.element = h("details", h("summary", "Diagnosis and assumptions, sent with your next action"), fields);
  }

  read() {
    const diagnosis = { cause: this.cause.value.trim(), category: this.category.value || null, file: this.file.value.trim() || null, line: parseInt(this.line.value) || null };
    return { assumptions: linesOf(this.assumptions.value).filter((text) => text.trim()), diagnosis: Object.values(diagnosis).some(Boolean) ? diagnosis : null };
  }

  clear() {
    this.cause.clear();
    this.assumptions.clear();
    this.category.value = this.file.value = this.line.value = "";
  }
}

class Player {
  constructor(view, run, id, record) {
    Object.assign(this, { view, run, id, record, notes: new PlayNotes(id, Boolean(record.files)) });
    this.work = new (record.files ? PlayedFiles : PlayedNotebook)(this);
    this.replay = this.work.replay;
    this.replay.element.classList.add("in-play");
    const message = draftField(`${id}:message`, { rows: 2, "aria-label": "Message", placeholder: "A question, a conflict, or a name to look up" });
    const say = (action, field) => async () => (message.value.trim() ? (await this.work.act({ action, [field]: message.value })) && message.clear() : message.focus());
    const speak = Object.entries({ ask_clarification: "question", report_conflict: "description", read_docs: "query" }).map(([action, field]) => this.tool(action, say(action, field)));
    if (this.offers("ask_clarification")) sendsOnEnter(message, say("ask_clarification", "question"));
    fill(this.replay.dock, h(".stack", speak.some(Boolean) && [message, h(".buttons", speak)], this.notes.element));
  }

  get turnsLeft() {
    return this.record.max_turns - this.record.turns.length;
  }

  offers(action) {
    return this.record.actions.includes(action);
  }

  tool(action, run = () => this.work.act({ action }), kind = "") {
    return this.offers(action) && button(ACTION_NAMES[action], run, kind);
  }

  draw() {
    const { record, replay, turnsLeft } = this;
    replay.update({ ...record, player: "You" });
    if (record.turns.at(-1)?.observation.ok === false) this.notes.element.open = true;
    const submit = button(record.project ? "Hand over" : "Submit", () => this.work.act({ action: "submit" }), "primary");
    const left = h(`span.${turnsLeft > 1 ? "muted" : "warn"}`, `${count(turnsLeft, "turn")} left`);
    fill(replay.title, h("b.mono", taskOf(this.id)), badge("playing"), left, h(".buttons", button("Give up…", () => this.giveUp(), "quiet"), submit));
  }

  async giveUp() {
    if (await confirmed("Give up this task?", h("p", "The episode ends for good, and counts in your profile."), "Give up", "danger")) await this.play({ action: "give_up" });
  }

  play(action) {
    return this.send("play/turn", { ...action, ...this.notes.read() }, PLAYING[action.action] ?? "Sending…");
  }

  // Gives whether the turn was played. While one is out, any other is dropped.
  async send(route, body, doing) {
    if (this.sending) return false;
    let played = false;
    this.replay.element.classList.toggle("sending", (this.sending = true));
    await attempt(async () => {
      await call(route, { id: this.id }, body);
      played = true;
      this.notes.clear();
      this.record = await source.episode(this.run, this.id);
      this.view.remember({ turn: null });
      if (this.record.result) showPlayed(this.view, this.run, this.id, this.record);
      else this.draw();
    }, doing);
    this.replay.element.classList.toggle("sending", (this.sending = false));
    return played;
  }
}

function showPlay(view, id, replay) {
  view.onKey = (key) => replay.key(key);
  view.show([link("Play", ["play"]), taskOf(id)], replay.element);
}

function showPlayed(view, run, id, record) {
  const replay = new (record.files ? TreeReplay : Replay)(view, { follow: true });
  replay.update({ ...record, player: "You" });
  fill(replay.title, h("b.mono", taskOf(id)), episodeFacts(replay.episode), h(".buttons.onward", link("Your profile", ["run", run]), link("Play another", ["play"])));
  showPlay(view, id, replay);
}

screens.push([
  "play/*/*",
  async (view, run, id) => {
    const record = await source.episode(run, id);
    if (record.result) return showPlayed(view, run, id, record);
    await loadEditor();
    const player = new Player(view, run, id, record);
    await player.work.reopen();
    player.draw();
    showPlay(view, id, player.replay);
  },
]);
