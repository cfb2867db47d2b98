// A replay whose newest files can be edited. Earlier turns stay as they were, and can only be read.

class EditingReplay extends TreeReplay {
  // `hands` says what the controls do: save(edits), shell(command), test() and lint(). Each gives whether it was done.
  constructor(view, run, id, hands, { lints }) {
    super(view, { follow: true });
    Object.assign(this, { hands, code: new CodeEditor(), fileTabs: h(".file-tabs"), fileHead: h(".editor-head"), moreTools: () => [] });
    this.files = new OpenFiles(run, id, { lints, onChange: () => this.episode && this.drawFiles() });
    this.editing = h(".editing", this.fileHead, this.code.element);
    this.tabBar.after(this.fileTabs);
    this.tree.search.after(button("+", () => this.newFile(), "quiet.new-file", { title: t("New file"), "aria-label": t("New file") }));
    this.output.after(h(".console", shellLine(`${run}:${id}:commands`, hands.shell), button(t("Run tests"), hands.test), button(t("Lint"), hands.lint)));
    this.element.classList.add("editable");
    savesOnKey(this.element, () => this.save());
  }

  // The file in the editor, if that is what is shown.
  get edited() {
    return this.view.query.get("tab") === "edit" ? this.files.all.get(this.view.query.get("file")) : undefined;
  }

  get tab() {
    return this.edited ? "edit" : super.tab;
  }

  get fileInView() {
    return this.edited?.path ?? super.fileInView;
  }

  get isAtEnd() {
    return this.at === this.episode.turns.length;
  }

  update(record) {
    super.update(record);
    this.files.follow(this.episode.files).catch((error) => source.explain(error, this.view));
  }

  // Whoever picks a turn wants to see it.
  go(turn) {
    if (!["code", "changes", "solution"].includes(this.tab)) this.view.remember({ tab: null });
    super.go(turn);
  }

  showFile(path, line) {
    if (this.isAtEnd && this.episode.files.idAt(path, this.at)) this.edit(path, line);
    else super.showFile(path, line);
  }

  edit(path, line = null) {
    this.wanted = path;
    return attempt(async () => {
      await this.files.open(path);
      if (this.wanted !== path) return;
      this.view.remember({ file: path, line: null, turn: null });
      this.open("edit");
      if (!this.edited.fixed) this.code.focus(line);
    }, t("Opening the file…"));
  }

  async newFile() {
    const path = await askForPath(this.fileInView?.replace(/[^/]*$/, "") ?? "");
    if (path) await this.edit(path);
  }

  async close(file) {
    if (file.isUnsaved && !(await confirmed(t("Discard your unsaved changes?"), pathList([file.path]), t("Discard"), "danger"))) return;
    this.drop(file);
  }

  drop(file) {
    const paths = [...this.files.all.keys()];
    const next = paths[paths.indexOf(file.path) + 1] ?? paths[paths.indexOf(file.path) - 1];
    if (file === this.edited) this.view.remember(next ? { file: next } : { file: null, tab: null });
    this.files.close(file.path);
    this.draw();
  }

  async remove(file) {
    if (!(await confirmed(t("Delete this file?"), pathList([file.path]), t("Delete"), "danger"))) return;
    if (await this.hands.save([{ path: file.path, text: null, base: file.base }])) this.drop(file);
  }

  async save() {
    const clash = () => this.files.unsaved.find((file) => file.theirs);
    const saved = !clash() && (await this.files.save(this.hands.save));
    if (!saved && clash()) {
      await this.edit(clash().path);
      warn(t("Nothing was saved, because {path} has changed since you opened it. Choose a version first.", { path: pathName(clash().path) }));
    }
    return saved;
  }

  content() {
    if (!this.edited) return super.content();
    this.shown = null;
    return this.editing;
  }

  draw() {
    super.draw();
    this.drawFiles();
    const { action } = this.episode.turn(this.at) ?? {};
    const checks = action?.command || action?.calls || ["run_tests", "run_linter"].includes(action?.action);
    this.element.classList.toggle("little-output", !checks);
  }

  // It is called at each key, so only what would differ is drawn.
  drawFiles() {
    const { edited, files, episode } = this;
    if (!edited && this.editing.isConnected) return this.draw();
    const looks = [...files.all.values()].map((file) => [file.path, file.isUnsaved, Boolean(file.theirs), file === edited]);
    if (this.differs(this.fileTabs, JSON.stringify(looks))) {
      fill(this.fileTabs, [...files.all.values()].map((file) => this.fileTab(file)));
      requestAnimationFrame(() => reveal(this.fileTabs, ".file-tab:has([aria-pressed=true])", { across: true }));
    }
    const unsaved = looks.filter(([, isUnsaved]) => isUnsaved).length;
    if (this.differs(this.tools, unsaved, this.tab, this.at, episode.turns.length)) {
      const label = unsaved > 1 ? t("Save {unsaved} files", { unsaved }) : t("Save");
      fill(this.tools, this.moreTools(), (unsaved > 0 || edited) && button(label, () => this.save(), unsaved ? "primary" : "", { disabled: !unsaved, title: "Ctrl-S", "data-key": "save" }));
    }
    if (!edited) return;
    this.code.show(edited.text, edited.path).element.hidden = Boolean(edited.fixed);
    if (this.differs(this.fileHead, edited, edited.base, edited.theirs, edited.fixed)) fill(this.fileHead, this.headOf(edited));
    if (this.differs(this.code, edited, episode.turns.length) && !edited.isUnsaved) {
      edited.text.pin(episode.marksAt(episode.turns.length).filter((mark) => mark.file === edited.path));
    }
  }

  fileTab(file) {
    const nameOf = (path) => path.split("/").at(-1);
    const hasTwin = [...this.files.all.keys()].some((path) => path !== file.path && nameOf(path) === nameOf(file.path));
    const [path, name] = [file.path, hasTwin ? file.path : nameOf(file.path)].map(pathName);
    const mark = file.isUnsaved && h(`span.${file.theirs ? "bad" : "warn"}`, { role: "img", "aria-label": t("unsaved"), title: t("Not saved") }, " ●");
    return h(
      ".file-tab",
      button([name, mark], () => this.edit(file.path), "tab", { "aria-pressed": String(file === this.edited), title: path, "data-key": path }),
      button("×", () => this.close(file), "quiet", { "aria-label": t("Close {path}", { path }) }),
    );
  }

  headOf(file) {
    const remove = file.base && button(t("Delete"), () => this.remove(file), "quiet");
    const heading = h(".path", h("span", pathName(file.path)), !file.base && badge("", t("new")), remove);
    return [heading, file.fixed && empty(t("This file cannot be edited here. {fixed}", { fixed: file.fixed })), file.theirs && this.clashOf(file)];
  }

  clashOf(file) {
    const { theirs, path } = file;
    const settle = (how) => () => {
      warn(null);
      how();
      if (file.isGone) this.drop(file);
    };
    const compare = ({ currentTarget }) => {
      const [old, now] = [theirs.text, file.text.value].map((text) => new Lines(text, path));
      if (currentTarget.open) fill(currentTarget.lastChild, longDiff(old, now, diffLines(old.all, now.all)));
    };
    return h(
      ".notice.stack.clash",
      h("p", theirs.id ? t("This file has changed since you opened it. Your text is still here, unsaved.") : t("This file has been deleted since you opened it. Your text is still here, unsaved.")),
      theirs.id && h("details", { ontoggle: compare }, h("summary", t("What saving yours would change")), h("")),
      h(".buttons", button(t("Keep mine"), settle(() => file.rebase(theirs))), button(theirs.id ? t("Take the new version") : t("Discard mine"), settle(() => file.take(theirs)))),
    );
  }
}
