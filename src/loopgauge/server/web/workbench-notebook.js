// A workbench task that was stored as a notebook. It has one program, and no files.

class BenchNotebook {
  constructor(bench) {
    Object.assign(this, { bench, replay: new Replay(bench.view, { follow: true }), key: `${bench.name}:edit` });
    this.replay.onDraw = () => this.drawTools();
  }

  reopen() {
    if (kept.get(this.key) != null) this.addEditor("");
  }

  update({ episode, rewrite }) {
    const { replay } = this;
    const draw = (played) => {
      const current = played.programAt(Infinity);
      return [h(".file", t("What the agent asks to write "), diffSize(current, rewrite)), diffListing(current, rewrite)];
    };
    delete replay.tabs.proposal;
    if (rewrite) replay.tabs.proposal = [t("Proposed rewrite"), draw];
    if (replay.differs(this, rewrite) && rewrite && !this.editor) replay.view.remember({ tab: "proposal" });
    replay.update(episode);
  }

  addEditor(initial) {
    this.editor = new CodeEditor().show(draftText(this.key, "solution.py", initial, everyFinding), t("Your edit"));
    for (const onKey of [sendsOnEnter, savesOnKey]) onKey(this.editor.element, () => this.applyEdit());
    this.replay.tabs.edit = [t("Your edit"), () => this.editor.element];
  }

  dropEditor() {
    kept.set(this.key, null);
    this.editor = null;
    delete this.replay.tabs.edit;
    this.replay.open("code");
  }

  // The agent waits, or the code would change under the person's hands.
  async startEdit() {
    if (this.bench.now.state === "working") await this.bench.send({ do: "pause" });
    if (!this.editor) this.addEditor(this.replay.episode.programAt(Infinity));
    this.replay.open("edit");
    this.editor.focus();
  }

  async applyEdit() {
    if (await this.bench.send({ do: "edit", code: this.editor.text.value })) this.dropEditor();
  }

  drawTools() {
    const { episode, at, tab } = this.replay;
    const [shown, latest] = [episode.programAt(at), episode.programAt(Infinity)];
    const send = (command) => () => this.bench.send(command);
    const editing = [button(t("Apply"), () => this.applyEdit(), "primary"), button(t("Discard"), () => this.dropEditor(), "quiet")];
    const viewing = [
      shown && shown !== latest && button(t("Go back to this version"), send({ do: "edit", code: shown }), "primary"),
      button(t("Edit"), () => this.startEdit(), "quiet"),
      button(t("Run tests"), send({ do: "test" }), "quiet"),
      button(t("Lint"), send({ do: "lint" }), "quiet"),
    ];
    fill(this.replay.tools, tab === "edit" ? editing : viewing);
  }

  outcome(kind) {
    return button(t("Download"), () => download("solution.py", `${this.replay.episode.programAt(Infinity).trimEnd()}\n`), kind);
  }
}
