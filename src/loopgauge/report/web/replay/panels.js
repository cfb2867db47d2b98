// What each panel of the replay shows at a turn. Turn 0 is the task, before any action.

const ACTION_NAMES = {
  run_code: t("Run code"),
  run_shell: t("Shell"),
  read_file: t("Read"),
  write_file: t("Write"),
  edit_file: t("Edit"),
  run_tests: t("Run tests"),
  run_linter: t("Lint"),
  read_docs: t("Read docs"),
  ask_clarification: t("Ask"),
  report_conflict: t("Report conflict"),
  offer_options: t("Offer options"),
  submit: t("Submit"),
  give_up: t("Give up"),
  own_tools: t("Change files"),
};

// Why files were put back, as [name, gist]. The record leaves out the first reason, which is the default.
const RESTORES = {
  back: (turn) => [t("Go back"), turn ? t("to turn {turn}", { turn }) : t("to the start")],
  held: () => [t("Rewrite held"), t("until it is approved")],
  approved: (turn) => [t("Rewrite approved"), t("as written in turn {turn}", { turn })],
};
const restoreInWords = ({ action }) => action?.action === "restore" && RESTORES[action.why ?? "back"](action.turn);

function nameOfTurn(turn) {
  if (turn.hand_over) return t("Hand over");
  return restoreInWords(turn)[0] ?? (namesOfCalls(turn) || (ACTION_NAMES[turn.action?.action] ?? t("Invalid action")));
}

const CATEGORIES = ["syntax", "name", "type", "value", "logic", "performance", "requirement"];
const categoryName = (name) => (CATEGORIES.includes(name) ? term(name) : name); // an agent may write any

const signOf = ([glyph, title, tone]) => h(`span.sign.${tone}`, { title }, glyph);
const said = (kind, who, ...body) => h(`.said.${kind}`, h("h4", who), body);

function turnList(episode, go) {
  const row = (number, name, gist, tone = "", extra = []) =>
    h(
      "li",
      h(
        `button.turn.${tone}`,
        { type: "button", tabindex: -1, "data-turn": number, "data-key": number, onclick: () => go(number) },
        h("span.ordinal", number || "·"),
        h("span.what", h("b", name, extra), gist),
      ),
    );
  const rows = episode.turns.map((turn) => {
    const extra = [turn.by_person && turn.action?.why !== "held" && badge("steered", t("you")), episode.effectsOf(turn), episode.signsAt(turn.number).map(signOf)];
    return row(turn.number, nameOfTurn(turn), episode.gistLine(turn), episode.toneOf(turn), extra);
  });
  const task = row(0, t("Task"), h("small", episode.startGist));
  if (!episode.rounds) return h("ol", task, rows);
  const unreached = (episode.result?.rounds ?? []).slice(episode.rounds.length).map((round) => ({ ...round, outcome: round.state, from: 0, to: 0 }));
  const group = (round) => h("li.group", h(".round", roundHeading(round)), h("ol", round.number === 1 && task, rows.slice(round.from, round.to)));
  return h("ol", [...episode.rounds, ...unreached].map(group));
}

function codePanel(episode, at) {
  const marks = episode.marksAt(at);
  const cells = episode.cellsAt(at).map((cell) => {
    const name = cellName(cell.turn);
    return [h(".file", name), listing(cell.code, { marks: marks.filter((mark) => mark.file === name), kinds: changedIn(episode, cell.turn) })];
  });
  return cells.length ? cells : empty(t("No code yet."));
}

function changesPanel(episode, at) {
  const version = episode.versionAt(at);
  if (!version) return empty(t("No code yet."));
  const earlier = episode.versionAt(version.turn - 1);
  const title = `${earlier ? cellName(earlier.turn) : t("nothing")} → ${cellName(version.turn)} `;
  const before = earlier?.source ?? "";
  const numbers = [numbering(before, episode.cellsUpTo(earlier?.turn)), numbering(version.source, episode.cellsUpTo(version.turn))];
  return [h(".file", title, diffSize(before, version.source)), diffListing(before, version.source, numbers)];
}

function solutionPanel(episode, at) {
  const code = episode.programAt(at);
  if (!code) return empty(t("No solution yet."));
  const numbers = numbering(code, episode.cellsUpTo(code === episode.sourceAt(at) ? episode.versionAt(at).turn : at));
  return [h(".file", t("The definitions so far, and what they depend on")), listing(code, { numbers })];
}

function testResult(test) {
  const value = (name, text) => [h("dt", name), h("dd", text)];
  const lines = test.call.trim().split("\n");
  return h(
    `details.test.${test.passed ? "passed" : "failed"}`,
    { open: !test.passed },
    h("summary", h(`b.${test.passed ? "good" : "bad"}`, test.passed ? t("✓ pass") : t("✗ fail")), h("span", lines.at(-1))),
    h("dl", lines.length > 1 && value(t("after"), lines.slice(0, -1).join("\n")), value(t("expected"), test.expected), value(t("actual"), test.actual)),
    test.crash?.frames?.length > 0 && h("pre.bad", test.crash.traceback),
  );
}

// [title, content]: what the agent got back.
function outputPanel(episode, at) {
  const turn = episode.turn(at);
  if (!turn) return [t("Output"), empty(episode.turns.length ? t("Step with ← and →, or click a turn.") : t("No turn has been played yet."))];
  const repairs = (turn.repairs ?? []).map((repair) => h("p.notice", t("Repaired: {repair}", { repair: t(repair) })));
  if (turn.tests?.length) return [t("Tests: {gist}", { gist: episode.gist(turn) }), [repairs, turn.tests.toSorted((a, b) => a.passed - b.passed).map(testResult)]];
  const { text, ok } = turn.observation;
  if (!turn.action) {
    const calls = (turn.reply?.tool_calls ?? []).map((call) => `${call.name}(${call.arguments})`);
    const sent = turn.raw ?? [turn.reply?.text, ...calls].filter(Boolean).join("\n");
    return [t("Invalid action"), [h("pre.bad", text), h(".file", t("What was sent")), h("pre", sent || t("(nothing)"))]];
  }
  const traceback = turn.cell?.result.crash?.traceback?.trimEnd();
  const from = traceback ? text.indexOf(traceback) : ok ? text.length : 0;
  const title = turn.lint ? t("Linter") : turn.action.query ? t("Docs: {query}", { query: turn.action.query }) : t("Output");
  return [title, [repairs, h("pre", text.slice(0, from), h("span.bad", text.slice(from)))]];
}

function thoughtPanel(episode, at) {
  const turn = episode.turn(at);
  const notesOf = (each) => each?.action ?? each?.reply?.notes ?? {}; // they outlast an invalid action
  const { thought, assumptions, diagnosis } = notesOf(turn);
  const planned = episode.turns.slice(0, at).findLast((each) => notesOf(each).plan);
  const note = (name, body, kind = "") => h(`.note.${kind}`, h("h4", name), body);
  const isAccount = episode.trajectory.steered && turn?.action?.action === "submit";
  const blamed = diagnosis && [categoryName(diagnosis.category), diagnosis.file && pathName(diagnosis.file), diagnosis.line != null && t("line {line}", { line: diagnosis.line })].filter(Boolean);
  const notes = [
    diagnosis && note([t("Diagnosis"), ...blamed].join(" · "), prose(diagnosis.cause ?? "")),
    thought && note(isAccount ? t("Account of the changes") : t("Thought"), prose(thought), isAccount ? "account" : ""),
    turn?.reply?.reasoning && note(t("Reasoning"), prose(turn.reply.reasoning)),
    assumptions?.length && note(t("Assumes"), h("ul", assumptions.map((text) => h("li", prose(text))))),
    planned && note(planned === turn ? t("Plan") : t("Plan, from turn {number}", { number: planned.number }), prose(notesOf(planned).plan), "plan"),
  ].filter(Boolean);
  return notes.length ? notes : empty(t("Nothing noted at this turn."));
}

// Every exchange of the episode, each with the turn after which it is seen.
function exchanges(episode) {
  const user = episode.trajectory.steered ? t("You") : t("User");
  return [{ number: 0 }, ...episode.turns].flatMap((turn) => {
    const { number, action, answer } = turn;
    const entries = [];
    if (answer) {
      const options = action.options?.map((text, i) => h(`li.${i === answer.choice ? "chosen" : ""}`, prose(text)));
      const asked = said("agent", t("{player} · turn {number}", { player: episode.player, number }), prose(action.question ?? action.description), options && h("ol", options));
      entries.push(h(".exchange", { "data-turn": number }, asked, said("user", episode.rounds ? t("Owner") : user, prose(answer.text))));
    }
    if (turn.hand_over) entries.push(handOverExchange(turn, episode.player));
    for (const { text } of episode.guidance.filter((each) => each.after_turn === number)) {
      entries.push(h(".exchange", said("user", t("{user} · guidance", { user }), prose(text))));
    }
    return entries.map((entry) => [number, entry]);
  });
}

function evidenceItem(item, go) {
  const { turns, habit } = item;
  return h(`li.${habit ? "bad" : ""}`, turns.map((number) => button(number, () => go(number), "chip", { title: t("Go to turn {number}", { number }) })), prose(evidenceText(item)));
}

function scoresPanel({ result }, go) {
  if (!result) return empty(t("Scores come when the episode has ended."));
  const scores = Object.entries(METRICS).map(([key, [name, title]]) => {
    const evidence = (result.evidence?.[key] ?? []).map((item) => evidenceItem(item, go));
    return h(".score", { "data-metric": key }, h("h4", { title }, name, h("b", fixed(result.metrics[key]))), h("ul", evidence));
  });
  return [(result.notes ?? []).map((note) => h("p.notice", t(note))), scores];
}
