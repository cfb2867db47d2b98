// Colours Python. It is done here, so that a report costs nothing for code that nobody opens.

const KEYWORDS = new Set(
  `and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);
const BUILTINS = new Set(
  `abs all any bool bytes dict divmod enumerate filter float frozenset getattr hasattr int isinstance iter
  len list map max min next object open print range repr reversed round set sorted str sum super tuple type
  zip self cls`.split(/\s+/),
);
const COMMENT = /(?<comment>#.*)/;
const STRING = /(?<string>[rbfuRBFU]{0,2}(?:"""(?:\\[^]|[^\\])*?(?:"""|$)|'''(?:\\[^]|[^\\])*?(?:'''|$)|"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?))/;
const TOKEN = new RegExp(
  [
    COMMENT,
    STRING,
    /(?<number>\d[\w.]*)/,
    /(?<name>@?[\p{L}_][\p{L}\p{N}_]*)/u,
    /\s+|[^]/,
  ].map((part) => part.source).join("|"),
  "gu",
);

const linesOf = (code) => (code ? code.replace(/\r\n?/g, "\n").replace(/\n$/, "").split("\n") : []);

function kindOfName(name, before) {
  if (before === "def" || before === "class" || name[0] === "@") return "title";
  if (KEYWORDS.has(name)) return "keyword";
  if (["None", "True", "False"].includes(name)) return "number";
  return before !== "." && (BUILTINS.has(name) || /^[A-Z]\w*(Error|Exception)$/.test(name)) ? "builtin" : null;
}

// For each line, its pieces as [kind, text].
function tokensOf(code) {
  const lines = [[]];
  let before = "";
  for (const { 0: text, groups } of code.replace(/\r\n?/g, "\n").matchAll(TOKEN)) {
    const kind = groups.name ? kindOfName(text, before) : ["comment", "string", "number"].find((k) => groups[k]);
    text.split("\n").forEach((piece, i) => {
      if (i) lines.push([]);
      const line = lines.at(-1);
      if (!kind && line.length && !line.at(-1)[0]) line.at(-1)[1] += piece;
      else line.push([kind, piece]);
    });
    if (text.trim()) before = text;
  }
  return lines;
}

// The same for one line at a time, as little of a long file is ever drawn. Only a string reaches across lines.
function lazyTokens(lines) {
  const text = lines.join("\n");
  const joined = new Uint8Array(lines.length + 1); // a line that begins inside a string
  let [line, end] = [0, lines[0]?.length];
  for (const { 0: found, index } of text.matchAll(new RegExp(`${COMMENT.source}|${STRING.source}`, "gu"))) {
    for (; end < index + found.length; end += 1 + lines[++line].length) joined[line + 1] = end >= index;
  }
  const known = [];
  return (i) => {
    if (known[i]) return known[i];
    const [first, next] = [joined.lastIndexOf(0, i), joined.indexOf(0, i + 1)];
    tokensOf(lines.slice(first, next).join("\n")).forEach((tokens, n) => (known[first + n] = tokens));
    return known[i];
  };
}

const paint = (tokens) => tokens.map(([kind, text]) => (kind ? h(`span.${kind}`, text) : text));

// A list of nodes for each line.
const highlight = (code) => tokensOf(code).map(paint);
