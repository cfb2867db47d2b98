// Evidence in the page's language, from its code and its fields. In English, or with no code, it is shown as it was stored.

// Chinese sets Latin words apart.
const spaced = (text) => text.replace(/^(?=[!-~])|(?<=[!-~])$/g, " ");

// Places are stored in a notation of their own: `line 3`, `lines 3, 4 of a.py and line 9 of b.py`, or `no line`.
function placesInWords(places) {
  const each = [...places.matchAll(/(?:^| and )lines? (\d+(?:, \d+)*(?:, \.\.\.)?)(?: of (.+?))?(?= and lines? \d|$)/g)];
  const said = each.map(([, lines, file]) => (file ? t("lines {lines} of {file}", { lines, file }) : t("lines {lines}", { lines })));
  return spaced(said.join(t(" and ")) || t("no line"));
}

// The fields that hold words of ours. Any other holds a number, a name or somebody's own text.
const WORDED_FIELDS = {
  symptom: (symptom) => spaced(t(symptom)),
  known_by: (source) => t(source),
  scope: term,
  pointed: placesInWords,
  faulty: placesInWords,
  names: (names) => t(names),
  change: (change) => change.replace("` became `", () => "` → `"),
  // It is the cause that the task gives, or else where the mend was.
  truth: (truth, { cause, faulty }) => cause ?? (truth.endsWith(` ${faulty}.`) ? t("What mended it was a change to {faulty}.", { faulty: placesInWords(faulty) }) : truth),
};

function evidenceText({ text, code, fields = {} }) {
  const template = catalogue?.evidence[code];
  if (!template || [...template.matchAll(/\{(\w+)\}/g)].some(([, name]) => !(name in fields))) return text;
  const inWords = (name, value) => (Array.isArray(value) ? value.map((item) => `\`${item}\``).join(t(", ")) : (WORDED_FIELDS[name]?.(value, fields) ?? value));
  return t(template, Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, inWords(name, value)])));
}
