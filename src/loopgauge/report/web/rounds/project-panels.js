// What the panels show of a project's rounds, and of its owner.

const roundName = ({ number, kind }) => `Round ${number}: ${ROUND_KINDS[kind]}`;
const roundHeading = (round) => [h("b", roundName(round)), round.outcome && badge(round.outcome)];
const SKIPPED = "The bug had been mended already, so the owner never reported it.";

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
  const [tone, who] = hand_over.complaint ? ["complaint", `Owner · complaint in turn ${number}`] : ["", `Owner · round ${hand_over.opens}`];
  return said(`user.${tone}`, who, prose(observation.message));
}

function handOverExchange(turn, player) {
  const [who, text] = [`${player} · hand-over in turn ${turn.number}`, turn.action?.thought];
  const account = text ? h("details.said.agent", h("summary", who), prose(text)) : said("agent", who);
  return h(".exchange", { "data-turn": turn.number }, account, turn.observation.message && ownerSays(turn));
}

function roundsTable({ result }, go) {
  if (!result?.rounds) return empty("Rounds are judged when the episode has ended.");
  const names = (checks = []) => h("td.names", checks.map(words).join(", ") || "–");
  const rows = result.rounds.map((round) => {
    const { first_turn: first, last_turn: last, own_lines: own, rewritten_lines: rewritten = 0 } = round;
    const verdict = (holds) => h("td", round.state === "played" ? h(`b.${holds ? "good" : "bad"}`, holds ? "✓ yes" : "✗ no") : "–");
    return h(
      "tr",
      h("td", h("span.round", { title: spell(round.message) }, roundHeading({ ...round, outcome: outcomeOfRound(round) }))),
      h("td", first ? button(`${first}–${last}`, () => go(first), "chip", { title: `Go to turn ${first}` }) : "–"),
      verdict(round.solved),
      verdict(round.solved_first),
      [round.corrections, round.failing, round.dropped].map(names),
      h("td.number", own ? `${rewritten} of ${own}` : "–"),
    );
  });
  const headings = ["Round", "Turns", "Solved", "At the first hand-over", "Corrections", "Not met", "Dropped demands"];
  return table([...headings, h("th.number", "Own lines rewritten")], rows, "rounds");
}
