// One run: its profile, its findings and its episodes.

const PAGE = 50;
const COST = t("A habit's cost is what its metric lost in those episodes, plus 1 for each that failed. It ranks, and proves no cause. = marks a tie.");
const taskOf = (id) => id.replace(/:\d+:\d+$/, "");
const dollars = (cost) => (cost == null ? t("unknown") : `$${cost.toFixed(4)}`);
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
    summary.sandboxes.map((tier) => t("sandbox: {tier}", { tier })),
    summary.modes.map((mode) => t("mode: {mode}", { mode })),
    config.reveal && t("intent revealed"),
    config.lang === "zh" && t("in Chinese"),
    summary.judged > 0 && t("{judged} judged by a model, not by checks", { judged: summary.judged }),
    summary.drafted > 0 && t("{drafted} on model-drafted tasks", { drafted: summary.drafted }),
    summary.details.test_strength != null && t("test strength: {strength}", { strength: fixed(summary.details.test_strength) }),
    usage.input_tokens != null && t("{tokens} in, {output_tokens} out", { tokens: count(usage.input_tokens, "token"), output_tokens: usage.output_tokens }),
    summary.cost != null && dollars(summary.cost),
  ];
  return h(
    ".heading",
    h(
      "",
      h("h1", label),
      h(
        "p.facts",
        outcomes.map(([outcome, n]) => badge(outcome, tally(n, outcome))),
        summary.unfinished > 0 && badge(live ? "playing" : "unfinished", live ? t("{unfinished} to come", { unfinished: summary.unfinished }) : t("{unfinished} unfinished", { unfinished: summary.unfinished })),
        summary.steered > 0 && badge("steered", t("{steered} steered by a person, and in no figure", { steered: summary.steered })),
        h("span", facts.flat().filter(Boolean).join(" · ")),
      ),
    ),
    h(".buttons", source.exports([name])),
  );
}

function runFigures(name, summary, episodes) {
  const kinds = Object.entries(summary.by_kind).map(([kind, metrics]) =>
    h("tr", h("td", term(kind)), shadedCells(metrics)),
  );
  const isTied = (finding) => summary.findings.some((other) => other !== finding && other.rank === finding.rank);
  const findings = summary.findings.map((finding) =>
    h(
      "li",
      h("b.rank", { title: isTied(finding) && t("A tie: these findings cost the same.") }, `${finding.rank}${isTied(finding) ? "=" : ""}`),
      h("span", finding.text),
      finding.episodes.slice(0, 2).map((id) => episodeLink(name, id, id, { habit: finding.habit })),
      h(".buttons", h("small.cost", t("cost {cost}", { cost: fixed(finding.cost) })), button(t("List {count}", { count: finding.count }), () => episodes.showHabit(finding.habit), "quiet", { "data-key": finding.habit })),
    ),
  );
  const notes = Object.entries(summary.notes).slice(0, 5);
  return [
    notes.map(([note, n]) => h("p.notice", t("{episodes}: {note}", { episodes: count(n, "episode"), note: t(note) }))),
    errorNotices(summary),
    profileTiles(summary.metrics),
    h("p.footnote", t("Bars are 95% intervals, which resample tasks. All but turns run from 0 to 1, and higher is better.")),
    h(
      ".columns",
      card(t("By kind of task"), kinds.length ? table([t("Kind"), ...metricHeadings()], kinds) : empty(t("Nothing is scored yet."))),
      card(t("Success by turn budget"), budgetChart([[name, summary.solved_within]])),
    ),
    projectCard(summary.details),
    repeatsCard(summary),
    card(t("Findings, the costliest first"), findings.length ? [h("ol.findings", findings), h("p.footnote", COST)] : empty(t("No bad habit was seen."))),
    spendingCard(summary.spending),
  ];
}

const figure = (value, meaning, key) => h(".figure", { "data-figure": key }, h("strong", value), h("p", meaning));

function projectCard(details) {
  const known = Object.entries(PROJECT_FIGURES).filter(([key]) => details[key] != null);
  return known.length > 0 && card(t("In projects"), h(".figures", known.map(([key, [name, show]]) => figure(show(details[key]), name, key))));
}

function repeatsCard({ pass_at_k: any, pass_all_k: every }) {
  const tries = Object.keys(any);
  const row = (name, shares) => h("tr", h("td", name), tries.map((k) => h("td.number", percent(shares[k]))));
  const rows = [row(t("pass@k: at least one of k attempts solves it"), any), row(t("pass^k: all k attempts solve it"), every)];
  return tries.length > 1 && card(t("Repeated attempts"), table(["", ...tries.map((k) => h("th.number", `k = ${k}`))], rows, "repeats"));
}

function errorNotices({ errors, correctness_with_errors: lowest, played_again, earlier_tries }) {
  const listed = (counts) => Object.entries(counts).map(([cause, n]) => tally(n, cause)).join(t(", "));
  const texts = [
    lowest && t("Errors, left out of the profile: {errors}. With them counted as failures, correctness is {lowest}.", { errors: listed(errors), lowest: fixed(lowest.mean) }),
    played_again > 0 && t("Played again: {episodes}, after {causes}.", { episodes: count(played_again, "episode"), causes: listed(earlier_tries) }),
  ];
  return texts.filter(Boolean).map((text) => h("p.notice", text));
}

function spendingCard(spending) {
  const tokens = (n) => (n === null ? t("unknown") : (n ?? 0).toLocaleString("en"));
  const rows = Object.entries(spending).map(([spender, usage]) => {
    const counts = [usage.input_tokens, usage.cached_tokens, usage.output_tokens, usage.reasoning_tokens];
    return h("tr", h("td", term(spender)), [...counts.map(tokens), dollars(usage.cost)].map((text) => h("td.number", text)));
  });
  const headings = [t("Tokens in"), t("Of those, cached"), t("Tokens out"), t("Of those, thinking"), t("Cost")].map((text) => h("th.number", text));
  return rows.length > 0 && card(t("Spending"), table([t("By"), ...headings], rows));
}

class EpisodeTable {
  constructor(view, name) {
    Object.assign(this, { view, name, body: h("") });
    const oninput = (event) => this.filter({ [event.target.name]: event.target.value });
    const search = h("input", { name: "q", type: "search", placeholder: t("Task or episode"), "aria-label": t("Search"), oninput });
    search.value = view.query.get("q") ?? "";
    this.menus = ["outcome", "kind", "habit"].map((key) => h("select", { name: key, "aria-label": term(key), oninput }));
    this.element = card(t("Episodes"), h(".filters", search, this.menus), this.body);
  }

  update(run) {
    this.run = run;
    const column = (place) => [...new Set(run.rows.map((row) => row[place]))].filter(Boolean).sort();
    const choices = { outcome: column(1), kind: column(2), habit: run.summary.findings.map((f) => f.habit) };
    for (const menu of this.menus.filter((each) => each !== document.activeElement)) {
      const values = new Set([...choices[menu.name], this.view.query.get(menu.name)].filter(Boolean)); // an address may name any
      const nameOf = (value) => run.summary.findings.find((each) => each.habit === value)?.name ?? term(value);
      const options = [...values].map((value) => h("option", { value }, nameOf(value)));
      fill(menu, h("option", { value: "" }, t("Any {what}", { what: term(menu.name) })), options).value = this.view.query.get(menu.name) ?? "";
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
    const places = { 3: t("Turns"), 6: t("Clarify"), 7: t("Diagnose"), 8: t("Tools"), 9: t("Path") };
    const sortable = Object.entries(places).map(([place, name]) => {
      const arrow = Math.abs(sort) === +place ? (sort > 0 ? " ↑" : " ↓") : "";
      return h("th.number", button(name + arrow, () => this.filter({ sort: sort === +place ? -place : place }), "bare", { "data-key": name }));
    });
    const lines = rows.slice((page - 1) * PAGE, page * PAGE).map((row) =>
      h(
        "tr",
        h("td.mono", row[1] === "planned" ? row[0] : episodeLink(this.name, row[0], row[0], { habit: this.view.query.get("habit") })),
        h("td", badge(row[1])),
        h("td", term(row[2] ?? "")),
        Object.keys(places).map((place) => h("td.number", place === "3" ? String(row[3] ?? "–") : fixed(row[place]))),
      ),
    );
    const none = this.run.rows.length ? empty(t("No episode matches these filters. "), button(t("Clear them"), () => this.clear())) : empty(t("This run has no episode yet."));
    const turnTo = (label, to) => button(label, () => this.filter({ page: to }), "", { disabled: to < 1 || to > pages });
    fill(
      this.body,
      rows.length ? table([t("Episode"), t("Outcome"), t("Kind"), ...sortable], lines, "episodes") : none,
      h(".pager", count(rows.length, "episode"), pages > 1 && [turnTo(t("Previous"), page - 1), t("{part} of {whole}", { part: page, whole: pages }), turnTo(t("Next"), page + 1)]),
    );
  }
}

screens.push(["run/*", runScreen]);
