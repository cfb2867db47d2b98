// Fields that keep what is typed in them across a reload.

function draftField(key, attributes, initial = "") {
  const field = h("textarea", { ...attributes, oninput: () => kept.set(key, field.value) });
  field.value = kept.get(key) ?? initial;
  field.clear = () => {
    field.value = "";
    kept.set(key, null);
  };
  return field;
}

// Ctrl-Enter, or Cmd-Enter, sends.
function sendsOnEnter(field, send) {
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) send();
  });
}

class CodeField {
  constructor(key, label, { initial = "", placeholder = null } = {}) {
    const attributes = { "aria-label": label, placeholder, spellcheck: "false", autocapitalize: "off", wrap: "off" };
    Object.assign(this, { key, field: draftField(key, attributes, initial), colours: h("", { "aria-hidden": "true" }) });
    this.element = h(".typing", h("", this.colours, this.field));
    this.field.addEventListener("input", () => this.paint());
    this.field.addEventListener("keydown", (event) => this.indent(event));
    this.paint();
  }

  get value() {
    return this.field.value;
  }

  set value(code) {
    kept.set(this.key, (this.field.value = code) || null);
    this.paint();
  }

  paint() {
    fill(this.colours, listing(`${this.value} `));
    this.field.scrollTo(0, 0);
  }

  // Tab indents, and Enter keeps the indentation. Escape leaves the field.
  indent(event) {
    if (event.key === "Escape") return this.field.blur();
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    const line = this.value.slice(0, this.field.selectionStart).split("\n").at(-1);
    const text = { Tab: "    ", Enter: `\n${line.match(/^ */)[0]}${line.endsWith(":") ? "    " : ""}` }[event.key];
    if (!text) return;
    event.preventDefault();
    document.execCommand("insertText", false, text); // the one way that keeps the browser's undo
  }
}

const labelled = (name, hint, field) => h("label", h("span", name, hint && h("small", ` ${hint}`)), field);
