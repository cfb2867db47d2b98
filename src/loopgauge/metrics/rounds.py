"""A project's rounds: how each went, and how their scores make the episode's."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from statistics import fmean

from loopgauge.metrics import care
from loopgauge.metrics.correctness import solved, unraised
from loopgauge.metrics.episode import Episode, Score, once, share
from loopgauge.metrics.evidence import note
from loopgauge.metrics.path import SETBACK
from loopgauge.protocol.results import RoundResult
from loopgauge.tasks.rounds import MOST_OF_ONE

# These details add up over the rounds. The others are shares, and are averaged.
_COUNTS = {
    *("invalid_actions", "unchanged_reruns", "versions", "regressions", "cycles", "thrown_away"),
    *("dead_ends", "restarts"),
}


def over_rounds(scorer: Callable[[Episode], Score], episode: Episode) -> Score:
    """Tool use and path are the means of the rounds' own. The other metrics read the whole."""
    combine = _COMBINED.get(scorer.__name__) if episode.rounds else None
    return combine(scorer, episode) if combine else scorer(episode)


@once
def round_results(episode: Episode) -> tuple[RoundResult, ...]:
    if not episode.rounds:
        return ()
    project, language = episode.task, episode.trajectory.language
    kinds = ["opening", *(later.kind for later in project.rounds)]
    messages = [project.description, *(later.message for later in project.rounds)]
    found = [
        RoundResult(number=number, kind=kind, message=message.say(language), state="not_reached")
        for number, (kind, message) in enumerate(zip(kinds, messages, strict=True), 1)
    ]
    judged = [_judged(episode, *pair) for pair in zip(episode.rounds, found, strict=False)]
    return (*judged, *found[len(judged) :])


def _judged(episode: Episode, part: Episode, result: RoundResult) -> RoundResult:
    task, own, last = part.task, part.trajectory, len(part.turns)
    handed = [turn.number for turn in part.turns if turn.hand_over] or [last]

    def unmet(turn: int) -> list[str]:
        version = part.grade.version_at(turn)
        failing = [
            name for name in (version.checks if version else ()) if not part.passes(version, name)
        ]
        return list(dict.fromkeys([*failing, *unraised(task, episode.trajectory, turn)]))

    had = part.passing(part.grade.version_at(0))
    earlier = {name for name, demand in task.demands.items() if demand.round < task.round} & had
    lost = (earlier - part.passing(part.grade.version_at(turn)) for turn in {*handed, last})
    went_on = task.round < episode.trajectory.round or episode.trajectory.ending == "submitted"
    is_empty = own.blank == last
    is_skipped = is_empty and went_on and task.round > 1
    return result.model_copy(
        update={
            "state": "skipped" if is_skipped else "played",
            "first_turn": None if is_empty else own.blank + 1,
            "last_turn": None if is_empty else last,
            "solved": not unmet(last),
            "solved_first": not unmet(handed[0]),
            "corrections": tuple(name for _, name in own.complaints()),
            "failing": tuple(unmet(last)),
            "dropped": tuple(sorted(set[str]().union(*lost))),
            "own_lines": part.facts.rewritten[0],
            "rewritten_lines": part.facts.rewritten[1],
        }
    )


def _played(episode: Episode) -> list[Episode]:
    pairs = zip(episode.rounds, round_results(episode), strict=False)
    return [part for part, result in pairs if result.state == "played"]


@once
def paths(episode: Episode) -> list[Episode]:
    """Each round that was played, less the versions that only the agent's looking put there."""
    found = []
    for part in _played(episode):
        settled = tuple(version for version in part.grade.versions if not version.glimpse)
        grade = part.grade.model_copy(update={"versions": settled})
        found.append(replace(part, facts=replace(part.facts, grade=grade), memo={}))
    return found or [episode]


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _together(scores: list[Score]) -> Score:
    details = {
        name: sum(s.details[name] or 0 for s in scores)
        if name in _COUNTS
        else _mean(s.details[name] for s in scores)
        for name in scores[0].details
    }
    evidence = [item for score in scores for item in score.evidence]
    return Score(_mean(score.value for score in scores), details, evidence)


def _correctness(scorer: Callable[[Episode], Score], episode: Episode) -> Score:
    score, results = scorer(episode), round_results(episode)
    asked, evidence = [each for each in results if each.state != "skipped"], []
    for each in results:
        habit = "left_unfinished" if each.number == episode.trajectory.round + 1 else None
        evidence.append(
            note(
                f"round_{each.outcome}",
                each.last_turn,
                habit=habit,
                round=each.number,
                failing=list(each.failing),
            )
        )
        if dropped := list(each.dropped):
            evidence.append(
                note(
                    "demand_dropped",
                    each.last_turn,
                    habit="dropped_demand",
                    round=each.number,
                    dropped=dropped,
                )
            )
    corrections = len(episode.trajectory.complaints())
    details = {
        "rounds_solved": share(sum(each.solved for each in asked), len(asked)),
        "rounds_solved_first": share(sum(each.solved_first for each in asked), len(asked)),
        "solved_uncorrected": float(bool(solved(episode)) and not corrections),
        "corrections": corrections,
        "demands_dropped": len({name for each in results for name in each.dropped}),
    }
    return Score(score.value, score.details | details, [*evidence, *score.evidence])


def _tool_use(scorer: Callable[[Episode], Score], episode: Episode) -> Score:
    score = _together([scorer(part) for part in _played(episode) or episode.rounds])
    score.details["test_strength"], planted = care.test_strength(episode)
    if score.details["unfounded_claims"]:
        score.details["unfounded_claims"] = 1.0
    return replace(score, evidence=score.evidence + planted)


def _path(scorer: Callable[[Episode], Score], episode: Episode) -> Score:
    """A round that was never reached made no progress, and one whose bug was mended made all."""
    score = _together([_with_complaints_due(episode, p, scorer(p)) for p in paths(episode)])
    results = round_results(episode)
    states = [each.state for each in results]

    def over_all(mean: float | None) -> float:
        return ((mean or 0) * states.count("played") + states.count("skipped")) / len(states)

    changes = [each for each in results if each.kind == "change_of_mind" and each.own_lines]
    details = score.details | {
        "progress": over_all(score.details["progress"]),
        "rewritten": share(
            sum(c.rewritten_lines for c in changes), sum(c.own_lines for c in changes)
        ),
    }
    rewrites = (
        note(
            "rewrote",
            c.first_turn,
            c.last_turn,
            round=c.number,
            lines=c.rewritten_lines,
            own=c.own_lines,
        )
        for c in changes
    )
    return Score(over_all(score.value), details, [*score.evidence, *rewrites])


def _with_complaints_due(episode: Episode, part: Episode, score: Score) -> Score:
    """To stop short of a hand-over, or keep it for the last turn, saves none of its complaints."""
    last, checks = len(part.turns), part.final.checks if part.final else {}
    made = Counter(name for turn, name in episode.trajectory.complaints() if turn <= last)
    failing = (name for name, verdict in checks.items() if not verdict.passed)
    noticed = (n for n in failing if n in part.task.demands and part.task.demands[n].complaint)
    room = part.task.interaction_protocol.max_corrections - len(part.trajectory.complaints())
    if not (score.value and (due := min(room, sum(MOST_OF_ONE - made[n] for n in noticed)))):
        return score
    evidence = [*score.evidence, note("complaints_due", last, count=due)]
    return Score(score.value * SETBACK**due, score.details, evidence)


_COMBINED = {"final_correctness": _correctness, "tool_use_score": _tool_use, "path_quality": _path}
