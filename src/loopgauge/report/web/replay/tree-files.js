// The panels that show files: one turn's diff, the diff since the start, and one file.

const [FILES_AT_ONCE, OPEN_FILES, OPEN_ROWS] = [50, 12, 800];
const FILE_KINDS = { file: t("a plain file"), exec: t("executable"), link: t("a link") };
const STATUS_SIGNS = { added: ["A", "good"], changed: ["M", "warn"], deleted: ["D", "bad"], renamed: ["R", "info"] };

const statusOf = (change) => (change.from ? "renamed" : !change.old ? "added" : change.new ? "changed" : "deleted");
const statusSign = (status) => h(`b.status.${STATUS_SIGNS[status][1]}`, { title: term(status), role: "img", "aria-label": term(status) }, STATUS_SIGNS[status][0]);
const lineEndings = (text) => (!text.includes("\r\n") ? "LF" : /(?<!\r)\n/.test(text) ? "mixed" : "CRLF");

// Why a file has no lines to show, if it has none.
function withoutLines(files, id) {
  const content = files.content(id);
  if (typeof content === "string") return kindOfFile(id) === "link" ? t("a link to {path}", { path: pathName(content) }) : content ? null : t("empty");
  const why = { binary: t("binary"), large: t("too large to show") }[content.why] ?? t("left out to keep this page small");
  return content.size == null ? why : t("{why}, {size}", { why, size: count(content.size, "byte") });
}

// What a change's lines do not show.
function changeNotes(files, { old, new: now }, linesDiffer) {
  const [was, is] = [old, now].map((id) => id && withoutLines(files, id));
  const notes = [was && is && was !== is ? t("was {was}; now {is}", { was, is }) : (is ?? (was && (now ? t("was {was}", { was }) : was)))];
  if (!old || !now) return [kindOfFile(old ?? now) === "exec" && t("executable"), ...notes].filter(Boolean);
  const kinds = [old, now].map(kindOfFile);
  if (kinds[0] !== kinds[1] && !kinds.includes("link")) notes.push(t("was {was}, now {is}", { was: FILE_KINDS[kinds[0]], is: FILE_KINDS[kinds[1]] }));
  if (!was && !is && old.slice(5) !== now.slice(5)) {
    const texts = [old, now].map((id) => files.content(id));
    const [endings, ended] = [texts.map(lineEndings), texts.map((text) => /[\r\n]$/.test(text))];
    if (endings[0] !== endings[1]) notes.push(t("line endings were {was}, now {is}", { was: t(endings[0]), is: t(endings[1]) }));
    else if (ended[0] !== ended[1]) notes.push(ended[1] ? t("now ends with a newline") : t("no longer ends with a newline"));
    else if (!linesDiffer) notes.push(t("only line endings or encoding differ"));
  }
  return notes.filter(Boolean);
}

// Null if either text is not in the page, as comparing with nothing would show every line as changed.
function compared(files, { path, old, new: now }) {
  if ([old, now].some((id) => ["large", "left out"].includes(files.content(id).why))) return null;
  const [a, b] = [files.lines(old, path), files.lines(now, path)];
  return { old: a, now: b, pairs: diffLines(a.all, b.all) };
}

// A deleted file and an added one with the same bytes become one change, with `from`. Edits come first.
function withRenames(files, changes) {
  const gone = new Map(changes.filter((change) => !change.new && files.content(change.old) !== "").map((change) => [change.old, change]));
  const moved = new Set();
  const all = changes.map((change) => {
    const origin = !change.old && gone.get(change.new);
    if (!origin) return change;
    gone.delete(change.new);
    moved.add(origin);
    return { ...change, old: change.new, from: origin.path };
  });
  return all.filter((change) => !moved.has(change)).sort((a, b) => (statusOf(b) === "changed") - (statusOf(a) === "changed"));
}

// A file's heading, over a body that is drawn when it is first open.
function fileSection(heading, draw, open) {
  if (!draw) return h(".changed-file", h(".file-head.bare", heading));
  const section = h("details.changed-file", { open }, h("summary.file-head", heading), open && draw());
  section.addEventListener("toggle", () => section.children.length === 1 && section.append(draw()));
  return section;
}

const openButton = (show, path, line) => button(t("Open"), () => show(path, line), "chip", { "aria-label": t("Open {path}", { path: pathName(path) }) });

// `controls(path)` gives what goes [before, after] a file's name. Each path is then listed by itself.
function changesList(files, changes, marks, show, controls = null) {
  const all = controls ? changes : withRenames(files, changes);
  let room = OPEN_ROWS;
  // The next turn shows much the same, so what is drawn for a file is kept until then.
  const [earlier, sections] = [controls ? new Map() : files.sections, new Map()];
  if (!controls) files.sections = sections;
  const section = (change, place) => {
    const own = marks.filter((mark) => mark.file === change.path);
    const mayOpen = place < OPEN_FILES && room > 0;
    const key = JSON.stringify([change, own, mayOpen]);
    const made = earlier.get(key) ?? drawn(change, own, mayOpen);
    sections.set(key, made);
    room -= made.rows;
    return made.element;
  };
  const drawn = (change, own, mayOpen) => {
    const { old, now, pairs = [] } = (!change.from && compared(files, change)) || {};
    const [added, removed] = [0, 1].map((side) => pairs.filter((pair) => pair[side] == null).length);
    const [before, after] = controls?.(change.path) ?? [];
    const heading = [
      before,
      statusSign(statusOf(change)),
      h("span.file-name", change.from && `${pathName(change.from)} → `, pathName(change.path)),
      added > 0 && h("span.good", `+${added.toLocaleString("en")}`),
      removed > 0 && h("span.bad", `−${removed.toLocaleString("en")}`),
      !change.from && h("small", changeNotes(files, change, added + removed > 0).join(" · ")),
      after,
      change.new && openButton(show, change.path),
    ];
    const open = mayOpen && (Boolean(change.new) || removed <= 20);
    const element = fileSection(heading, added + removed > 0 && (() => longDiff(old, now, pairs, own)), open);
    return { element, rows: open ? Math.min(added + removed, MOST_ROWS) : 0 };
  };
  const from = (start) => {
    const [end, left] = [start + FILES_AT_ONCE, all.length - start - FILES_AT_ONCE];
    const more = ({ currentTarget }) => {
      const made = from(end);
      currentTarget.replaceWith(...made);
      made[0].querySelector("summary, button")?.focus();
    };
    return [...all.slice(start, end).map((change, i) => section(change, start + i)), ...(left > 0 ? [button(h("span", count(left, "more file")), more, "fold")] : [])];
  };
  return from(0);
}

// What an edit or a write asked for, when no file of the tree changed.
function attemptedChange({ action, observation }) {
  const [old, now] = [action.old ?? "", action.new ?? action.content].map((text) => new Lines(text, action.path));
  const why = observation.ok ? t("This changed no file that is graded.") : t("This was not applied.");
  const heading = [h("span.file-name", pathName(action.path)), h("small", action.old && t("lines are counted within the piece"))];
  return [h(".caption", why), fileSection(heading, () => longDiff(old, now, diffLines(old.all, now.all)), true)];
}

function turnPanel(episode, at, show) {
  const { files } = episode;
  const turn = episode.turn(at);
  const { action, changes = [] } = turn ?? {};
  const marks = episode.marksAt(at);
  if (episode.readAt(at)) return filePanel(episode, at, episode.readAt(at), action.line || 1);
  if (!changes.length && ["edit_file", "write_file"].includes(action?.action)) return attemptedChange(turn);
  if (action?.action === "run_linter" && action.code) return [h(".caption", t("The code that was linted")), longListing(new Lines(action.code, GIVEN_CODE), { marks })];
  const others = [...new Set(marks.map((mark) => mark.file))].filter((path) => !changes.some((change) => change.path === path));
  const excerpts = others.map((path, place) => {
    const own = marks.filter((mark) => mark.file === path);
    const draw = () => longListing(files.lines(files.idAt(path, at), path), { marks: own, focus: own[0].line - 1, excerpt: true });
    return fileSection([h("span.file-name", pathName(path)), h("small", t("not changed in this turn")), openButton(show, path, own[0].line)], draw, place < OPEN_FILES);
  });
  if (changes.length || excerpts.length) return [changes.length > 1 && h(".caption", t("{files} changed", { files: count(changes.length, "file") })), changesList(files, changes, marks, show), excerpts];
  const latest = episode.turns.slice(0, at).findLast((each) => each.changes?.length);
  if (latest) return [h(".caption", t("No file changed in this turn. The last change was in turn {number}:", { number: latest.number })), h(".earlier", changesList(files, latest.changes, [], show))];
  return empty(t("No file has changed yet. Pick one in the tree to read it."));
}

function sinceStartPanel(episode, at, show) {
  const changes = episode.files.between(0, at);
  if (!changes.length) return empty(t("The files are as they were at the start."));
  return [h(".caption", t("{files} changed from the start to turn {at}", { files: count(changes.length, "file"), at })), changesList(episode.files, changes, episode.marksAt(at), show)];
}

function changedLines(files, change, suffix) {
  if (change.old === change.new) return [];
  const { pairs = [], now } = compared(files, change) ?? {};
  return changesByLine(pairs, now?.all.length, `new.${suffix}`);
}

function filePanel(episode, at, path, line) {
  if (!path) return empty(t("Pick a file in the tree."));
  const { files } = episode;
  const [old, before, now] = [0, at - 1, at].map((turn) => files.idAt(path, turn));
  const last = now ?? files.touched.get(path)?.findLast((each) => each.turn <= at && each.id)?.id ?? old;
  if (!last) return empty(t("There is no {path} at this turn.", { path: pathName(path) }));
  const lines = files.lines(last, path);
  const fresh = now ? changedLines(files, { path, old: before, new: now }, "fresh") : [];
  const kinds = new Map([...(now ? changedLines(files, { path, old, new: now }, "") : []), ...fresh]);
  const marks = episode.marksAt(at).filter((mark) => mark.file === path);
  const focus = line ? line - 1 : marks.length ? marks[0].line - 1 : (fresh[0]?.[0] ?? kinds.keys().next().value ?? 0);
  const why = withoutLines(files, last);
  const endings = !why && lineEndings(lines.text);
  const notes = [!now && t("deleted, and shown as it last was"), !why && count(lines.all.length, "line"), kindOfFile(last) === "exec" && t("executable"), endings && endings !== "LF" && t("{endings} line endings", { endings: t(endings) })];
  const heading = [(!now || old !== now) && statusSign(now ? statusOf({ old, new: now }) : "deleted"), h("span.file-name", pathName(path)), h("small", notes.filter(Boolean).join(" · "))];
  const body = why ? empty(t("This file is {why}.", { why })) : longListing(lines, { marks, kinds, focus: Math.max(0, Math.min(focus, lines.all.length - 1)) });
  return h(`.changed-file.whole.${now ? "" : "gone"}.${line > 1 ? "pointed" : ""}`, h(".file-head.bare", heading), body);
}
