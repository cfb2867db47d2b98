// The changes, file by file, and the ways in which they leave the workbench.

const STANDINGS = {
  applied: ["met", t("applied"), t("The folder has this version.")],
  conflict: ["missed", t("conflict"), t("This file has changed in the folder since the copy was made.")],
};

class Review {
  constructor(bench, replay) {
    Object.assign(this, { bench, replay, unticked: new Set(), head: h(".review-head.stack"), list: h(""), done: null });
    this.element = h(".review", this.head, this.list);
    // The folder may have been edited meanwhile.
    const onfocus = () => (replay.view.current ? this.follow(true) : removeEventListener("focus", onfocus));
    addEventListener("focus", onfocus);
  }

  // It is asked for only while it is shown.
  async follow(again = false) {
    const { replay } = this;
    const { episode } = replay;
    const changed = replay.differs(this, replay.tab, episode.turns.length);
    if (replay.tab !== "review" || !(changed || again)) return;
    // What was said of other files must not be taken for these.
    this.element.inert = Boolean(this.found) && episode.files.between(this.found.turn, episode.turns.length).length > 0;
    try {
      const found = await get(`${this.bench.route}/review`);
      // If the page is a turn behind, it cannot show what Apply would write. It is about to catch up.
      if (found.turn === replay.episode.turns.length) this.draw(found);
    } catch (error) {
      replay.drawn.delete(this);
      source.explain(error, replay.view);
    }
  }

  get ticked() {
    return this.found.files.filter(({ path, there }) => there === "waiting" && !this.unticked.has(path)).map(({ path }) => path);
  }

  draw(found) {
    const { files } = this.replay.episode;
    const changes = found.files.map(({ path }) => ({ path, old: files.idAt(path, 0), new: files.idAt(path, found.turn) }));
    this.found = found;
    this.element.inert = false;
    if (this.replay.differs(this.list, JSON.stringify([found.files, changes]))) {
      const standings = new Map(found.files.map(({ path, there }) => [path, there]));
      const controls = (path) => this.controls(path, standings.get(path));
      const undone = ({ path }) => fileSection([controls(path)[0], h("span.file-name", pathName(path)), h("small", t("It is as at the start again, and the folder has an earlier change."))]);
      const isUndone = (change) => change.old === change.new;
      fill(this.list, changesList(files, changes.filter((change) => !isUndone(change)), [], this.replay.show, controls), changes.filter(isUndone).map(undone));
    }
    this.drawHead();
  }

  controls(path, there) {
    if (!there) return [];
    const onchange = ({ target }) => this.drawHead(this.unticked[target.checked ? "delete" : "add"](path));
    const waits = there === "waiting";
    const [tone, label, title] = STANDINGS[there] ?? [];
    const box = h("input", { type: "checkbox", "aria-label": t("Apply {path}", { path: pathName(path) }), checked: waits && !this.unticked.has(path), disabled: !waits, onchange });
    return [box, label && h("span", { title }, badge(tone, label))];
  }

  drawHead() {
    const { files, can_apply: canApply, turn } = this.found;
    const { project } = this.bench.now;
    const { ticked } = this;
    const conflicts = files.filter((file) => file.there === "conflict").map((file) => file.path);
    const unsaved = this.replay.files.unsaved.map((file) => file.path);
    const apply = button(ticked.length ? t("Apply {files}…", { files: count(ticked.length, "file") }) : t("Apply…"), () => this.apply(), "primary", { disabled: !ticked.length, "data-key": "apply" });
    const save = (what, ending) => () => attempt(async () => download(`${this.bench.name}.${ending}`, await (await call(`${this.bench.route}/${what}`, { turn })).blob()), t("Downloading…"));
    fill(
      this.head,
      h(
        ".buttons",
        h("h3", files.length ? t("{files} changed", { files: count(files.length, "file") }) : t("No file has changed")),
        button(t("Download patch"), save("patch", "patch"), "", { disabled: !files.length, title: t("For git apply") }),
        button(t("Download files"), save("archive", "zip"), "", { title: t("Every file as it stands, in a zip archive") }),
        canApply && apply,
      ),
      this.verdict(),
      unsaved.length > 0 && h(".notice", t("Your unsaved changes to these files are no part of this:"), pathList(unsaved)),
      conflicts.length > 0 && h(".notice.bad", t("These files have changed in the folder since the copy was made, so Apply leaves them alone. Download the patch, and merge it."), pathList(conflicts)),
      this.done?.turn === turn && h("p.notice.good", { role: "status" }, t("Wrote {files} to {project}.", { files: count(this.done.written.length, "file"), project })),
      project && !canApply && h(".muted", prose(t("To apply these changes, start the server with `--project {project}`.", { project }))),
    );
  }

  verdict() {
    const { tested } = this.found;
    if (!tested) return h(".notice.verdict", h("span", t("These very files have not been tested.")), button(t("Test them"), this.replay.hands.test));
    const { turn, passed, counts } = tested;
    const text = passed ? t("These very files passed the tests that were run in turn {turn}.", { turn }) : t("These very files failed the tests that were run in turn {turn}.", { turn });
    return h(`.notice.verdict.${passed ? "good" : "bad"}`, h("span", text), counts && badge(passed ? "met" : "missed", countsInWords([{ counts }])), button(t("Show"), () => this.replay.go(turn), "quiet"));
  }

  async apply() {
    const [paths, { turn, tested, files }] = [this.ticked, this.found];
    const isPart = files.some(({ path, there }) => there !== "applied" && !paths.includes(path));
    const caveat = !tested ? t("These files have not been tested.") : !tested.passed ? t("These files failed their tests.") : isPart && t("The tests ran with all the changes, and this is only a part of them.");
    const body = [prose(t("These files will be written, or deleted, in `{project}`:", { project: this.bench.now.project })), pathList(paths), caveat && h("p.notice", caveat)];
    if (!(await confirmed(t("Apply to the folder?"), body, t("Apply")))) return;
    this.done = null;
    await attempt(async () => (this.done = { turn, ...(await post(`${this.bench.route}/apply`, { turn, paths })) }), t("Writing to the folder…"));
    await this.follow(true);
  }
}
