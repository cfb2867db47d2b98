// Runs against each other: a leaderboard of several, and a paired comparison of two.

const FEWER_IS_BETTER = ["turns_to_solve", "corrections"];
const notices = (warnings) => warnings.map((text) => h("p.notice", text));

// Check boxes that pick runs, and the buttons that act on them.
class Picker {
  constructor(view, more) {
    Object.assign(this, { view, picked: new Set(view.state.picked), buttons: h(".buttons"), more });
    this.draw();
  }

  box(name) {
    const onchange = (event) => {
      this.picked[event.target.checked ? "add" : "delete"](name);
      this.view.remember({}, { picked: [...this.picked] });
      this.draw();
    };
    return h("td.pick", h("input", { type: "checkbox", "aria-label": t("Pick {name}", { name }), checked: this.picked.has(name), onchange }));
  }

  draw() {
    const names = [...this.picked];
    const go = () => (location.hash = address(["compare", ...names]));
    fill(this.buttons, button(t("Compare two"), go, "", { disabled: names.length !== 2, title: t("Tick two runs") }), this.more(names));
  }
}

const leaderboardScreen = (view) => view.watch(view.query.getAll("run"), () => drawLeaderboard(view));

async function drawLeaderboard(view) {
  const board = await source.leaderboard(view.query.getAll("run"));
  const names = board.standings.map((standing) => standing.name);
  const runs = await Promise.all(names.map((name) => source.run(name)));
  const picker = new Picker(view, () => source.exports(names));
  const scores = board.standings.map((standing) => standing.metrics.final_correctness.mean);
  const rows = board.standings.map(({ name, label, metrics }, place) =>
    h(
      "tr",
      picker.box(name),
      h("td.number", board.tasks ? scores.indexOf(scores[place]) + 1 : "–"),
      h("td", link(name, ["run", name]), " ", runs[place].summary.unfinished > 0 && badge("unfinished"), h("small", label)),
      h("td.wide", intervalBar(metrics.final_correctness)),
      shadedCells(metrics, true),
    ),
  );
  const about = t("Ranked by correctness on the {tasks} that every run played, with 95% intervals. Compare two for a paired test.", { tasks: count(board.tasks, "task") });
  view.show(
    [...(source.live ? home : []), t("Leaderboard")],
    h(
      ".page",
      h(".heading", h("", h("h1", t("Leaderboard")), board.tasks > 0 && h("p.facts", about)), picker.buttons),
      notices(board.warnings),
      h(".card", table(["", h("th.number", "#"), t("Run"), "", ...metricHeadings()], rows, "board")),
      card(t("Success by turn budget, each on all of its own tasks"), budgetChart(runs.map((run, i) => [names[i], run.summary.solved_within]))),
    ),
  );
}

function differences(found) {
  const rows = Object.entries(found)
    .filter(([, { difference }]) => difference.tasks)
    .map(([key, { first, second, difference }]) => {
      const isCount = FEWER_IS_BETTER.includes(key);
      const reach = isCount ? Math.max(3, ...[difference.low, difference.high, difference.mean].map(Math.abs)) : 1;
      const clear = difference.low * difference.high > 0;
      const better = difference.mean > 0 !== isCount;
      return h(
        "tr",
        h("td", { title: key }, (METRICS[key] ?? PROJECT_FIGURES[key])?.[0] ?? term(key)),
        [fixed(first), fixed(second), fixed(difference.mean, true)].map((text) => h("td.number", text)),
        h("td.wide", intervalBar(difference, -reach, reach)),
        h("td.number", span(difference, true)),
        h("td.number", difference.tasks),
        h("td", clear ? h(`span.badge.${better ? "good" : "bad"}`, better ? t("B is better") : t("B is worse")) : badge("", t("no clear change"))),
      );
    });
  const numbers = (...names) => names.map((name) => h("th.number", name));
  return table([t("Metric"), ...numbers("A", "B", "B − A"), "", ...numbers(t("95% interval"), t("Tasks")), ""], rows, "differences");
}

const comparisonScreen = (view, ...wanted) => view.watch(wanted, () => drawComparison(view, wanted));

async function drawComparison(view, wanted) {
  const [a, b, found] = await source.comparison(...wanted);
  const flips = found.flipped.slice(0, 200).map((flip) => {
    const [first, second] = flip.attempts.map((attempt) => `${flip.task_id}:${flip.seed}:${attempt}`);
    return h(
      "tr",
      h("td.mono", t("{task_id}, seed {seed}", { task_id: flip.task_id, seed: flip.seed })),
      h("td.number", episodeLink(a, first, percent(flip.first))),
      h("td.number", episodeLink(b, second, percent(flip.second))),
      h("td", link(t("Side by side"), ["side", a, first, b, second])),
    );
  });
  const side = (letter, name, label) => h("p.facts", badge(letter), link(name, ["run", name]), label);
  const kinds = Object.entries(found.by_kind);
  view.show(
    [...home, t("Comparison")],
    h(
      ".page",
      h(".heading", h("", h("h1", t("Comparison")), side("A", a, found.first), side("B", b, found.second))),
      notices(found.warnings),
      found.pairs > 0 && card(t("All tasks: {pairs} of task and seed", { pairs: count(found.pairs, "pair") }), differences({ ...found.metrics, ...found.details })),
      found.metrics.final_correctness.difference.tasks > 0 && card(
        t("Flipped: {pairs}{shown}", { pairs: count(found.flipped.length, "pair"), shown: found.flipped.length > flips.length ? t(", the first {shown} shown", { shown: flips.length }) : "" }),
        flips.length ? table([t("Task"), h("th.number", t("A solved")), h("th.number", t("B solved")), ""], flips) : empty(t("On every pair, both solved the same share of their attempts.")),
      ),
      kinds.length > 1 && kinds.map(([kind, some]) => card(t("Kind: {kind}", { kind: term(kind) }), differences(some))),
    ),
  );
}

screens.push(["leaderboard", leaderboardScreen], ["compare/*/*", comparisonScreen]);
