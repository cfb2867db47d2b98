// An episode that was played in a tree of files.

const GIVEN_CODE = "<code>.py"; // what the linter calls code that came with the action

// Outcomes of tests, as [number, name], over all the pytest runs given.
function testCounts(runs = []) {
  const totals = new Map([["failed", 0], ["passed", 0]]);
  for (const [name, n] of runs.flatMap((run) => Object.entries(run.counts ?? {}))) {
    const shown = name === "started" ? "unfinished" : name;
    totals.set(shown, (totals.get(shown) ?? 0) + n);
  }
  return [...totals].filter(([, n]) => n).map(([name, n]) => [n, name]);
}

const countsInWords = (runs) => testCounts(runs).map(([n, name]) => tally(n.toLocaleString("en"), name)).join(t(", "));
const allPassed = (run) => !run.counts.failed && !run.counts.started;
const lastTestRun = (turn) => turn.runs?.findLast((run) => testCounts([run]).length);
// Only pytest's tests are counted. Of any other runner, the exit status is all that is known.
const byOtherRunner = (turn) => turn.action?.action === "run_tests" && (turn.runs ?? []).every((run) => run.counts == null);
const crashInWords = (crash) => [crash.type, crash.message].filter(Boolean).join(": ").slice(0, 300);

class TreeEpisode extends Episode {
  constructor(record) {
    super(record);
    this.files = new FileHistory(record.files, record.turns);
    this.confirmations = record.grade?.confirmations ?? [];
    this.startsWithCode = this.versions[0]?.turn === 0;
    this.startGist = count(this.files.start.size + this.files.unlisted, "file");
  }

  // Often a commit message, wrapped at under 72 columns. Indented lines and fenced code stay as they are.
  get statement() {
    const unwrap = (part) => part.replace(/(?<=^\S.{45,})(?<![.:])\n(?=[\p{L}(])/gmu, " ");
    return super.statement.split(/(```[^]*?```)/).map((part, i) => (i % 2 ? part : unwrap(part))).join("");
  }

  // The frames of a crash that are in the tree. None in a file that changed between the run and the turn's end.
  placesOf(crash, run, number) {
    const stale = run.until ?? (this.turn(number).changes ?? []).map((change) => change.path);
    return (crash.frames ?? []).filter(([file]) => this.files.idAt(file, number) && !stale.includes(file));
  }

  marksAt(number) {
    const { runs = [], lint = [] } = this.turn(number) ?? {};
    const marks = runs.flatMap((run) =>
      Object.values(run.crashes ?? {}).flatMap((crash) =>
        this.placesOf(crash, run, number).reverse().map(([file, line], i) => ({ file, line, tone: "bad", text: i ? "" : crashInWords(crash) })),
      ),
    );
    for (const { file, line, code, message } of lint) marks.push({ file, line, tone: "warn", text: `${code} ${message}` });
    return [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()];
  }

  // The file in the tree that a turn read, if any.
  readAt(number) {
    const { action } = this.turn(number) ?? {};
    const path = action?.action === "read_file" && inWorkspace(action.path);
    return path && this.files.idAt(path, number) ? path : null;
  }

  // The file that a turn is about, or else the one that the latest such turn was.
  fileAt(at) {
    for (let number = at; number > 0; number--) {
      const path = this.readAt(number) ?? this.turn(number).changes?.find((change) => change.new)?.path ?? this.marksAt(number)[0]?.file;
      if (path && this.files.idAt(path, at)) return path;
    }
    return this.trajectory.laid?.find((change) => change.path === "solution.py")?.path;
  }

  // Files that were put back are no cycle of the agent's.
  signsAt(number) {
    return this.turn(number)?.action?.action === "restore" ? [] : super.signsAt(number);
  }

  toneOf(turn) {
    const run = lastTestRun(turn);
    if (!run && !byOtherRunner(turn)) return super.toneOf(turn);
    return (!run || allPassed(run)) && turn.observation.ok ? "passed" : "failed";
  }

  gist(turn) {
    const { path, action } = turn.action ?? {};
    if (action === "restore") return restoreInWords(turn)[1];
    const command = action === "own_tools" ? gistOfCalls(turn) : turn.action?.command;
    if (command) return command.replace(/^\s*cd \/workspace\/? *(&&|;|\n)/, "").trim().slice(0, 300).replace(/\s+/g, " ");
    if (path) return pathName(inWorkspace(path) || ".");
    return action === "run_tests" ? countsInWords(turn.runs) || (!turn.observation.ok ? t("failed") : byOtherRunner(turn) ? t("passed") : "") : super.gist(turn);
  }

  // For the list of turns. Of a long path, the end says most.
  gistLine(turn) {
    const gist = this.gist(turn);
    return h(`small.${turn.action?.path ? "path-end" : ""}.${turn.action?.path || turn.action?.command || turn.action?.calls ? "typed" : ""}`, { title: spell(gist) }, h("bdi", gist));
  }

  // What a command did, which its name does not say.
  effectsOf({ action, changes, runs }) {
    if (action?.path || action?.action === "restore") return [];
    const run = (action?.command || action?.calls) && lastTestRun({ runs });
    const [n, name] = run ? testCounts([run])[0] : [];
    return [
      run && h(`span.effect.${allPassed(run) ? "good" : "bad"}`, { title: spell(countsInWords([run])) }, tally(n.toLocaleString("en"), name)),
      changes?.length > 0 && h("span.effect.warn", { title: t("Changed {files}", { files: count(changes.length, "file") }) }, `±${changes.length.toLocaleString("en")}`),
    ];
  }

  // For the ledger, where there are no checks: a record has the outcomes of only a few tests, so they share a row.
  standInRows() {
    const tested = this.turns.filter(lastTestRun);
    const at = (number) => {
      const last = tested.findLast((turn) => turn.number <= number);
      return last ? { passed: allPassed(lastTestRun(last)), fresh: last.number === number, detail: countsInWords([lastTestRun(last)]) } : {};
    };
    return tested.length ? [{ name: t("its last run of tests"), at }] : [];
  }
}
