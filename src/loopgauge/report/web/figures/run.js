// One run: its profile, its findings and its episodes.

const PAGE = 50;
const COST = "A habit's cost is what its metric lost in those episodes, plus 1 for each that failed. It ranks, and proves no cause. = marks a tie.";
const taskOf = (id) => id.replace(/:\d+:\d+$/, "");
const dollars = (cost) => (cost == null ? "unknown" : `$${cost.toFixed(4)}`);
const runTrail = (name) => [...home, link(name, ["run", name])];

async function runScreen(view, name) {
  let run = await source.run(name);
  const top = h("");
  const episodes = new EpisodeTable(view, name);
  const draw = () => {
    fill(top, runHeading(name, run), runFigures(name, run.summary, episodes));
    episodes.update(run);
  };
  draw();
  view.show(runTrail(name), h(".page", top, episodes.element));
  view.repeat(2000, async () => {
    const fresh = await source.run(name, run.stamp);
    if (fresh) draw((run = fresh));
  });
}

function runHeading(name, { label, summary, rows, live }) {
  const { usage, config } = summary;
  const outcomes = Object.entries(summary.outcomes).filter(([, n]) => n);
  const facts = [
    count(rows.length, "episode"),
    summary.sandboxes.map((tier) => `sandbox: ${tier}`),
    summary.modes.map((mode) => `mode: ${mode}`),
    config.reveal && "intent revealed",
    config.lang === "zh" && "in Chinese",
    summary.judged > 0 && `${summary.judged} judged by a model, not by checks`,
    summary.drafted > 0 && `${summary.drafted} on model-drafted tasks`,
    summary.details.test_strength != null && `test strength: ${fixed(summary.details.test_strength)}`,
    usage.input_tokens != null && `${count(usage.input_tokens, "token")} in, ${usage.output_tokens} out`,
    summary.cost != null && dollars(summary.cost),
  ];
  return h(
    ".heading",
    h(
      "",
      h("h1", label),
      h(
        "p.facts",
        outcomes.map(([outcome, n]) => badge(outcome, `${n} ${outcome}`)),
        summary.unfinished > 0 && badge(live ? "playing" : "unfinished", live ? `${summary.unfinished} to come` : `${summary.unfinished} unfinished`),
        summary.steered > 0 && badge("steered", `${summary.steered} steered by a person, and in no figure`),
        h("span", facts.flat().filter(Boolean).join(" · ")),
      ),
    ),
    h(".buttons", source.exports([name])),
  );
}

function runFigures(name, summary, episodes) {
  const kinds = Object.entries(summary.by_kind).map(([kind, metrics]) =>
    h("tr", h("td", words(kind)), shadedCells(metrics)),
  );
  const isTied = (finding) => summary.findings.some((other) => other !== finding && other.rank === finding.rank);
  const findings = summary.findings.map((finding) =>
    h(
      "li",
      h("b.rank", { title: isTied(finding) && "A tie: these findings cost the same." }, `${finding.rank}${isTied(finding) ? "=" : ""}`),
      h("span", finding.text),
      finding.episodes.slice(0, 2).map((id) => episodeLink(name, id, id, { habit: finding.habit })),
      h(".buttons", h("small.cost", `cost ${fixed(finding.cost)}`), button(`List ${finding.count}`, () => episodes.showHabit(finding.habit), "quiet", { "data-key": finding.habit })),
    ),
  );
  const notes = Object.entries(summary.notes).slice(0, 5);
  return [
    notes.map(([note, n]) => h("p.notice", `${count(n, "episode")}: ${note}`)),
    errorNotices(summary),
    profileTiles(summary.metrics),
    h("p.footnote", "Bars are 95% intervals, which resample tasks. All but turns run from 0 to 1, and higher is better."),
    h(
      ".columns",
      card("By kind of task", kinds.length ? table(["Kind", ...metricHeadings()], kinds) : empty("Nothing is scored yet.")),
      card("Success by turn budget", budgetChart([[name, summary.solved_within]])),
    ),
    projectCard(summary.details),
    repeatsCard(summary),
    card("Findings, the costliest first", findings.length ? [h("ol.findings", findings), h("p.footnote", COST)] : empty("No bad habit was seen.")),
    spendingCard(summary.spending),
  ];
}

const figure = (value, meaning, key) => h(".figure", { "data-figure": key }, h("strong", value), h("p", meaning));

function projectCard(details) {
  const known = Object.entries(PROJECT_FIGURES).filter(([key]) => details[key] != null);
  return known.length > 0 && card("In projects", h(".figures", known.map(([key, [name, show]]) => figure(show(details[key]), name, key))));
}

function repeatsCard({ pass_at_k: any, pass_all_k: every }) {
  const tries = Object.keys(any);
  const row = (name, shares) => h("tr", h("td", name), tries.map((k) => h("td.number", percent(shares[k]))));
  const rows = [row("pass@k: at least one of k attempts solves it", any), row("pass^k: all k attempts solve it", every)];
  return tries.length > 1 && card("Repeated attempts", table(["", ...tries.map((k) => h("th.number", `k = ${k}`))], rows, "repeats"));
}

function errorNotices({ errors, correctness_with_errors: lowest, played_again, earlier_tries }) {
  const listed = (counts) => Object.entries(counts).map(([cause, n]) => `${n} ${words(cause)}`).join(", ");
  const texts = [
    lowest && `Errors, left out of the profile: ${listed(errors)}. With them counted as failures, correctness is ${fixed(lowest.mean)}.`,
    played_again > 0 && `Played again: ${count(played_again, "episode")}, after ${listed(earlier_tries)}.`,
  ];
  return texts.filter(Boolean).map((text) => h("p.notice", text));
}

function spendingCard(spending) {
  const tokens = (n) => (n === null ? "unknown" : (n ?? 0).toLocaleString("en"));
  const rows = Object.entries(spending).map(([spender, usage]) => {
    const counts = [usage.input_tokens, usage.cached_tokens, usage.output_tokens, usage.reasoning_tokens];
    return h("tr", h("td", words(spender)), [...counts.map(tokens), dollars(usage.cost)].map((text) => h("td.number", text)));
  });
  const headings = ["Tokens in", "Of those, cached", "Tokens out", "Of those, thinking", "Cost"].map((text) => h("th.number", text));
  return rows.length > 0 && card("Spending", table(["By", ...headings], rows));
}

class EpisodeTable {
  constructor(view, name) {
    Object.assign(this, { view, name, body: h("") });
    const oninput = (event) => this.filter({ [event.target.name]: event.target.value });
    const search = h("input", { name: "q", type: "search", placeholder: "Task or episode", "aria-label": "Search", oninput });
    search.value = view.query.get("q") ?? "";
    this.menus = ["outcome", "kind", "habit"].map((key) => h("select", { name: key, "aria-label": key, oninput }));
    this.element = card("Episodes", h(".filters", search, this.menus), this.body);
  }

  update(run) {
    this.run = run;
    const column = (place) => [...new Set(run.rows.map((row) => row[place]))].filter(Boolean).sort();
    const choices = { outcome: column(1), kind: column(2), habit: run.summary.findings.map((f) => f.habit) };
    for (const menu of this.menus.filter((each) => each !== document.activeElement)) {
      const values = new Set([...choices[menu.name], this.view.query.get(menu.name)].filter(Boolean)); // an address may name any
      const options = [...values].map((value) => h("option", { value }, words(value)));
      fill(menu, h("option", { value: "" }, `Any ${menu.name}`), options).value = this.view.query.get(menu.name) ?? "";
    }
    this.draw();
  }

  showHabit(habit) {
    this.menus[2].value = habit;
    this.filter({ habit });
    this.element.scrollIntoView();
  }

  clear() {
    for (const field of this.element.querySelectorAll(".filters > *")) field.value = "";
    this.filter({ q: null, outcome: null, kind: null, habit: null });
    this.element.querySelector("input").focus();
  }

  filter(changes) {
    this.view.remember({ page: null, ...changes });
    this.draw();
  }

  matching() {
    const { q, outcome, kind, habit, sort } = Object.fromEntries(this.view.query);
    const finding = this.run.summary.findings.find((each) => each.habit === habit);
    const shown = new Set(finding?.episodes);
    const rows = this.run.rows.filter(
      (row) =>
        (!q || row[0].toLowerCase().includes(q.trim().toLowerCase())) &&
        (!outcome || row[1] === outcome) &&
        (!kind || row[2] === kind) &&
        (!habit || shown.has(row[0])),
    );
    const [place, sign] = [Math.abs(Number(sort)), Math.sign(Number(sort))];
    return place ? rows.sort((a, b) => (a[place] == null) - (b[place] == null) || sign * (a[place] - b[place])) : rows;
  }

  draw() {
    const rows = this.matching();
    const pages = Math.max(1, Math.ceil(rows.length / PAGE));
    const page = Math.min(Math.max(1, parseInt(this.view.query.get("page")) || 1), pages);
    const sort = Number(this.view.query.get("sort"));
    // A row is id, outcome, kind, turns, then the metrics. Two of those repeat the outcome and turns.
    const places = { 3: "Turns", 6: "Clarify", 7: "Diagnose", 8: "Tools", 9: "Path" };
    const sortable = Object.entries(places).map(([place, name]) => {
      const arrow = Math.abs(sort) === +place ? (sort > 0 ? " ↑" : " ↓") : "";
      return h("th.number", button(name + arrow, () => this.filter({ sort: sort === +place ? -place : place }), "bare", { "data-key": name }));
    });
    const lines = rows.slice((page - 1) * PAGE, page * PAGE).map((row) =>
      h(
        "tr",
        h("td.mono", row[1] === "planned" ? row[0] : episodeLink(this.name, row[0], row[0], { habit: this.view.query.get("habit") })),
        h("td", badge(row[1])),
        h("td", words(row[2] ?? "")),
        Object.keys(places).map((place) => h("td.number", place === "3" ? String(row[3] ?? "–") : fixed(row[place]))),
      ),
    );
    const none = this.run.rows.length ? empty("No episode matches these filters. ", button("Clear them", () => this.clear())) : empty("This run has no episode yet.");
    const turnTo = (label, to) => button(label, () => this.filter({ page: to }), "", { disabled: to < 1 || to > pages });
    fill(
      this.body,
      rows.length ? table(["Episode", "Outcome", "Kind", ...sortable], lines, "episodes") : none,
      h(".pager", count(rows.length, "episode"), pages > 1 && [turnTo("Previous", page - 1), `${page} of ${pages}`, turnTo("Next", page + 1)]),
    );
  }
}

screens.push(["run/*", runScreen]);
