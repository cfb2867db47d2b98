// Files and diffs of any length. Only the rows that matter are drawn, and the rest wait in folds.

const [WHOLE_FILE, AROUND_FOCUS, MOST_ROWS, ONE_UNFOLDING, LONGEST_LINE, BATCH] = [600, 150, 400, 2000, 2000, 16];

// A text's lines, each coloured when it is first drawn.
class Lines {
  constructor(text, path) {
    Object.assign(this, { text, all: linesOf(text), isPython: /\.py[iw]?$/.test(path) });
  }

  draw(i) {
    const line = this.all[i];
    const more = line.length - LONGEST_LINE;
    if (more > 0) return h("code", line.slice(0, LONGEST_LINE), h("span.comment", t(" … {more}", { more: count(more, "more character") })));
    return h("code", this.isPython ? paint((this.tokens ??= lazyTokens(this.all))(i)) : line);
  }
}

// For each of `length` rows, whether it is within `reach` of one of `places`.
function rowsNear(length, places, reach, wanted = new Uint8Array(length)) {
  for (const place of places) wanted.fill(1, Math.max(0, place - reach), Math.max(0, place + reach + 1));
  return wanted;
}

// Draws the wanted rows from `from` to `to`, `room` at most. Each stretch between is a button.
function foldedRows({ wanted, draw, isChanged }, from, to, room) {
  const rows = [];
  for (let i = from; i < to; ) {
    if (wanted[i] && room > 0) {
      rows.push(draw(i++));
      room--;
      continue;
    }
    const start = i;
    let changed = false;
    while (i < to && !(wanted[i] && room > 0)) changed = isChanged(i++) || changed;
    const end = i;
    const unfold = ({ currentTarget: fold }) => {
      // A long stretch above opens from its end, next to what is being read. Hidden changes come without their surroundings.
      const upwards = start === 0 && end - start > ONE_UNFOLDING;
      if (!wanted.subarray(start, end).includes(1)) wanted.fill(1, upwards ? end - ONE_UNFOLDING : start, end);
      const made = foldedRows({ wanted, draw, isChanged }, start, end, ONE_UNFOLDING);
      fold.replaceWith(...made);
      made[0].tabIndex = made[0].matches("button") ? 0 : -1;
      made[0].focus({ preventScroll: true });
    };
    rows.push(end - start === 1 ? draw(start) : button(h("span", count(end - start, changed ? "more line" : "unchanged line")), unfold, "fold", { title: t("Show them") }));
  }
  return rows.flat(Infinity);
}

// The browser lays out only the batches that are near the screen.
function inBatches(rows) {
  const batches = [[]];
  for (const row of rows) {
    if (batches.at(-1).length >= BATCH && !row.matches(".remark")) batches.push([]);
    batches.at(-1).push(row);
  }
  return batches.map((batch) => h(".batch", { "--rows": batch.length }, batch));
}

function markedRow(kind, numbers, code, marks) {
  const row = h(`.line.${kind}.${marks.length ? `marked.${marks[0].tone}` : ""}`, numbers, code);
  const remarks = marks.filter((mark) => mark.text).map((mark) => h(`.remark.${mark.tone}`, h("span", mark.text)));
  return [row, remarks];
}

// `pairs` are from diffLines. `marks` are on the new text's lines.
function longDiff(old, now, pairs, marks = []) {
  const isChanged = (place) => pairs[place].includes(null);
  const marksOn = (j) => marks.filter((mark) => j != null && mark.line === j + 1);
  const places = pairs.flatMap(([, j], place) => (isChanged(place) || marksOn(j).length ? [place] : []));
  const draw = (place) => {
    const [i, j] = pairs[place];
    const numbers = { "data-old": i == null ? "" : i + 1, "data-line": j == null ? "" : j + 1 };
    return markedRow(j == null ? "removed" : i == null ? "added" : "", numbers, j == null ? old.draw(i) : now.draw(j), marksOn(j));
  };
  const rows = foldedRows({ wanted: rowsNear(pairs.length, places, CONTEXT), draw, isChanged }, 0, pairs.length, MOST_ROWS);
  return h(".listing.long.patch", { "--digits": String(Math.max(old.all.length, now.all.length)).length }, inBatches(rows));
}

// `kinds` has a class for each line that has changed, by its place. An `excerpt` is only what is near `focus` and the marks.
function longListing(lines, { marks = [], kinds = new Map(), focus = 0, excerpt = false }) {
  const { length } = lines.all;
  const wanted = rowsNear(length, [focus], excerpt ? CONTEXT : length <= WHOLE_FILE ? length : AROUND_FOCUS);
  rowsNear(length, marks.map((mark) => mark.line - 1), CONTEXT, wanted);
  if (!excerpt && kinds.size <= MOST_ROWS / 4) rowsNear(length, kinds.keys(), CONTEXT, wanted);
  const draw = (i) => markedRow(`${kinds.get(i) ?? ""}.${i === focus ? "focus" : ""}`, { "data-line": i + 1 }, lines.draw(i), marks.filter((mark) => mark.line === i + 1));
  const rows = foldedRows({ wanted, draw, isChanged: (i) => excerpt || kinds.has(i) }, 0, length, Infinity);
  return h(".listing.long", { "--digits": String(length).length }, inBatches(rows));
}
