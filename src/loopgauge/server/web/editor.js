// The editor, which is Ace. The server has it from an installed package, and it is loaded when a screen first needs it.

let editorLoaded = null;

function loadEditor() {
  const load = (tag, attributes) =>
    new Promise((onload, fail) => {
      const onerror = () => fail(new Error(t("The editor could not be loaded. See whether the server is running, and reload.")));
      document.head.append(h(tag, { ...attributes, onload, onerror }));
    });
  const script = (name) => load("script", { src: `/editor/${name}.js` });
  const loadAll = async () => {
    await Promise.all([script("ace"), load("link", { rel: "stylesheet", href: "/editor/css/ace.css" })]);
    ace.config.set("useStrictCSP", true); // or it would add styles of its own, which the page's policy forbids
    ace.config.set("basePath", "/editor");
    await Promise.all(["ext-modelist", "ext-whitespace"].map(script));
  };
  editorLoaded ??= loadAll().catch((error) => {
    editorLoaded = null;
    throw error;
  });
  return editorLoaded;
}

const LINT_DELAY = 400;

// A text with its own undo history, cursor and marks. `lints(finding)` picks the linter's findings that are shown as one types.
class EditedText {
  constructor(path, text, { lints = null, onChange = () => {} } = {}) {
    const session = ace.createEditSession(text);
    Object.assign(this, { path, session, lints, linted: [], pinned: [], markers: [] });
    session.setOptions({ useWorker: false, newLineMode: "unix" });
    session.setMode(ace.require("ace/ext/modelist").getModeForPath(path).mode);
    ace.require("ace/ext/whitespace").detectIndentation(session);
    session.on("change", () => {
      if (this.pinned.length) this.pin([]);
      this.lintSoon();
      // Replacing a selection is two changes.
      this.changing ??= Promise.resolve().then(() => {
        this.changing = null;
        onChange();
      });
    });
    this.lintSoon();
  }

  get value() {
    return this.session.getValue();
  }

  // It can be undone, and only the lines that differ are replaced, so the cursor stays where it was.
  set value(text) {
    const [old, lines, { session }] = [this.session.doc.getAllLines(), text.split("\n"), this];
    if (text === this.value) return;
    const most = Math.min(old.length, lines.length) - 1;
    let [head, tail] = [0, 0];
    while (head < most && old[head] === lines[head]) head++;
    while (tail < most - head && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    session.markUndoGroup();
    session.replace(new ace.Range(head, 0, old.length - 1 - tail, old.at(-1 - tail).length), lines.slice(head, lines.length - tail).join("\n"));
    session.markUndoGroup();
  }

  // Marks from a turn, as {line, tone, text}. They go at the next edit.
  pin(marks) {
    this.pinned = marks;
    this.drawMarks();
  }

  lintSoon() {
    if (!this.lints || !this.path.endsWith(".py")) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      const text = this.value;
      // A server that is away is reported by whatever the person does next.
      const found = text.trim() ? await post("lint", { path: this.path, text }).catch(() => []) : [];
      if (text !== this.value) return;
      this.linted = found.filter(this.lints).map(({ line, code, message }) => ({ line, tone: isSyntaxError({ code }) ? "bad" : "warn", text: `${code} ${message}` }));
      this.drawMarks();
    }, LINT_DELAY);
  }

  drawMarks() {
    const { session } = this;
    const all = [...this.pinned, ...this.linted].map((mark) => ({ ...mark, row: Math.min(mark.line, session.getLength()) - 1 }));
    const marks = [...new Map(all.map((mark) => [`${mark.row} ${mark.text}`, mark])).values()];
    for (const marker of this.markers) session.removeMarker(marker);
    this.markers = marks.map(({ row, tone }) => session.addMarker(new ace.Range(row, 0, row, 1), `marked-line ${tone}`, "fullLine"));
    session.setAnnotations(marks.filter((mark) => mark.text).map(({ row, tone, text }) => ({ row, text, type: tone === "bad" ? "error" : "warning" })));
  }
}

const isSyntaxError = ({ code }) => code.endsWith("syntax");
const everyFinding = () => true;

// A text that is kept across a reload.
function draftText(key, path, initial, lints) {
  const text = new EditedText(path, kept.get(key) ?? initial, { lints, onChange: () => kept.set(key, text.value) });
  return text;
}

// It shows one EditedText at a time. Await `loadEditor` first.
class CodeEditor {
  constructor({ placeholder = "" } = {}) {
    const [surface, remark] = [h(".surface"), button("", () => this.goToMark(), "bare.remark-here")];
    this.ace = ace.edit(surface, {
      theme: { cssClass: "ace-loopgauge" },
      enableKeyboardAccessibility: true,
      enableMobileMenu: false,
      showPrintMargin: false,
      showFoldWidgets: false,
      placeholder,
    });
    this.ace.renderer.setScrollMargin(4, 24);
    this.ace.commands.removeCommands(["showSettingsMenu", "openCommandPalette"]);
    this.element = h(".code-editor", surface, h(".status-line", remark, h("span.way-out", t("Escape, then Tab, leaves the editor"))));
    this.drawRemark = () => {
      const mark = this.nearestMark();
      remark.hidden = !mark;
      if (mark) fill(remark, h(`span.${mark.type === "error" ? "bad" : "warn"}`, { title: spell(mark.text) }, t("Line {line}: {text}", { line: mark.row + 1, text: mark.text })));
    };
    this.ace.on("changeSelection", this.drawRemark);
  }

  show(text, label) {
    if (text === this.text) return this;
    this.text?.session.off("changeAnnotation", this.drawRemark);
    this.text = text;
    text.session.on("changeAnnotation", this.drawRemark);
    this.ace.setSession(text.session);
    this.ace.setOption("textInputAriaLabel", label);
    Object.assign(this.element, { role: "group", ariaLabel: label });
    this.drawRemark();
    return this;
  }

  // The one on the cursor's line, or else the next.
  nearestMark() {
    const marks = this.ace.session.getAnnotations().toSorted((a, b) => a.row - b.row);
    return marks.find((mark) => mark.row >= this.ace.getCursorPosition().row) ?? marks[0];
  }

  goToMark() {
    this.focus(this.nearestMark().row + 1);
  }

  focus(line = null) {
    this.ace.resize(true);
    if (line) this.ace.gotoLine(line, 0, false);
    this.ace.focus();
  }
}
