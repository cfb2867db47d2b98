// A person takes a benchmark task, with the tools and the turns that an agent gets.

const PLAYING = { run_code: t("Running your code…"), run_shell: t("Running the command…"), run_tests: t("Running the tests…"), run_linter: t("Linting…"), submit: t("Grading…"), give_up: t("Grading…") };

// A diagnosis and assumptions, which go with the next action.
class PlayNotes {
  constructor(id, hasFiles) {
    this.assumptions = draftField(`${id}:assumptions`, { rows: 2, "aria-label": t("Assumptions"), placeholder: t("What you assume, one on each line") });
    this.cause = draftField(`${id}:cause`, { rows: 1, "aria-label": t("Cause"), placeholder: t("What caused the last failure") });
    this.category = h("select", { "aria-label": t("Category") }, h("option", { value: "" }, t("Category")), CATEGORIES.map((name) => h("option", { value: name }, term(name))));
    this.file = h("input", { placeholder: t("File"), "aria-label": t("Faulty file"), hidden: !hasFiles });
    this.line = h("input", { type: "number", min: 1, max: 99999, placeholder: t("Line"), "aria-label": t("Faulty line") });
    const fields = h(".stack", this.cause, h(".buttons.blame", this.category, this.file, this.line), this.assumptions);
    this.element = h("details", h("summary", t("Diagnosis and assumptions, sent with your next action")), fields);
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
    const message = draftField(`${id}:message`, { rows: 2, "aria-label": t("Message"), placeholder: t("A question, a conflict, or a name to look up") });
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
    replay.update({ ...record, player: t("You") });
    if (record.turns.at(-1)?.observation.ok === false) this.notes.element.open = true;
    const submit = button(record.project ? t("Hand over") : t("Submit"), () => this.work.act({ action: "submit" }), "primary");
    const left = h(`span.${turnsLeft > 1 ? "muted" : "warn"}`, t("{turns} left", { turns: count(turnsLeft, "turn") }));
    fill(replay.title, h("b.mono", taskOf(this.id)), badge("playing"), left, h(".buttons", button(t("Give up…"), () => this.giveUp(), "quiet"), submit));
  }

  async giveUp() {
    if (await confirmed(t("Give up this task?"), h("p", t("The episode ends for good, and counts in your profile.")), t("Give up"), "danger")) await this.play({ action: "give_up" });
  }

  play(action) {
    return this.send("play/turn", { ...action, ...this.notes.read() }, PLAYING[action.action] ?? t("Sending…"));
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
  view.show([link(t("Play"), ["play"]), taskOf(id)], replay.element);
}

function showPlayed(view, run, id, record) {
  const replay = new (record.files ? TreeReplay : Replay)(view, { follow: true });
  replay.update({ ...record, player: t("You") });
  fill(replay.title, h("b.mono", taskOf(id)), episodeFacts(replay.episode), h(".buttons.onward", link(t("Your profile"), ["run", run]), link(t("Play another"), ["play"])));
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
