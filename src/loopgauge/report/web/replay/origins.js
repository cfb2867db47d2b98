// A notebook's solution is gathered from its cells. Tracebacks, lint findings and diagnoses count lines
// within a cell, so every tab numbers a line in that way.

const cellLines = new WeakMap();

// For each line of a solution, {turn, line}; null between its statements. The newest cell that has most of a statement is its origin.
function originsOf(source, cells) {
  const lines = linesOf(source);
  const origins = lines.map(() => null);
  for (let start = 0; start < lines.length; start++) {
    if (!lines[start].trim()) continue;
    let end = start + 1;
    while (end < lines.length && !(/^\S/.test(lines[end]) && !lines[end - 1].trim())) end++;
    while (!lines[end - 1].trim()) end--;
    const { turn, first, length } = longestMatch(lines.slice(start, end), cells);
    for (let i = 0; i < length; i++) origins[start + i] = { turn, line: first + i + 1 };
    start += Math.max(0, length - 1);
  }
  return origins;
}

function longestMatch(wanted, cells) {
  let best = { length: 0 };
  for (const cell of cells.toReversed()) {
    if (!cellLines.has(cell)) cellLines.set(cell, linesOf(cell.code));
    const own = cellLines.get(cell);
    // A statement ends before a remark on its last line.
    const isSame = (i, j) => own[j] === wanted[i] || Boolean(wanted[i].trim() && own[j]?.startsWith(wanted[i]) && /^\s*(#|;|$)/.test(own[j].slice(wanted[i].length)));
    for (let first = own.length - 1; first >= 0; first--) {
      let length = 0;
      while (length < wanted.length && isSame(length, first + length)) length++;
      if (length > best.length) best = { turn: cell.turn, first, length };
    }
    if (best.length === wanted.length) break;
  }
  return best;
}

// A row's attributes for each line. Where the lines are of several cells, each stretch names its own.
function numbering(source, cells) {
  const origins = originsOf(source, cells);
  const isMixed = new Set(origins.filter(Boolean).map((origin) => origin.turn)).size > 1;
  return (i, opensStretch = false) => {
    const { turn, line } = origins[i] ?? {};
    return { "data-line": line, "data-cell": isMixed && line && (opensStretch || origins[i - 1]?.turn !== turn) && cellName(turn) };
  };
}

// The lines of a turn's cell by which the solution differs from the one before: a class, by the line's number.
function changedIn(episode, turn) {
  const [before, version] = [episode.sourceAt(turn - 1), episode.versionAt(turn)];
  if (!before || version.turn !== turn) return new Map();
  const [origins, pairs] = [originsOf(version.source, episode.cellsUpTo(turn)), diff(before, version.source)];
  // Lines that went from a statement's end are marked there, as the gap after it is in no cell.
  const kinds = changesByLine(pairs, origins.length, "new").map(([i, kind]) => (kind === "after-removed" && !origins[i] ? [i - 1, "before-removed"] : [i, kind]));
  return new Map(kinds.filter(([i]) => origins[i]?.turn === turn).map(([i, kind]) => [origins[i].line, kind]));
}
