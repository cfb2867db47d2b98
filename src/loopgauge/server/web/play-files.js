// Play in a repository or a project. Reading is free, and a save costs one turn however many files it writes.

class PlayedFiles {
  constructor(player) {
    const hands = {
      save: (edits) => player.send("play/save", { edits, notes: player.notes.read() }, t("Saving…")),
      shell: (command) => this.act({ action: "run_shell", command }),
      test: () => this.act({ action: "run_tests" }),
      lint: () => this.act({ action: "run_linter" }),
    };
    this.player = player;
    // Nothing is linted as one types, since an agent pays a turn for that.
    this.replay = new EditingReplay(player.view, player.run, player.id, hands, { lints: null });
  }

  reopen() {
    return this.replay.files.reopen();
  }

  async act(action) {
    const { player, replay } = this;
    const unsaved = replay.files.unsaved.map((file) => file.path);
    if (!unsaved.length) return player.play(action);
    if (player.turnsLeft === 1) {
      const why = [h("p", t("These files are not saved, and would not be graded. Spend the turn on saving them?")), pathList(unsaved)];
      if (await confirmed(t("This is your last turn"), why, t("Save and be graded"))) await replay.save();
      return false;
    }
    if (["run_shell", "run_tests", "run_linter", "submit"].includes(action.action)) {
      const why = [h("p", t("These files have unsaved changes. Saving them costs one turn.")), pathList(unsaved)];
      const choice = await choose(t("Save first?"), why, [[t("Save and go on"), "save"], [t("Go on without saving"), "skip"]]);
      if (!choice || (choice === "save" && !(await replay.save()))) return false;
    }
    return player.play(action);
  }
}
