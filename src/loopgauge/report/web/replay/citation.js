// What a finding rests on, in one episode.

// These habits are facts of a result, and no metric has evidence of them: [turns, text].
const BARE_HABITS = {
  gave_up: (result) => result.ending === "gave_up" && [[result.turns], t("The episode was given up.")],
  cut_off: (result) => result.cut_off?.length && [result.cut_off, t("A reply was cut off at the token limit.")],
  filled_context: (result) => result.cause === "context" && [[result.turns], t("The model's context was full.")],
};

function evidenceOf(result, habit) {
  if (!result || !habit) return [];
  const bare = Object.hasOwn(BARE_HABITS, habit) && BARE_HABITS[habit](result);
  return bare ? [{ turns: bare[0], text: bare[1] }] : Object.values(result.evidence ?? {}).flat().filter((item) => item.habit === habit);
}

// Evidence that names no turn is of something left undone, which shows at the end.
const turnCited = ([first], result) => first.turns.at(-1) ?? result.turns;

function citation(evidence, go) {
  return evidence.length > 0 && h(".citation.notice", h("h4", t("Evidence for the finding")), h("ul", evidence.map((item) => evidenceItem({ ...item, habit: null }, go))));
}
