// What each panel of the replay shows at a turn. Turn 0 is the task, before any action.

const ACTION_NAMES = {
  run_code: "Run code",
  run_shell: "Shell",
  read_file: "Read",
  write_file: "Write",
  edit_file: "Edit",
  run_tests: "Run tests",
  run_linter: "Lint",
  read_docs: "Read docs",
  ask_clarification: "Ask",
  report_conflict: "Report conflict",
  offer_options: "Offer options",
  submit: "Submit",
  give_up: "Give up",
  own_tools: "Change files",
};

// Why files were put back, as [name, gist]. The record leaves out the first reason, which is the default.
const RESTORES = {
  back: (turn) => ["Go back", turn ? `to turn ${turn}` : "to the start"],
  held: () => ["Rewrite held", "until it is approved"],
  approved: (turn) => ["Rewrite approved", `as written in turn ${turn}`],
};
const restoreInWords = ({ action }) => action?.action === "restore" && RESTORES[action.why ?? "back"](action.turn);

function nameOfTurn(turn) {
  if (turn.hand_over) return "Hand over";
  return restoreInWords(turn)[0] ?? (namesOfCalls(turn) || (ACTION_NAMES[turn.action?.action] ?? "Invalid action"));
}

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
    const extra = [turn.by_person && turn.action?.why !== "held" && badge("steered", "you"), episode.effectsOf(turn), episode.signsAt(turn.number).map(signOf)];
    return row(turn.number, nameOfTurn(turn), episode.gistLine(turn), episode.toneOf(turn), extra);
  });
  const task = row(0, "Task", h("small", episode.startGist));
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
  return cells.length ? cells : empty("No code yet.");
}

function changesPanel(episode, at) {
  const version = episode.versionAt(at);
  if (!version) return empty("No code yet.");
  const earlier = episode.versionAt(version.turn - 1);
  const title = `${earlier ? cellName(earlier.turn) : "nothing"} → ${cellName(version.turn)} `;
  const before = earlier?.source ?? "";
  const numbers = [numbering(before, episode.cellsUpTo(earlier?.turn)), numbering(version.source, episode.cellsUpTo(version.turn))];
  return [h(".file", title, diffSize(before, version.source)), diffListing(before, version.source, numbers)];
}

function solutionPanel(episode, at) {
  const code = episode.programAt(at);
  if (!code) return empty("No solution yet.");
  const numbers = numbering(code, episode.cellsUpTo(code === episode.sourceAt(at) ? episode.versionAt(at).turn : at));
  return [h(".file", "The definitions so far, and what they depend on"), listing(code, { numbers })];
}

function testResult(test) {
  const value = (name, text) => [h("dt", name), h("dd", text)];
  const lines = test.call.trim().split("\n");
  return h(
    `details.test.${test.passed ? "passed" : "failed"}`,
    { open: !test.passed },
    h("summary", h(`b.${test.passed ? "good" : "bad"}`, test.passed ? "✓ pass" : "✗ fail"), h("span", lines.at(-1))),
    h("dl", lines.length > 1 && value("after", lines.slice(0, -1).join("\n")), value("expected", test.expected), value("actual", test.actual)),
    test.crash?.frames?.length > 0 && h("pre.bad", test.crash.traceback),
  );
}

// [title, content]: what the agent got back.
function outputPanel(episode, at) {
  const turn = episode.turn(at);
  if (!turn) return ["Output", empty(episode.turns.length ? "Step with ← and →, or click a turn." : "No turn has been played yet.")];
  const repairs = (turn.repairs ?? []).map((repair) => h("p.notice", `Repaired: ${repair}`));
  if (turn.tests?.length) return [`Tests: ${episode.gist(turn)}`, [repairs, turn.tests.toSorted((a, b) => a.passed - b.passed).map(testResult)]];
  const { text, ok } = turn.observation;
  if (!turn.action) {
    const calls = (turn.reply?.tool_calls ?? []).map((call) => `${call.name}(${call.arguments})`);
    const sent = turn.raw ?? [turn.reply?.text, ...calls].filter(Boolean).join("\n");
    return ["Invalid action", [h("pre.bad", text), h(".file", "What was sent"), h("pre", sent || "(nothing)")]];
  }
  const traceback = turn.cell?.result.crash?.traceback?.trimEnd();
  const from = traceback ? text.indexOf(traceback) : ok ? text.length : 0;
  const title = turn.lint ? "Linter" : turn.action.query ? `Docs: ${turn.action.query}` : "Output";
  return [title, [repairs, h("pre", text.slice(0, from), h("span.bad", text.slice(from)))]];
}

function thoughtPanel(episode, at) {
  const turn = episode.turn(at);
  const notesOf = (each) => each?.action ?? each?.reply?.notes ?? {}; // they outlast an invalid action
  const { thought, assumptions, diagnosis } = notesOf(turn);
  const planned = episode.turns.slice(0, at).findLast((each) => notesOf(each).plan);
  const note = (name, body, kind = "") => h(`.note.${kind}`, h("h4", name), body);
  const isAccount = episode.trajectory.steered && turn?.action?.action === "submit";
  const blamed = diagnosis && [diagnosis.category, diagnosis.file && pathName(diagnosis.file), diagnosis.line != null && `line ${diagnosis.line}`].filter(Boolean);
  const notes = [
    diagnosis && note(["Diagnosis", ...blamed].join(" · "), prose(diagnosis.cause ?? "")),
    thought && note(isAccount ? "Account of the changes" : "Thought", prose(thought), isAccount ? "account" : ""),
    turn?.reply?.reasoning && note("Reasoning", prose(turn.reply.reasoning)),
    assumptions?.length && note("Assumes", h("ul", assumptions.map((text) => h("li", prose(text))))),
    planned && note(planned === turn ? "Plan" : `Plan, from turn ${planned.number}`, prose(notesOf(planned).plan), "plan"),
  ].filter(Boolean);
  return notes.length ? notes : empty("Nothing noted at this turn.");
}

// Every exchange of the episode, each with the turn after which it is seen.
function exchanges(episode) {
  const user = episode.trajectory.steered ? "You" : "User";
  return [{ number: 0 }, ...episode.turns].flatMap((turn) => {
    const { number, action, answer } = turn;
    const entries = [];
    if (answer) {
      const options = action.options?.map((text, i) => h(`li.${i === answer.choice ? "chosen" : ""}`, prose(text)));
      const asked = said("agent", `${episode.player} · turn ${number}`, prose(action.question ?? action.description), options && h("ol", options));
      entries.push(h(".exchange", { "data-turn": number }, asked, said("user", episode.rounds ? "Owner" : user, prose(answer.text))));
    }
    if (turn.hand_over) entries.push(handOverExchange(turn, episode.player));
    for (const { text } of episode.guidance.filter((each) => each.after_turn === number)) {
      entries.push(h(".exchange", said("user", `${user} · guidance`, prose(text))));
    }
    return entries.map((entry) => [number, entry]);
  });
}

function evidenceItem({ turns, text, habit }, go) {
  return h(`li.${habit ? "bad" : ""}`, turns.map((number) => button(number, () => go(number), "chip", { title: `Go to turn ${number}` })), prose(text));
}

function scoresPanel({ result }, go) {
  if (!result) return empty("Scores come when the episode has ended.");
  const scores = Object.entries(METRICS).map(([key, [name, title]]) => {
    const evidence = (result.evidence?.[key] ?? []).map((item) => evidenceItem(item, go));
    return h(".score", { "data-metric": key }, h("h4", { title }, name, h("b", fixed(result.metrics[key]))), h("ul", evidence));
  });
  return [(result.notes ?? []).map((note) => h("p.notice", note)), scores];
}
