// Means and intervals, drawn.

const metricHeadings = () => Object.values(METRICS).map(([name, title]) => h("th.number", { title }, name));
const span = (estimate, signed) =>
  estimate.low == null ? "" : t("{low} to {high}", { low: fixed(estimate.low, signed), high: fixed(estimate.high, signed) });

// A dot for the mean on a bar for the interval, on a scale from `least` to `most`.
function intervalBar(estimate, least = 0, most = 1) {
  if (estimate.mean == null) return h(".interval");
  const place = (value) => `${100 * Math.min(1, Math.max(0, (value - least) / (most - least)))}%`;
  const { mean } = estimate;
  const ends = { "--low": place(estimate.low ?? mean), "--high": place(estimate.high ?? mean), "--mean": place(mean) };
  return h(`.interval.${least < 0 ? "centred" : ""}`, ends, h("i"), h("b"));
}

function profileTiles(metrics) {
  return h(
    ".tiles",
    Object.entries(METRICS).map(([key, [name, meaning]]) => {
      const estimate = metrics[key];
      const most = key === "turns_to_solve" ? Math.max(10, estimate.high ?? estimate.mean) : 1;
      const basis = [span(estimate), count(estimate.tasks, "task")].filter(Boolean).join(" · ");
      return h(
        ".tile",
        { "data-metric": key },
        h("h3", { title: key }, name),
        h("strong", fixed(estimate.mean)),
        intervalBar(estimate, 0, most),
        h("small", estimate.mean == null ? t("does not apply") : basis),
        h("p", meaning),
      );
    }),
  );
}

// One cell for each metric, shaded by its mean.
function shadedCells(metrics, withIntervals) {
  return Object.keys(METRICS).map((key) => {
    const estimate = metrics[key];
    const shade = key === "turns_to_solve" ? 0 : (estimate.mean ?? 0);
    const title = estimate.mean == null ? t("does not apply") : t("{interval} over {tasks}", { interval: span(estimate), tasks: count(estimate.tasks, "task") });
    const interval = withIntervals && h("small", span(estimate));
    return h("td.number.shaded", { "--shade": shade, title }, fixed(estimate.mean), interval);
  });
}

// `curves` are [name, {turn budget: share solved}].
function budgetChart(curves) {
  const budgets = curves.flatMap(([, within]) => Object.keys(within).map(Number));
  if (!budgets.length) return empty(t("No episode was solved."));
  const last = Math.max(5, ...budgets) + 1;
  const [x, y] = [(turn) => 40 + (430 * turn) / last, (share) => 160 - 148 * share];
  const label = (text, at, anchor) => h("svg:text", { x: at[0], y: at[1], "text-anchor": anchor }, text);
  const turns = Array.from({ length: last + 1 }, (_, i) => i).filter((i) => i % Math.ceil(last / 14) === 0);
  const lines = curves.map(([name, within], i) => {
    const steps = Object.entries(within);
    const path = `M${x(0)} ${y(0)}${steps.map(([turn, share]) => `H${x(turn)}V${y(share)}`).join("")}H${x(last)}`;
    const dots = steps.map(([turn, share]) =>
      h("svg:circle", { cx: x(turn), cy: y(share), r: 3 }, h("svg:title", t("{name}: {share} within {turn} turns", { name, share: percent(share), turn }))),
    );
    return h(`svg:g.series.series-${i % 10}`, h("svg:path", { d: path }), dots);
  });
  return [
    h(
      "svg:svg.chart",
      { viewBox: "0 0 480 196", role: "img", "aria-label": t("Share solved, by turn budget") },
      [0, 0.25, 0.5, 0.75, 1].map((share) => [
        h("svg:path.rule", { d: `M${x(0)} ${y(share)}H${x(last)}` }),
        label(percent(share), [34, y(share) + 3], "end"),
      ]),
      turns.map((turn) => label(String(turn), [x(turn), 175], "middle")),
      label(t("turns allowed"), [255, 192], "middle"),
      lines,
    ),
    curves.length > 1 && h(".key", curves.map(([name], i) => h(`span.series.series-${i % 10}`, name))),
  ];
}
