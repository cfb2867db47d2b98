// Code on the screen.

const CONTEXT = 3;

// `marks` are {line, tone, text}. Lines that `before` lacks get a bar in the gutter.
function listing(code, marks = [], before = null) {
  const coloured = highlight(code);
  const added = new Set(before ? diff(before, code).flatMap(([old, now]) => (old == null ? [now] : [])) : []);
  return h(
    ".listing",
    linesOf(code).map((_, i) => {
      const here = marks.filter((mark) => mark.line === i + 1);
      const kind = `${here.length ? `marked.${here[0].tone}` : ""}.${added.has(i) ? "new" : ""}`;
      return [
        h(`.line.${kind}`, { "data-line": i + 1 }, h("code", coloured[i])),
        here.filter((mark) => mark.text).map((mark) => h(`.remark.${mark.tone}`, h("span", mark.text))),
      ];
    }),
  );
}

function diffListing(before, after) {
  const [old, now] = [highlight(before), highlight(after)];
  const pairs = diff(before, after);
  const changed = pairs.map((pair) => pair.includes(null));
  const near = (i) => changed.slice(Math.max(0, i - CONTEXT), i + CONTEXT + 1).includes(true);
  const rows = [];
  let hidden = 0;
  const fold = () => hidden && rows.push(h(".fold", count(hidden, "unchanged line")));
  pairs.forEach(([i, j], place) => {
    if (!near(place)) return hidden++;
    fold();
    hidden = 0;
    const kind = j == null ? "removed" : i == null ? "added" : "";
    rows.push(h(`.line.${kind}`, { "data-line": (j ?? i) + 1 }, h("code", j == null ? old[i] : now[j])));
  });
  fold();
  return h(".listing.diff", rows);
}

function diffSize(before, after) {
  const pairs = diff(before, after);
  const [added, removed] = [0, 1].map((side) => pairs.filter((pair) => pair[side] == null).length);
  return [h("span.good", `+${added}`), " ", h("span.bad", `−${removed}`)];
}
