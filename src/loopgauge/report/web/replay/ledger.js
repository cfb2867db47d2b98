// The ledger: constraints by turns.

const LEDGER_SIGNS = {
  asked: ["?", t("asked"), "info"],
  complained: ["!", t("complaint"), "warn"],
  broke: ["▼", t("regression"), "bad"],
  superseded: ["⊣", t("superseded"), "muted"],
};
const ROOMY_COLUMNS = 24; // with more than these, a turn in which nothing happened is drawn narrow

// One check is ours. The others are named by their task.
const checkName = (name) => (name === "visible_tests" ? term(name) : words(name));

// A row is {name, title, story, held, source, at(turn, column)}. `at` gives {passed, fresh, detail, idle, ungraded}, and any of the signs.
function gradedRows(episode) {
  const constraints = episode.result?.constraints ?? {};
  const checks = episode.versions.flatMap((version) => Object.keys(version.checks ?? {}));
  return [...new Set([...Object.keys(constraints), ...checks])].map((name) => ({
    name: checkName(name),
    title: constraints[name]?.text,
    story: constraints[name]?.story,
    at(turn) {
      const version = episode.versionAt(turn);
      const verdict = version?.checks?.[name];
      const fresh = version?.turn === turn;
      const broke = fresh && verdict?.passed === false && episode.versionAt(turn - 1)?.checks?.[name]?.passed;
      return { ...verdict, fresh, broke, asked: constraints[name]?.asked_turn === turn };
    },
  }));
}

// Until an episode is graded, and for a task without checks, the visible tests stand in.
function testRows(episode) {
  const tested = episode.turns.filter((turn) => turn.tests?.length);
  return (tested[0]?.tests ?? []).map((test, place) => ({
    name: test.call.trim().split("\n").at(-1),
    at(turn) {
      const [before, last] = [turn - 1, turn].map((number) => tested.findLast((each) => each.number <= number));
      const { passed, actual } = last?.tests[place] ?? {};
      const fresh = last?.number === turn;
      return { passed, fresh, broke: fresh && !passed && before?.tests[place].passed, detail: !passed && actual };
    },
  }));
}

function glyphOf(cell) {
  const sign = Object.keys(LEDGER_SIGNS).find((name) => cell[name]);
  return sign ? LEDGER_SIGNS[sign][0] : cell.fresh && cell.passed != null ? (cell.passed ? "✓" : "✗") : "";
}

function ledgerCell(cell) {
  const verdict = cell.ungraded ? "ungraded" : cell.passed == null ? "" : cell.passed ? "met" : "unmet";
  const signs = Object.keys(LEDGER_SIGNS).filter((name) => cell[name]);
  const title = [...signs.map((name) => LEDGER_SIGNS[name][1]), term(verdict), cell.fresh && cell.detail].filter(Boolean).join(": ");
  return h(`span.mark.${[verdict, cell.fresh && "fresh", cell.idle && "idle", ...signs].filter(Boolean).join(".")}`, { title }, glyphOf(cell));
}

// Where a demand could be learnt matters most when the agent did not learn it.
function aboutRow({ story, title, held, source } = {}) {
  const open = TONES.bad.includes(story) || story === "corrected";
  const learnt = source && h("details", { open }, h("summary", t("Where to learn it")), h("small", source));
  return h("td.about", story && h("span.story", badge(story)), h(".intent", title, held && [" ", h("small", held)], learnt && [" ", learnt]));
}

// Drawn once for an episode: a step only moves a band, as marking a column's cells would have them all painted again.
function ledgerPanel(episode, go) {
  const rows = episode.ledgerRows();
  if (!rows.length) return empty(episode.result ? t("This task has no checks.") : episode.files ? t("The checks come when the episode has ended.") : t("Each test gets a row here once the tests have run."));
  const columns = episode.ledgerColumns().map((column) => {
    const [cells, signs] = [rows.map((row) => row.at(column.turn, column)), column.isStart ? [] : episode.signsAt(column.turn)];
    return { ...column, cells, signs, isQuiet: !column.isStart && !signs.length && !cells.some(glyphOf) };
  });
  const isNarrow = (column) => column.isQuiet && columns.length > ROOMY_COLUMNS;
  const steps = (tag, draw) =>
    columns.map((column) => {
      const isRepeat = column.isStart && column.round.number > 1; // its turn has a column in the round before
      return h(`${tag}.step.${column.isStart ? "start" : ""}`, { [isRepeat ? "data-after" : "data-turn"]: column.turn }, draw(column));
    });
  const lines = rows.map((row, place) => h("tr", h("th", { scope: "row" }, row.name), steps("td", (column) => ledgerCell(column.cells[place])), aboutRow(row)));
  const path = columns.some((column) => column.signs.length) && h("tr.path", h("th", t("setbacks")), steps("td", (column) => column.signs.map(signOf)), aboutRow());
  const heading = (column) =>
    column.isStart ? h("b", { title: roundName(column.round) }, t("R{number}", { number: column.round.number })) : h("span", { title: t("Turn {turn}", { turn: column.turn }) }, isNarrow(column) ? "" : column.turn);
  const onclick = ({ target }) => {
    const { turn, after } = target.closest(".step")?.dataset ?? {};
    if (turn ?? after) go(Number(turn ?? after));
  };
  const widths = columns.map((column) => (isNarrow(column) ? "6px" : column.isStart ? "34px" : "28px")).join(" ");
  const head = h("thead", h("tr", h("th", t("turn")), steps("th", heading), aboutRow()));
  const kind = rows.some((row) => row.story || row.title) ? "" : "textless";
  return h(`.sheet.${kind}`, h(".band"), h("table.ledger", { onclick, "--steps": widths || "0" }, head, h("tbody", lines, path)));
}

// It measures, so it waits for the next frame.
function showLedgerAt(panel, at, scrolls) {
  const [band, heading] = [".band", "th.now"].map((selector) => panel.querySelector(selector));
  if (!band) return;
  const [own, sheet] = [heading ?? band, band.parentNode].map((each) => each.getBoundingClientRect());
  band.style.transform = heading ? `translateX(${own.left - sheet.left}px) scaleX(${own.width / band.offsetWidth})` : "scaleX(0)";
  if (!scrolls) return;
  reveal(panel, "th.now", { across: true });
  reveal(panel, `[data-turn="${at}"] > :is(.asked, .complained, .broke)`);
}

function ledgerKey(episode) {
  const { asked, complained, broke, superseded } = LEDGER_SIGNS;
  const signs = [asked, ...(episode.rounds ? [complained, superseded, ["▨", t("ungraded"), "muted"]] : []), broke, ["↺", t("cycle"), "warn"], ["⊘", t("dead end"), "bad"], ["≈", t("shallow fix"), "warn"]];
  return signs.map(([glyph, name, tone]) => h("span", h(`b.${tone}`, glyph), ` ${name}`));
}
