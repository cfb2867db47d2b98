// A stored episode, and what can be asked of it. Stored records leave out fields at their default.

const cellName = (turn) => (turn ? `<turn ${turn}>` : "<starter>");

// A stop's reason is stored in English, so another language says only its kind.
const STOPS = {
  time: t("ran past the time limit"),
  memory: t("used too much memory"),
  processes: t("started too many processes"),
  disk: t("wrote too much to the disk"),
  output: t("printed too much"),
  exit: t("exited early"),
  crash: t("crashed the interpreter"),
  protocol: t("corrupted the kernel's connection"),
};
const stopInWords = ({ kind, reason }) => (catalogue && STOPS[kind]) || reason;

class Episode {
  // `player` is what to call whoever takes the turns.
  constructor({ trajectory, turns, grade, result, live, player = t("Agent") }) {
    Object.assign(this, { trajectory, turns, result, live, player });
    this.versions = grade?.versions ?? [];
    this.edits = result?.edits ?? [];
    this.guidance = trajectory.guidance ?? [];
    this.cells = [trajectory.starter, ...turns.map((turn) => turn.cell)].filter(Boolean);
    this.startsWithCode = Boolean(trajectory.starter);
    this.startGist = trajectory.starter ? t("with starter code") : "";
  }

  // The starter code has a panel of its own.
  get statement() {
    const [text, code] = [this.trajectory.statement ?? "", `\n\`\`\`python\n${this.trajectory.starter?.code.trimEnd()}\n\`\`\``];
    const place = text.lastIndexOf(code);
    // One line introduces it, in the episode's language.
    return place < 0 ? text : text.slice(0, place).replace(/\n\n.+$/, "") + text.slice(place + code.length);
  }

  turn(number) {
    return this.turns[number - 1];
  }

  versionAt(number) {
    return this.versions.findLast((version) => version.turn <= number);
  }

  sourceAt(number) {
    return this.versionAt(number)?.source ?? "";
  }

  // The same, but what a person wrote is kept as they wrote it, until the agent changes it.
  programAt(number) {
    const own = (cell) => this.trajectory.steered && !cell.result.stop && (!cell.turn || this.turn(cell.turn).by_person);
    const written = this.cells.findLast((cell) => cell.turn <= number && own(cell));
    return written && written.turn >= (this.versionAt(number)?.turn ?? 0) ? written.code : this.sourceAt(number);
  }

  // The cells that a turn's solution was gathered from.
  cellsUpTo(number) {
    return this.cells.filter((cell) => cell.turn <= number);
  }

  // What the edit of a turn did to the path: [glyph, words, tone].
  signsAt(number) {
    const edit = this.edits.find((each) => each.turn === number) ?? {};
    return [
      edit.broke?.length && ["▼", t("regression: broke {checks}", { checks: edit.broke.join(", ") }), "bad"],
      edit.returns_to != null && ["↺", t("cycle: back to the code of turn {returns_to}", { returns_to: edit.returns_to }), "warn"],
      edit.dead_end && ["⊘", t("dead end"), "bad"],
      edit.fix === "shallow" && ["≈", t("shallow fix"), "warn"],
    ].filter(Boolean);
  }

  // Tracebacks and lint findings, each on its line: {file, line, tone, text}.
  marksAt(number) {
    const turn = this.turn(number);
    const ran = number ? turn.cell : this.trajectory.starter;
    const crashes = [ran?.result.crash, ...(turn?.tests ?? []).map((test) => test.crash)].filter(Boolean);
    const marks = crashes.flatMap((crash) => {
      const frames = (crash.frames ?? []).filter(([file]) => /^<(turn|starter)/.test(file));
      const said = [crash.type, crash.message].filter(Boolean).join(": ").slice(0, 300);
      return frames.map(([file, line], i) => ({ file, line, tone: "bad", text: i === frames.length - 1 ? said : "" }));
    });
    for (const found of turn?.lint ?? []) {
      marks.push({ file: cellName(found.turn), line: found.line, tone: "warn", text: `${found.code} ${found.message}` });
    }
    return [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()];
  }

  // The code that a turn is about: its own, whatever it marks, or else the latest.
  cellsAt(number) {
    const sent = this.turn(number)?.action?.code;
    const marked = new Set(this.marksAt(number).map((mark) => mark.file));
    const earlier = this.cells.filter((cell) => cell.turn < number || !cell.turn);
    const shown = earlier.filter((cell) => marked.has(cellName(cell.turn)));
    if (sent) return [{ turn: number, code: sent }, ...shown];
    const latest = earlier.find((cell) => cell.turn === this.versionAt(number)?.turn) ?? earlier.at(-1);
    return shown.length ? shown : [latest].filter(Boolean);
  }

  ledgerColumns() {
    return [0, ...this.turns.map((turn) => turn.number)].slice(this.startsWithCode ? 0 : 1).map((turn) => ({ turn }));
  }

  ledgerRows() {
    const graded = gradedRows(this);
    return graded.length ? graded : this.standInRows();
  }

  // The ledger's rows where there are no checks.
  standInRows() {
    return testRows(this);
  }

  toneOf(turn) {
    return !turn.observation.ok ? "failed" : turn.answer ? "spoke" : turn.tests?.length ? "passed" : "";
  }

  effectsOf() {
    return [];
  }

  gistLine(turn) {
    return h("small", this.gist(turn));
  }

  // A line for the list of turns.
  gist(turn) {
    const { action, tests, lint, cell } = turn;
    if (!action) return turn.observation.text.replace(/^.+?(\. |。)/, ""); // less the sentence that says it is invalid
    if (tests) return tests.length ? t("{passed} of {total} pass", { passed: tests.filter((test) => test.passed).length, total: tests.length }) : t("there are none");
    if (lint) return lint.length ? count(lint.length, "finding") : t("clean");
    if (cell?.result.crash || cell?.result.stop) return cell.result.crash?.type ?? stopInWords(cell.result.stop);
    const scope = this.edits.find((edit) => edit.turn === turn.number)?.scope;
    const size = cell && [count(linesOf(cell.code).length, "line"), scope && scope !== "first" && term(scope)].filter(Boolean).join(" · ");
    return size || (action.question ?? action.description ?? action.query ?? action.reason ?? "");
  }
}
