// What every part of the page uses. Data becomes text nodes here, and never markup.

const METRICS = {
  final_correctness: [t("Correct"), t("Solved within the turn limit")],
  turns_to_solve: [t("Turns"), t("Turns used, over solved episodes; fewer is better")],
  clarification_quality: [t("Clarify"), t("Asked about what was hidden, and little else")],
  error_diagnosis_score: [t("Diagnose"), t("Named the true cause of its failures")],
  tool_use_score: [t("Tools"), t("Used tests, linter and docs when they would help")],
  path_quality: [t("Path"), t("Progress, less regressions, cycles and dead ends")],
};

// Of a summary's details: [name, how a value is shown].
const PROJECT_FIGURES = {
  solved_uncorrected: [t("Solved with no correction"), (share) => percent(share)],
  rounds_solved: [t("Rounds solved"), (share) => percent(share)],
  rounds_solved_first: [t("Rounds solved at the first hand-over"), (share) => percent(share)],
  corrections: [t("Corrections in a project"), (mean) => fixed(mean)],
  demands_dropped: [t("Earlier demands dropped in a project"), (mean) => fixed(mean)],
  rewritten: [t("Own code rewritten for a change of mind"), (share) => percent(share)],
};

// [path, draw]: `*` in a path stands for one name, which `draw(view, ...names)` is given.
const screens = [];
const sections = [];

// Control characters, and those that reorder text, are spelt out.
const UNSAFE = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const spell = (text) => text.replace(UNSAFE, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

// h("a.big", {href}, "text", [more]). Children that are null, false or "" are left out.
function h(name, ...parts) {
  const [tag, ...classes] = name.split(".");
  const element = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag || "div");
  if (classes.length) element.setAttribute("class", classes.filter(Boolean).join(" "));
  if (parts[0]?.constructor === Object) {
    for (const [key, value] of Object.entries(parts.shift())) {
      if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
      else if (key.startsWith("--")) element.style.setProperty(key, value);
      else if (value != null && value !== false) element.setAttribute(key, value === true ? "" : value);
    }
  }
  return append(element, parts);
}

function append(parent, children) {
  for (const child of children) {
    if (child == null || child === false || child === "") continue;
    if (Array.isArray(child)) append(parent, child);
    else parent.append(child instanceof Node ? keepingFocus(child) : spell(String(child)));
  }
  return parent;
}

// A control loses the focus when it is moved, and gets it back once it is in its new place.
function keepingFocus(node) {
  const focused = node.isConnected && node.contains(document.activeElement) && document.activeElement;
  if (focused) refocus(() => focused);
  return node;
}

const refocus = (find) => queueMicrotask(() => document.activeElement === document.body && find()?.focus({ preventScroll: true }));

// Drawing anew keeps the keyboard's place, and how far each wide table is scrolled.
function fill(element, ...children) {
  if (element.contains(document.activeElement)) refocus(twinOf(document.activeElement, element));
  const tables = () => [...element.querySelectorAll(".scroll")].map((box) => [box.querySelector("thead").textContent, box]);
  const scrolled = new Map(tables().map(([heading, box]) => [heading, box.scrollLeft]));
  element.replaceChildren(append(document.createDocumentFragment(), children));
  for (const [heading, box] of tables()) if (scrolled.get(heading)) box.scrollLeft = scrolled.get(heading);
  return element;
}

// Like `fill`, for elements of which most are there already. Those are not touched, so they are not laid out again.
function refill(element, children) {
  const wanted = new Set(children);
  for (const child of [...element.childNodes]) if (!wanted.has(child)) child.remove();
  let next = element.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else element.insertBefore(child, next);
  }
  return element;
}

// A way to find the control that has taken this one's place. One whose label changes needs a `data-key`.
function twinOf(control, within) {
  const identity = (one) => one.dataset.key ?? one.getAttribute("href") ?? one.ariaLabel ?? one.textContent;
  const wanted = identity(control);
  const alike = () => [...within.getElementsByTagName(control.tagName)].filter((one) => identity(one) === wanted);
  const place = alike().indexOf(control);
  return () => (control.isConnected ? control : alike()[place]);
}

// Sentences in which backticks mark code. Lines that were wrapped by hand are joined again.
function prose(text) {
  const unwrap = (part) => part.replace(/(?<=^.{70,110})(?<![.:])\n *(?=[^\s\d*-])/gm, " ");
  const inline = (part) => unwrap(part).split(/`([^`\n]+)`/).map((piece, i) => (i % 2 ? h("code", piece) : piece));
  const blocks = text.split(/```\w*\n([^]*?)```/);
  return h(".prose", blocks.map((part, i) => (i % 2 ? h("pre", part.trimEnd()) : inline(part.trim()))));
}

function table(headings, rows, kind = "") {
  const head = headings.map((heading) => (heading instanceof Node ? heading : h("th", heading)));
  return h(".scroll", h(`table.${kind}`, h("thead", h("tr", head)), h("tbody", rows)));
}

const button = (label, onclick, kind = "", more = {}) => h(`button.${kind}`, { type: "button", onclick, ...more }, label);
const card = (title, ...body) => h("section.card", h("h2", title), body);
const empty = (...text) => h("p.empty", text);
const fixed = (value, signed) => (value == null ? "–" : (signed && value > 0 ? "+" : "") + value.toFixed(2));
const percent = (share) => `${Math.round(100 * share)}%`;

const TONES = {
  good: ["solved", "asked_and_met", "met", "working"],
  bad: ["unsolved", "told_but_missed", "never_found", "missed"],
  warn: ["error", "unscored", "guessed", "asking", "corrected", "unfinished"],
  info: ["playing", "steered"],
};

function badge(name, label = term(name)) {
  return h(`span.badge.${Object.keys(TONES).find((tone) => TONES[tone].includes(name)) ?? ""}`, label);
}

function address(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([key, value]) => [value].flat().map((one) => [key, one]));
  const search = String(new URLSearchParams(pairs.filter(([, value]) => value != null && value !== "")));
  return `#/${path.map(encodeURIComponent).join("/")}${search && "?"}${search}`;
}

const link = (text, path, query) => h("a", { href: address(path, query) }, text);
const episodeLink = (run, id, text = id, query = {}) => link(text, ["run", run, "episode", id], query);

function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// A browser may refuse storage to a file, and the page works without it.
const kept = {
  get(key) {
    try {
      return localStorage.getItem(`loopgauge:${key}`);
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value == null) localStorage.removeItem(`loopgauge:${key}`);
      else localStorage.setItem(`loopgauge:${key}`, value);
    } catch {}
  },
};

function warn(message) {
  const box = document.getElementById("alert");
  fill(box, h("span", message), button(t("Dismiss"), () => warn(null), "quiet")).hidden = !message;
}

// The sign shows only if the wait is long enough to notice.
async function whileBusy(doing, action) {
  const sign = h(".busy-sign", { role: "progressbar", "aria-label": doing }, doing);
  const timer = setTimeout(() => document.body.append(sign), 200);
  try {
    return await action();
  } finally {
    clearTimeout(timer);
    sign.remove();
  }
}
