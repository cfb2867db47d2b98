// Play in a notebook: one editor, whose code is run as a cell. It is not linted as one types, since an agent pays a turn for that.

class PlayedNotebook {
  constructor(player) {
    const replay = new Replay(player.view, { follow: true });
    const text = draftText(`${player.id}:code`, "solution.py", new Episode(player.record).cells.at(-1)?.code ?? "", null);
    const editor = new CodeEditor({ placeholder: t("# Write here. Ctrl-Enter runs it.") }).show(text, t("Your code"));
    Object.assign(this, { player, replay, text });
    sendsOnEnter(editor.element, () => this.runCode());
    savesOnKey(editor.element, () => {}); // the text is kept as it is typed
    replay.tabs = { edit: [t("Your code"), () => editor.element], ...replay.tabs };
    replay.onDraw = () => this.mark();
    fill(replay.tools, player.tool("run_code", () => this.runCode(), "primary"), player.tool("run_tests"), player.tool("run_linter"));
  }

  reopen() {
    this.replay.view.remember({ tab: "edit" });
  }

  // What is in the editor, if it has not been run as it stands.
  get unrun() {
    const code = this.text.value;
    return code.trim() && code !== this.replay.episode.cells.at(-1)?.code ? code : undefined;
  }

  mark() {
    const { episode } = this.replay;
    const last = episode.turns.length;
    const cell = episode.cellsAt(last).find(({ code }) => code === this.text.value);
    if (this.replay.differs(this, last)) this.text.pin(episode.marksAt(last).filter((mark) => cell && mark.file === cellName(cell.turn)));
  }

  runCode() {
    if (this.text.value.trim()) this.player.play({ action: "run_code", code: this.text.value });
  }

  async act(action) {
    const [{ player }, code] = [this, this.unrun];
    if (code && player.turnsLeft === 1 && action.action !== "submit") {
      const why = h("p", t("The code in the editor has not been run, and would not be graded. Submit it instead?"));
      if (await confirmed(t("This is your last turn"), why, t("Submit my code"))) await player.play({ action: "submit", code });
      return false;
    }
    if (code && action.action === "run_tests") return warn(t("The tests use the code that you last ran. Run your changes first; this cost no turn."));
    return player.play(["run_linter", "submit"].includes(action.action) ? { ...action, code } : action);
  }
}
