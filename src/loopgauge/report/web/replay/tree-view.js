// The tree of files at a turn. Closed folders are not drawn, and crowded ones only in part.

const [SMALL_TREE, MOST_CHANGES_OPEN, ROWS_OF_A_FOLDER, MOST_FOUND] = [30, 40, 100, 200];

// Every path that the episode ever had, as {key, name, children}. A folder's key ends in a slash; a file has no children.
function foldersOf(paths) {
  const root = { key: "", children: new Map() };
  for (const path of paths) {
    let node = root;
    for (const name of path.match(/[^/]+\/?/g)) {
      if (!node.children.has(name)) node.children.set(name, { key: node.key + name, name, children: name.endsWith("/") ? new Map() : null });
      node = node.children.get(name);
    }
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sorted = (node) => (node.children ? { ...node, children: [...node.children.values()].map(sorted).sort((a, b) => !a.children - !b.children || compare(a.name, b.name)) } : node);
  return sorted(root);
}

class TreeView {
  static made = 0;

  // `show(path)` opens a file.
  constructor(show) {
    Object.assign(this, { show, opened: new Map(), limits: new Map(), rows: [], entries: new Map(), cursor: null });
    const onkeydown = (event) => {
      if (!["ArrowDown", "Enter", "Escape"].includes(event.key) || event.isComposing) return;
      event.preventDefault();
      if (event.key === "Escape") this.search.value = "";
      else this.cursor = this.rows[0]?.key;
      if (event.key === "Enter") this.rows[0]?.act();
      this.paint();
      this.list.focus();
    };
    this.search = h("input", { type: "search", placeholder: t("Find a file"), "aria-label": t("Find a file"), oninput: () => this.paint(), onkeydown });
    this.list = h(".tree", { role: "tree", tabindex: 0, "aria-label": t("Files"), onkeydown: (event) => this.key(event) });
    this.unlisted = h("small.unlisted");
    this.element = h("section.explorer", h(".strip", this.search), this.list, this.unlisted);
  }

  draw(files, at, current) {
    if (files !== this.files) this.root = foldersOf(new Set([...files.start.keys(), ...files.touched.keys()]));
    // A file that is newly shown must not hide in a folder that was closed before.
    if (current !== this.current) for (const [key, open] of this.opened) if (!open && current?.startsWith(key)) this.opened.delete(key);
    const [moved, stepped] = [current !== this.current, at !== this.at];
    Object.assign(this, { files, at, current, cursor: moved ? (current ?? this.cursor) : this.cursor });
    this.standing = this.standingOf(this.root);
    fill(this.unlisted, files.unlisted > 0 && t("{files}, unchanged and not listed", { files: count(files.unlisted, "more file") }));
    this.paint();
    if (moved || stepped) requestAnimationFrame(() => reveal(this.list, current ? "[aria-selected=true]" : ".fresh"));
  }

  // A node as it is at this turn, with the number of files in it, of those that have changed, and whether any just did.
  standingOf(node) {
    if (node.children) {
      const children = node.children.map((child) => this.standingOf(child)).filter(Boolean);
      const sum = (field) => children.reduce((total, child) => total + child[field], 0);
      return (children.length || !node.key) && { key: node.key, name: node.name, children, size: sum("size"), changed: sum("changed"), fresh: sum("fresh") };
    }
    const [old, before, now] = [0, this.at - 1, this.at].map((turn) => this.files.idAt(node.key, turn));
    const status = old !== now ? statusOf({ old, new: now }) : !now && before ? "deleted" : null;
    return (now || status) && { key: node.key, name: node.name, status, size: 1, changed: status ? 1 : 0, fresh: before === now ? 0 : 1 };
  }

  holdsCurrent(node) {
    return node.children ? Boolean(this.current?.startsWith(node.key)) : node.key === this.current;
  }

  // Of a crowded folder, the files that matter and the first of the rest.
  rowsOf(folder, depth) {
    const limit = this.limits.get(folder.key) ?? ROWS_OF_A_FOLDER;
    const marked = new Set(folder.children.filter((node) => node.changed).sort((a, b) => b.fresh - a.fresh).slice(0, limit));
    const shown = folder.children.filter((node, place) => place < limit || marked.has(node) || this.holdsCurrent(node));
    const rows = shown.flatMap((node) => {
      if (!node.children) return { ...node, depth, act: () => this.show(node.key) };
      let { name } = node;
      while (node.children.length === 1 && node.children[0].children) name += (node = node.children[0]).name;
      const open = this.opened.get(node.key) ?? (this.standing.size <= SMALL_TREE || this.holdsCurrent(node) || [node.changed, node.fresh].some((n) => n > 0 && n <= MOST_CHANGES_OPEN));
      return [{ ...node, name, depth, open, act: () => this.opened.set(node.key, !open) }, ...(open ? this.rowsOf(node, depth + 1) : [])];
    });
    const left = folder.children.length - shown.length;
    const more = { key: `${folder.key}/`, name: t("{n} more…", { n: left.toLocaleString("en") }), depth, isMore: true, act: () => this.limits.set(folder.key, limit + 5 * ROWS_OF_A_FOLDER) };
    return left ? [...rows, more] : rows;
  }

  found(wanted) {
    const within = (node) => (node.children ? node.children.flatMap(within) : node.key.toLowerCase().includes(wanted) ? [node] : []);
    const all = within(this.standing).sort((a, b) => b.name.toLowerCase().includes(wanted) - a.name.toLowerCase().includes(wanted));
    const rows = all.slice(0, MOST_FOUND).map((node) => ({ ...node, folder: node.key.slice(0, -node.name.length), depth: 0, act: () => this.show(node.key) }));
    const left = all.length - rows.length;
    return left ? [...rows, { key: "/", name: t("{n} more: type on", { n: left.toLocaleString("en") }), depth: 0, isMore: true, act: () => this.search.focus() }] : rows;
  }

  paint() {
    const wanted = this.search.value.trim().toLowerCase();
    this.rows = wanted ? this.found(wanted) : this.rowsOf(this.standing, 0);
    const entry = (row) => {
      const attributes = {
        id: `entry-${++TreeView.made}`,
        role: "treeitem",
        title: !row.isMore && pathName(row.key) + (row.fresh ? t(", changed in this turn") : ""),
        "aria-level": row.depth + 1,
        "aria-expanded": row.children && String(row.open),
        "aria-selected": String(row.key === this.current),
        "--depth": Math.min(row.depth, 8),
        onclick: () => this.act(this.rows.find((each) => each.key === row.key)),
      };
      const closed = row.children && !row.open;
      const tally = closed && h(`small.${row.changed ? "tally" : ""}`, row.changed ? `±${row.changed.toLocaleString("en")}` : row.size.toLocaleString("en"));
      const name = h("span.name", pathName(row.name), row.folder && h("small", ` ${pathName(row.folder)}`));
      return h(`.entry.${row.status ?? ""}.${row.fresh && !row.open ? "fresh" : ""}.${row.isMore ? "more" : ""}`, attributes, name, tally, row.status && statusSign(row.status));
    };
    // A step changes few rows, and the others are kept.
    const looks = (row) => JSON.stringify({ ...row, children: Boolean(row.children), isCurrent: row.key === this.current });
    const earlier = this.entries;
    this.entries = new Map(this.rows.map((row) => [looks(row), row]).map(([key, row]) => [key, earlier.get(key) ?? entry(row)]));
    refill(this.list, this.rows.length ? [...this.entries.values()] : [empty(wanted ? t("No file has that in its path.") : t("There are no files."))]);
    this.point(this.place);
  }

  get place() {
    return Math.max(0, this.rows.findIndex((row) => row.key === this.cursor));
  }

  point(place) {
    this.list.querySelector(".cursor")?.classList.remove("cursor");
    this.list.children[place].classList.add("cursor");
    this.list.setAttribute("aria-activedescendant", this.list.children[place].id);
  }

  act(row) {
    this.cursor = row.isMore ? this.rows[this.rows.indexOf(row) - 1].key : row.key;
    row.act();
    if (row.children || row.isMore) this.paint();
  }

  // While the tree has the focus the arrows are its own, and j and k still step through the turns.
  key(event) {
    const { place, rows } = this;
    const row = rows[place];
    if (!row || event.ctrlKey || event.metaKey || event.altKey) return;
    const move = (to) => {
      if (!rows[to]) return;
      this.cursor = rows[to].key;
      this.point(to);
      reveal(this.list, ".cursor");
    };
    const run = {
      ArrowDown: () => move(place + 1),
      ArrowUp: () => move(place - 1),
      Home: () => move(0),
      End: () => move(rows.length - 1),
      ArrowRight: () => row.children && (row.open ? move(place + 1) : this.act(row)),
      ArrowLeft: () => (row.open ? this.act(row) : move(rows.findLastIndex((each, i) => i < place && each.depth < row.depth))),
      Enter: () => this.act(row),
      " ": () => this.act(row),
      Escape: () => this.list.blur(),
    }[event.key];
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    run();
  }
}
