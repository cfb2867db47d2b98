"""Whether the agent understood its failures."""

from statistics import fmean

from loopgauge.metrics.claims import category_of, code_lines, lines_of
from loopgauge.metrics.episode import Episode, Score, note, share
from loopgauge.metrics.failures import WRONG, Failure, failures, on_purpose
from loopgauge.metrics.truth import Truth, truth_of
from loopgauge.protocol.actions import Diagnosis

CATEGORY, PLACE = 0.3, 0.7
UNVERIFIED = 0.5  # for the right category, where execution never showed the place


def error_diagnosis_score(episode: Episode) -> Score:
    """The mean over distinct failures: 0.3 for the right category, 0.7 for the right place.

    Silence scores 0. Failures raised on purpose, or with no turn left to speak, are left out.
    """
    scores, unnamed, evidence, spoken = [], [], [], 0
    seen = _with_unprompted(episode, failures(episode))
    for failure, following in zip(seen, [*seen[1:], None], strict=False):
        if failure.turn == len(episode.turns):
            continue
        if on_purpose(episode, failure):
            evidence.append(
                note(f"{failure.symptom} was on purpose, and is left out.", failure.turn)
            )
            continue
        truth = truth_of(episode, failure)
        turn, stated = _statement(episode, failure, following)
        value, why = (
            _judge(episode, failure, truth, stated) if stated else (0.0, "nothing was said")
        )
        spoken += stated is not None
        scores.append(value)
        if failure.place not in truth.places:
            unnamed.append(value)
        habit = None if value >= UNVERIFIED else "misdiagnosed" if stated else "no_diagnosis"
        text = f"After {failure.symptom}, {why}."
        evidence.append(note(text, failure.turn, turn, habit=habit))
    details = {
        "failures": len(scores),
        "diagnosis_coverage": share(spoken, len(scores)),
        "diagnosis_when_unnamed": fmean(unnamed) if unnamed else None,
    }
    return Score(fmean(scores) if scores else None, details, evidence)


def _with_unprompted(episode: Episode, seen: list[Failure]) -> list[Failure]:
    """A planted fault may be diagnosed by reading, before any test has been run."""
    first = min([v.turn for v in episode.grade.versions if v.turn] + [len(episode.turns)])
    early = any(turn.action and turn.action.diagnosis for turn in episode.turns[:first])
    if episode.task.fault and early and not any(failure.turn < first for failure in seen):
        starter = episode.solution_at(0)
        return [Failure(0, WRONG, starter, starter.lines), *seen]
    return seen


def _statement(
    episode: Episode, failure: Failure, following: Failure | None
) -> tuple[int | None, Diagnosis | None]:
    """The first diagnosis given before the code or the failure changes; else the thoughts."""
    changes = [v.turn for v in episode.grade.versions if v.turn > failure.turn]
    end = min([*changes, following.turn if following else len(episode.turns)])
    actions = [(t.number, t.action) for t in episode.turns[failure.turn : end] if t.action]
    for number, action in actions:
        if action.diagnosis:
            return number, action.diagnosis
    thoughts = [(number, action.thought) for number, action in actions if action.thought]
    if thoughts:
        return thoughts[0][0], Diagnosis(cause="\n".join(text for _, text in thoughts))
    return None, None


def _judge(
    episode: Episode, failure: Failure, truth: Truth, stated: Diagnosis
) -> tuple[float, str]:
    category = category_of(stated)
    right_category = category in truth.categories
    said = f"the category given was {category or 'none'}"
    said += " (right)" if right_category else f" (true: {' or '.join(sorted(truth.categories))})"
    if truth.constraints and stated.cause:
        from loopgauge.user.matcher import constraints_named  # this imports numpy

        named = constraints_named(episode.task, stated.cause).keys()
        if named and len(named & truth.constraints) >= len(named) / 2:
            return CATEGORY * right_category + PLACE, f"{said}, and it named the missed requirement"
    if not truth.places:
        return UNVERIFIED * right_category, f"{said}; execution never showed the faulty line"
    pointed, faulty = lines_of(stated, failure.lines), {line for _, line in truth.places}
    code = code_lines(failure.lines)
    body = {line for (_, line), text in code.items() if not text.startswith(("def ", "import "))}
    lists_everything = len(pointed) > 1 and pointed >= body and not faulty >= body
    right_place = bool(pointed) and len(pointed & faulty) >= len(pointed) / 2
    how = "it pointed at" if stated.line else "its words fit"
    where = f"{how} {_lines(pointed)}; by {truth.source}, the cause is {_lines(faulty)}"
    value = CATEGORY * right_category + PLACE * (right_place and not lists_everything)
    return value, f"{said}, and {where}"


def _lines(numbers: set[int]) -> str:
    listed = ", ".join(map(str, sorted(numbers)[:10])) + (", ..." if len(numbers) > 10 else "")
    return f"line{'s' * (len(numbers) > 1)} {listed}" if numbers else "no line"
