// An episode's files at each turn. Paths are keys of Maps, as an object would misread `__proto__`.

// On one line, so that a name cannot pass for two.
const pathName = (path) => spell(path).replace(/[\t\n\r]/g, (c) => JSON.stringify(c).slice(1, -1));
const kindOfFile = (id) => id.slice(0, 4);

// A path as an action gave it, from the workspace's root.
function inWorkspace(path) {
  const parts = path.startsWith("/") ? [] : ["workspace"];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  return parts[0] === "workspace" ? parts.slice(1).join("/") : path;
}

class FileHistory {
  constructor({ start, unlisted, texts, task = {} }, turns) {
    Object.assign(this, { unlisted, held: new Map(Object.entries(texts)), start: new Map(), touched: new Map(), recent: new Map(), sections: new Map() });
    const own = new Map(Object.entries(task));
    for (const [path, id] of Object.entries(start)) {
      // A file that the episode left alone comes without an id, and gets one here.
      const [kind, held] = own.get(path) ?? ["file", { why: "left out" }];
      this.start.set(path, id ?? `${kind}/${path}`);
      if (!id) this.held.set(`${kind}/${path}`, held);
    }
    for (const { number, changes = [] } of turns) {
      for (const change of changes) {
        if (!this.touched.has(change.path)) this.touched.set(change.path, []);
        this.touched.get(change.path).push({ turn: number, id: change.new ?? null });
      }
    }
  }

  // Null if there is no such file after that turn.
  idAt(path, turn) {
    const last = this.touched.get(path)?.findLast((each) => each.turn <= turn);
    return last ? last.id : (this.start.get(path) ?? null);
  }

  // The changes, {path, old, new}, from after one turn to after another.
  between(first, last) {
    const all = [...this.touched.keys()].sort().map((path) => ({ path, old: this.idAt(path, first), new: this.idAt(path, last) }));
    return all.filter((change) => change.old !== change.new);
  }

  // A file's text, or else {why, size}. No file at all is an empty text.
  content(id) {
    if (!id) return "";
    if (!this.held.get(id).base) return this.held.get(id);
    return this.recently(id, () => {
      const edits = [];
      let base = id;
      for (; !this.recent.has(base) && this.held.get(base).base; base = edits.at(-1).base) edits.push(this.held.get(base));
      let lines = this.content(base).split("\n");
      for (const { head, tail, lines: middle } of edits.reverse()) lines = lines.slice(0, head).concat(middle, lines.slice(lines.length - tail));
      return lines.join("\n");
    });
  }

  // A link or a binary file has none.
  lines(id, path) {
    const content = id && kindOfFile(id) === "link" ? "" : this.content(id);
    return this.recently(`${id} ${path}`, () => new Lines(typeof content === "string" ? content : "", path));
  }

  // The last few results are kept, as the next turn shows much the same.
  recently(key, make) {
    const value = this.recent.get(key) ?? make();
    this.recent.delete(key);
    this.recent.set(key, value);
    if (this.recent.size > 30) this.recent.delete(this.recent.keys().next().value);
    return value;
  }
}
