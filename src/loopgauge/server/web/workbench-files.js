// A workbench task on files: the editor, going back, a held rewrite, and the review.

const OWN_EPISODE = "your-task:0:0";

class BenchFiles {
  constructor(bench) {
    // What is run must be what is on the screen.
    const run = async (command) => (await this.replay.save()) && bench.send(command);
    const hands = {
      save: (edits) => bench.send({ do: "save", edits }),
      shell: (text) => run({ do: "shell", text }),
      test: () => run({ do: "test" }),
      lint: () => run({ do: "lint" }),
    };
    this.bench = bench;
    const replay = (this.replay = new EditingReplay(bench.view, bench.name, OWN_EPISODE, hands, { lints: everyFinding }));
    this.review = new Review(bench, replay);
    replay.tabs.review = [t("Review"), () => [this.review.element]];
    replay.moreTools = () => this.backButton();
    replay.onDraw = () => this.review.follow();
  }

  reopen() {
    return this.replay.files.reopen();
  }

  update({ episode, held, state }) {
    const { replay } = this;
    const { view } = replay;
    const [isIdle, was] = [replay.following && !replay.edited, this.was];
    this.was = { held: JSON.stringify(held), state };
    delete replay.tabs.proposal;
    if (held) replay.tabs.proposal = [t("Proposed rewrite"), ({ files }) => changesList(files, files.between(held.before, held.turn), [], replay.show)];
    // The page turns to what needs the person, unless they are reading or typing elsewhere.
    if (held && isIdle && this.was.held !== was?.held) view.remember({ tab: "proposal" });
    if (!held && view.query.get("tab") === "proposal") view.remember({ tab: null });
    if (state === "ended" && was?.state !== "ended" && isIdle && !view.query.has("tab")) view.remember({ tab: "review" });
    replay.update(episode);
  }

  backButton() {
    const { at, episode } = this.replay;
    if (!episode.files.between(at, episode.turns.length).length) return null;
    const title = t("The files become exactly what they were then. It is a new turn, so nothing is lost.");
    return button(at ? t("Go back to turn {at}", { at }) : t("Go back to the start"), () => this.bench.send({ do: "back", turn: at }), "", { title });
  }

  outcome(kind) {
    return button(t("Review changes"), () => this.replay.open("review"), kind);
  }
}
