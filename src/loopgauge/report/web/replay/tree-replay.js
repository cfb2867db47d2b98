// The replay of an episode with files: the same panels, and a tree beside them.

class TreeReplay extends Replay {
  constructor(view, options) {
    super(view, options);
    this.show = (path, line) => this.showFile(path, line);
    // The keys are a notebook's, so that c, d and s move both of a pair.
    this.tabs = {
      code: [t("This turn"), (episode, at) => turnPanel(episode, at, this.show)],
      changes: [t("Since the start"), (episode, at) => sinceStartPanel(episode, at, this.show)],
      solution: [t("File"), (episode, at) => filePanel(episode, at, this.file, this.line)],
    };
    this.panel = h(".files-panel");
    this.tree = new TreeView(this.show);
    this.turns.after(this.tree.element);
    this.turns.parentNode.classList.add("with-files");
    this.editor.tabIndex = this.output.tabIndex = 0;
  }

  // The file that was picked, or else the one that the turn is about.
  get file() {
    return this.view.query.get(`file${this.suffix}`) ?? this.episode.fileAt(this.at);
  }

  get line() {
    return parseInt(this.view.query.get(`line${this.suffix}`)) || null;
  }

  // The file that the tree marks.
  get fileInView() {
    return this.tab === "solution" ? this.file : this.tab === "code" ? this.episode.readAt(this.at) : null;
  }

  showFile(path, line) {
    this.view.remember({ [`file${this.suffix}`]: path, [`line${this.suffix}`]: line });
    this.open("solution");
  }

  read(record) {
    return new (record.project ? ProjectEpisode : TreeEpisode)(record);
  }

  go(turn) {
    this.view.remember({ [`line${this.suffix}`]: null });
    super.go(turn);
  }

  key(key) {
    if (key !== "t" && key !== "/") return super.key(key);
    if (this.suffix !== "B") (key === "t" ? this.tree.list : this.tree.search).focus();
    return true;
  }

  // What is shown stays, with its open folds and its place, until it would differ.
  content() {
    const { episode, at, tab, file, line } = this;
    const versions = () => [file, line, ...[at - 1, at].map((turn) => episode.files.idAt(file, turn)), episode.marksAt(at).filter((mark) => mark.file === file)];
    const shown = JSON.stringify([tab, tab === "solution" ? versions() : at]);
    if (shown === this.shown) return this.panel;
    this.shown = shown;
    this.editor.scrollTo(0, 0);
    return refill(this.panel, [super.content()].flat(Infinity).filter(Boolean));
  }

  results() {
    return commandPanel(this.episode, this.at, this.show);
  }

  landmark() {
    return [".whole .focus", ".remark"].find((selector) => this.editor.querySelector(selector)) ?? ".file-head";
  }

  draw() {
    const { episode, at } = this;
    const focused = [this.tabBar, this.editor, this.output].find((panel) => panel.contains(document.activeElement));
    super.draw();
    this.tree.draw(episode.files, at, this.fileInView);
    const { action, changes } = episode.turn(at) ?? {};
    this.turns.parentNode.classList.toggle("brief", Boolean(episode.readAt(at) || (action?.path && changes?.length)));
    // Drawing anew must not drop the keyboard's place.
    if (focused) (focused.querySelector("[aria-pressed=true]") ?? (focused.contains(document.activeElement) ? null : focused))?.focus({ preventScroll: true });
  }
}
