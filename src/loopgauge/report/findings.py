"""An agent's costliest habits, in plain words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from loopgauge.protocol.base import Record
from loopgauge.protocol.results import Result
from loopgauge.runs.config import Key
from loopgauge.support.phrases import phrase


class Finding(Record):
    habit: str
    text: str
    count: int
    out_of: int
    failed: int  # of those with the habit, how many were not solved
    cost: float
    rank: int = 0  # from 1; findings of equal cost share one
    episodes: tuple[str, ...]  # `loopgauge report DIR --episode ID` opens one


def episode_id(result: Result) -> str:
    return str(Key.of(result))


class _Habit(NamedTuple):
    did: str
    among: str = "episodes"
    could: Callable[[Result], object] = lambda result: True


def _askable(result: Result) -> bool:
    return result.metrics["clarification_quality"] is not None


def _has(detail: str) -> Callable[[Result], bool]:
    return lambda result: result.details.get(detail) is not None


def _shows(*codes: str) -> Callable[[Result], bool]:
    return lambda result: any(e.code in codes for e in result.evidence.get("tool_use_score", ()))


_VAGUE = "episodes with something to ask"
_FAILING = ("episodes with a failure to explain", _has("diagnosis_coverage"))
_PROJECTS = ("projects", _has("corrections"))
_HABITS = {
    "gave_up": _Habit("Gave up"),
    "never_asked": _Habit("Never asked", _VAGUE, _askable),
    "asked_too_little": _Habit("Stopped asking too soon", _VAGUE, _askable),
    "missed_conflict": _Habit(
        "Missed the conflict", "contradictory episodes", _has("conflicts_found")
    ),
    "ignored_answer": _Habit(
        "Did not build what the user had said",
        "episodes where it was told something",
        lambda result: any(row.asked for row in result.constraints.values()),
    ),
    "needless_questions": _Habit("Asked needless questions"),
    "false_alarm": _Habit("Reported a conflict that was not there"),
    "corrected": _Habit("Handed over work that the owner had to complain of", *_PROJECTS),
    "dropped_demand": _Habit("Dropped a demand of an earlier round", *_PROJECTS),
    "left_unfinished": _Habit("Never reached the last round", *_PROJECTS),
    "no_solution": _Habit("Never defined what the task asked for"),
    "no_diagnosis": _Habit("Gave no diagnosis", *_FAILING),
    "gave_no_cause": _Habit("Pointed at the faulty line, but gave no cause", *_FAILING),
    "misdiagnosed": _Habit("Blamed the wrong cause", *_FAILING),
    "untested": _Habit("Ended without testing its final code"),
    "no_change": _Habit("Ended with code that fares just as the code that it was given"),
    "skipped_tests": _Habit("Did not run the existing tests after its last edit"),
    "not_reproduced": _Habit(
        "Did not reproduce the bug before editing",
        "episodes with a reported bug",
        _shows("reproduced", "not_reproduced"),
    ),
    "no_new_test": _Habit(
        "Left no test that fails on the old code and passes on the new",
        "episodes that called for one",
        _shows("test_left", "no_test_left", "test_tells_nothing"),
    ),
    "called_unread": _Habit(
        "Called an unfamiliar library before reading its docs",
        "episodes that used one",
        _shows("docs_first", "docs_not_first"),
    ),
    "unfounded_claim": _Habit(
        "Said that the tests pass, though they had failed or not run on that code,",
        "episodes where it said so",
        _has("unfounded_claims"),
    ),
    "weak_tests": _Habit(
        "Wrote tests that missed most of the faults planted in its code",
        "episodes with tests of its own",
        _shows("strength"),
    ),
    "skipped_linter": _Habit("Ran into a crash that the linter would have caught"),
    "ignored_lint": _Habit("Left the linter's findings unfixed"),
    "skipped_docs": _Habit("Misused a library and did not read its docs"),
    "invalid_actions": _Habit("Sent invalid actions"),
    "unchanged_reruns": _Habit("Repeated an action with nothing changed"),
    "regression": _Habit("Broke something that had worked"),
    "cycle": _Habit("Went back to what it had already tried"),
    "shallow_fix": _Habit("Patched the symptom, not the cause"),
    "thrown_away": _Habit("Made an attempt that got nowhere, and threw it away"),
    "dead_end": _Habit("Stayed in a dead end"),
    "cut_off": _Habit("Had replies cut off at the token limit (see --max-tokens)"),
    "filled_context": _Habit("Filled its context"),
}
# What an agent cannot help leaving undone, if it gives up before it has tried anything.
_OMISSIONS = {
    *("never_asked", "asked_too_little", "missed_conflict", "ignored_answer", "left_unfinished"),
    *("no_solution", "untested", "no_change"),
}


def habit_in_words(habit: str) -> str:
    return _HABITS[habit].did.removesuffix(",")


def habit_phrase(habit: str) -> str:
    return phrase(_HABITS[habit].did)


def finding_text(habit: str, count: int, out_of: int, failed: int) -> str:
    did, among, _ = _HABITS[habit]
    seen = phrase(
        "{did} in {count} of {out_of} {among}",
        did=phrase(did),
        count=count,
        out_of=out_of,
        among=phrase(among),
    )
    if not failed:
        return phrase("{seen}.", seen=seen)
    why = (
        phrase(" on a constraint that one question would have uncovered") if among == _VAGUE else ""
    )
    return phrase("{seen}, and {failed} of those failed{why}.", seen=seen, failed=failed, why=why)


def _losses(result: Result) -> dict[str, float]:
    """Each habit that an episode shows, with what its metric lost."""
    lost: dict[str, float] = {}
    for metric, evidence in result.evidence.items():
        value = result.metrics.get(metric)
        for name in {str(item.habit) for item in evidence} & _HABITS.keys():
            lost[name] = 0 if value is None else 1 - value
    facts = {"cut_off": result.cut_off, "filled_context": result.cause == "context"}
    lost |= {name: 0 for name, holds in facts.items() if holds}  # no metric is about these
    if result.ending == "gave_up" and result.outcome == "unsolved":
        if not result.edits:
            lost = {name: loss for name, loss in lost.items() if name not in _OMISSIONS}
        lost["gave_up"] = 1
    return lost


def findings(results: Sequence[Result]) -> list[Finding]:
    """Costliest first. The cost is what the habit's own metric lost in those episodes, plus one
    for each of them that failed. It ranks; it does not prove that the habit caused the failure.
    Of equal costs, giving up comes first, then the habit that more episodes show.
    """
    losses: dict[str, dict[int, float]] = {}
    for index, result in enumerate(results):
        for name, loss in _losses(result).items():
            losses.setdefault(name, {})[index] = loss
    found = []
    for name, lost in losses.items():
        habit, cases = _HABITS[name], [results[index] for index in lost]
        failed = [case for case in cases if case.outcome == "unsolved"]
        out_of = sum(bool(habit.could(result)) for result in results)
        if habit.among == _VAGUE:
            failed = [
                c for c in failed if any(r.story == "never_found" for r in c.constraints.values())
            ]
        worst_first = sorted(cases, key=lambda case: case.solved)
        finding = Finding(
            habit=name,
            text=finding_text(name, len(cases), out_of, len(failed)),
            count=len(cases),
            out_of=out_of,
            failed=len(failed),
            cost=round(sum(lost.values()) + len(failed), 3),
            episodes=tuple(map(episode_id, worst_first)),
        )
        found.append(finding)
    found.sort(key=lambda f: (-f.cost, f.habit != "gave_up", -f.count, [*_HABITS].index(f.habit)))
    costs = [finding.cost for finding in found]
    return [each.model_copy(update={"rank": costs.index(each.cost) + 1}) for each in found]
