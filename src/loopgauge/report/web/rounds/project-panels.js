// What the panels show of a project's rounds, and of its owner.

const roundName = ({ number, kind }) => t("Round {number}: {kind}", { number, kind: ROUND_KINDS[kind] });
const roundHeading = (round) => [h("b", roundName(round)), round.outcome && badge(round.outcome)];
const SKIPPED = t("The bug had been mended already, so the owner never reported it.");

// All that the owner has asked for up to a turn. The round in play is open.
function requestsPanel(episode, at) {
  const begun = episode.rounds.filter((round) => round.from <= at);
  const latest = begun.findLast((round) => round.message);
  return begun.map((round) => {
    const complaints = episode.complaints.filter((turn) => turn.hand_over.round === round.number && turn.number <= at);
    const body = [round.message ? prose(round.message) : empty(SKIPPED), complaints.map(ownerSays)];
    return h("details.request", { open: round === latest }, h("summary", roundName(round)), body);
  });
}

function ownerSays({ number, hand_over, observation }) {
  const [tone, who] = hand_over.complaint ? ["complaint", t("Owner · complaint in turn {number}", { number })] : ["", t("Owner · round {opens}", { opens: hand_over.opens })];
  return said(`user.${tone}`, who, prose(observation.message));
}

function handOverExchange(turn, player) {
  const [who, text] = [t("{player} · hand-over in turn {number}", { player, number: turn.number }), turn.action?.thought];
  const account = text ? h("details.said.agent", h("summary", who), prose(text)) : said("agent", who);
  return h(".exchange", { "data-turn": turn.number }, account, turn.observation.message && ownerSays(turn));
}

function roundsTable({ result }, go) {
  if (!result?.rounds) return empty(t("Rounds are judged when the episode has ended."));
  const names = (checks = []) => h("td.names", checks.map(checkName).join(", ") || "–");
  const rows = result.rounds.map((round) => {
    const { first_turn: first, last_turn: last, own_lines: own, rewritten_lines: rewritten = 0 } = round;
    const verdict = (holds) => h("td", round.state === "played" ? h(`b.${holds ? "good" : "bad"}`, holds ? t("✓ yes") : t("✗ no")) : "–");
    return h(
      "tr",
      h("td", h("span.round", { title: spell(round.message) }, roundHeading({ ...round, outcome: outcomeOfRound(round) }))),
      h("td", first ? button(`${first}–${last}`, () => go(first), "chip", { title: t("Go to turn {first}", { first }) }) : "–"),
      verdict(round.solved),
      verdict(round.solved_first),
      [round.corrections, round.failing, round.dropped].map(names),
      h("td.number", own ? t("{part} of {whole}", { part: rewritten, whole: own }) : "–"),
    );
  });
  const headings = [t("Round"), t("Turns"), t("Solved"), t("At the first hand-over"), t("Corrections"), t("Not met"), t("Dropped demands")];
  return table([...headings, h("th.number", t("Own lines rewritten"))], rows, "rounds");
}
