// Code on the screen.

const CONTEXT = 3;

const inOrder = (i) => ({ "data-line": i + 1 });

// For each line of the later text that is new, or that is beside removed lines: [its place, a class].
function changesByLine(pairs, length, added) {
  return pairs.flatMap(([i, j], place) => {
    if (i == null) return [[j, added]];
    const next = pairs[place + 1];
    return j == null && !next?.includes(null) ? [next ? [next[1], "after-removed"] : [length - 1, "before-removed"]] : [];
  });
}

// `marks` are {line, tone, text}. `kinds` has a class for some lines, by their number.
function listing(code, { marks = [], kinds = new Map(), numbers = inOrder } = {}) {
  const coloured = highlight(code);
  const rows = linesOf(code).map((_, i) => markedRow(kinds.get(i + 1) ?? "", numbers(i), h("code", coloured[i]), marks.filter((mark) => mark.line === i + 1)));
  return h(".listing", inBatches(rows.flat(Infinity)));
}

function diffListing(before, after, [oldNumbers, numbers] = [inOrder, inOrder]) {
  const [old, now] = [tokensOf(before), tokensOf(after)];
  const pairs = diff(before, after);
  const changed = pairs.map((pair) => pair.includes(null));
  const near = (i) => changed.slice(Math.max(0, i - CONTEXT), i + CONTEXT + 1).includes(true);
  const rows = [];
  let hidden = 0;
  const fold = () => hidden && rows.push(h(".fold", count(hidden, "unchanged line")));
  pairs.forEach(([i, j], place) => {
    if (!near(place)) return hidden++;
    fold();
    const kind = j == null ? "removed" : i == null ? "added" : "";
    rows.push(h(`.line.${kind}`, j == null ? oldNumbers(i) : numbers(j, hidden > 0), h("code", paint(j == null ? old[i] : now[j]))));
    hidden = 0;
  });
  fold();
  return h(".listing.diff", rows);
}

function diffSize(before, after) {
  const pairs = diff(before, after);
  const [added, removed] = [0, 1].map((side) => pairs.filter((pair) => pair[side] == null).length);
  return [h("span.good", `+${added}`), " ", h("span.bad", `−${removed}`)];
}
