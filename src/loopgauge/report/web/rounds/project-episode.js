// An episode in rounds. Each round is graded on its own, under the checks that hold in it.

const ROUND_KINDS = { opening: t("opening"), extension: t("extension"), change_of_mind: t("change of mind"), bug: t("bug report") };

function outcomeOfRound({ state, solved, solved_first }) {
  if (state !== "played") return state;
  return solved ? (solved_first ? "solved" : "corrected") : "unsolved";
}

class ProjectEpisode extends TreeEpisode {
  constructor(record) {
    super(record);
    const graded = record.grade?.rounds ?? [];
    this.confirmations = graded.flatMap((round) => round.confirmations ?? []);
    this.demands = new Map(record.project.demands.map((demand) => [demand.id, demand]));
    this.complaints = this.turns.filter((turn) => turn.hand_over?.complaint);
    // Those that were reached. A round's own turns are those after `from`, up to `to`.
    const opening = (number) => this.turns.find((turn) => turn.hand_over?.opens >= number);
    this.rounds = record.project.kinds.map((kind, place) => {
      const number = place + 1;
      const [opened, judged] = [place ? opening(number) : null, this.result?.rounds?.[place]];
      const message = opened ? (opened.hand_over.opens === number ? opened.observation.message : null) : this.statement;
      const outcome = opened && !message ? "skipped" : judged && outcomeOfRound(judged);
      const [from, to] = [opened?.number ?? 0, opening(number + 1)?.number ?? this.turns.length];
      return { number, kind, message, outcome, from, to, versions: graded[place]?.versions ?? [] };
    });
  }

  // Each round opens with a column for the code that it began with.
  ledgerColumns() {
    return this.rounds.flatMap((round) => [
      { turn: round.from, round, isStart: true },
      ...this.turns.slice(round.from, round.to).map((turn) => ({ turn: turn.number, round })),
    ]);
  }

  ledgerRows() {
    const constraints = new Map(Object.entries(this.result?.constraints ?? {}));
    const checked = this.rounds.map((round) => new Set(round.versions.flatMap((version) => Object.keys(version.checks ?? {}))));
    if (!checked.some((names) => names.size)) return this.standInRows();
    const names = new Set([...this.demands.keys(), ...checked.flatMap((each) => [...each])]);
    return [...names].map((name) => this.rowOf(name, constraints.get(name), checked)).sort((a, b) => a.arrives - b.arrives);
  }

  // A hidden pytest file need not be listed as a demand, so its rounds are those that ran it.
  rowOf(name, constraint, checked) {
    const [first, last] = ["findIndex", "findLastIndex"].map((find) => checked[find]((names) => names.has(name)));
    const { round: arrives = first + 1, superseded_in: ends = last + 1 < checked.length ? last + 2 : null, learnt_from } = this.demands.get(name) ?? {};
    const complained = this.complaints.filter((turn) => turn.hand_over.complaint === name).map((turn) => turn.number);
    const met = this.rounds[last]?.versions.at(-1).checks[name]?.passed;
    const story = arrives > this.rounds.length ? "not_reached" : met == null ? null : !met ? "missed" : complained.length ? "corrected" : "met";
    const at = (turn, { round, isStart }) => {
      if (!checked[round.number - 1].has(name)) return { idle: true, superseded: isStart && round.number === ends };
      const place = isStart ? 0 : round.versions.findLastIndex((version) => version.turn <= turn);
      const [before, verdict] = [place - 1, place].map((each) => round.versions[each]?.checks?.[name]);
      const fresh = isStart ? round.number === arrives : round.versions[place].turn === turn;
      const ungraded = !isStart && this.isUngraded(round, place, turn);
      const happened = !isStart && { asked: constraint?.asked_turn === turn, complained: complained.includes(turn) };
      return { ...(ungraded ? { ungraded } : verdict), fresh, broke: fresh && verdict?.passed === false && before?.passed, ...happened };
    };
    const held = ends ? t("From round {arrives}, superseded in round {ends}.", { arrives, ends }) : arrives > 1 && t("From round {arrives}.", { arrives });
    return { name: checkName(name), title: constraint?.text, story: constraint?.story ?? story, held, source: learnt_from, arrives, at };
  }

  // Whether the files have changed since a round's version, on the way to the next. A hand-over is always graded.
  isUngraded({ versions, from }, place, turn) {
    const since = this.turns.slice(Math.max(from, versions[place].turn), turn).findLast((each) => each.changes?.length);
    const next = versions[place + 1];
    return Boolean(since && next) && !this.turns.slice(since.number - 1, next.turn - 1).some((each) => each.hand_over);
  }

  signsAt(number) {
    const complaint = this.turn(number)?.hand_over?.complaint;
    return [...super.signsAt(number), ...(complaint ? [["!", t("The owner complained of {check}.", { check: checkName(complaint) }), "warn"]] : [])];
  }

  toneOf(turn) {
    return turn.hand_over ? (turn.hand_over.complaint ? "failed" : "spoke") : super.toneOf(turn);
  }

  gist(turn) {
    return turn.hand_over?.complaint ? turn.observation.message : super.gist(turn);
  }
}
