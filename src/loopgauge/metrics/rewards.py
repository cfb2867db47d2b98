"""The metrics as a reward, for training."""

import math
from collections.abc import Iterator, Mapping

from loopgauge.metrics.diagnosis import of_planted_faults
from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.protocol.results import METRICS, Result

DEFAULT_WEIGHTS: Mapping[str, float] = {
    "final_correctness": 0.6,
    "clarification_quality": 0.2,
    "path_quality": 0.2,
}


def check_weights(weights: Mapping[str, float]) -> None:
    for name, weight in weights.items():
        if name not in METRICS:
            raise InputError(f"There is no metric {name!r}.{did_you_mean(name, METRICS)}")
        if not 0 <= weight < math.inf:
            raise InputError(f"The weight of {name} must be 0 or more, not {weight}.")


def _values(result: Result) -> dict[str, float | None]:
    """Every metric from 0 to 1. Fewer turns score higher, and an unsolved episode scores 0."""
    speed = 1 - (result.turns - 1) / result.max_turns if result.solved else 0.0
    values = result.metrics | {"turns_to_solve": min(speed, 1)}
    if untold := result.details.get("diagnosis_cannot_tell"):  # these earn what silence earns
        values["error_diagnosis_score"] = (values["error_diagnosis_score"] or 0) * (1 - untold)
    if (planted := _planted(result)) is not None:  # no slip of its own makes up for that
        values["error_diagnosis_score"] = min(values["error_diagnosis_score"] or 0, planted)
    if (tools := values["tool_use_score"]) and result.rounds:  # or it would pay to stop early
        states = [each.state for each in result.rounds if each.state != "skipped"]
        values["tool_use_score"] = tools * states.count("played") / len(states)
    return values


def _shares(result: Result, weights: Mapping[str, float] | None) -> dict[str, float]:
    weights = DEFAULT_WEIGHTS if weights is None else weights
    check_weights(weights)
    values = _values(result)
    applying = {name: w for name, w in weights.items() if w and values[name] is not None}
    if result.outcome in ("error", "unscored"):
        return {}
    return {name: weight / sum(applying.values()) for name, weight in applying.items()}


def reward(result: Result, weights: Mapping[str, float] | None = None) -> float | None:
    """The weighted mean, from 0 to 1, of the chosen metrics that apply.

    To explain a fault of its own making earns no more than never making it, since a slip can be
    made on purpose. None if no metric applies, or if the episode is `unscored` or an `error`:
    leave it out of training.
    """
    shares, values = _shares(result, weights), _values(result)
    whole = sum(share * (values[name] or 0) for name, share in shares.items())
    others = {name: share for name, share in shares.items() if name != "error_diagnosis_score"}
    if others and others != shares and _planted(result) is None:
        without = sum(share * (values[name] or 0) for name, share in others.items())
        whole = min(whole, without / sum(others.values()))
    return whole if shares else None


def _planted(result: Result) -> float | None:
    return of_planted_faults(result.evidence.get("error_diagnosis_score", ()))


def step_rewards(result: Result, weights: Mapping[str, float] | None = None) -> list[float] | None:
    """One number for each turn, adding up to `reward`, so that no detour can earn more.

    A turn gets its part of the clarification score for each constraint that it uncovered, and of
    path for the change in checks passing; of correctness too, if the episode was solved. The last
    turn gets what is left.
    """
    whole = reward(result, weights)
    if whole is None or not result.turns:
        return None if whole is None else []
    shares, steps = _shares(result, weights), [0.0] * result.turns
    asked = [row.asked_turn for row in result.constraints.values() if row.asked_turn]
    earned = shares.get("clarification_quality", 0) * (result.metrics["clarification_quality"] or 0)
    for turn in asked:
        steps[turn - 1] += earned / len(asked)
    spans = [(r.first_turn, r.last_turn) for r in result.rounds if r.state == "played"]
    # What was paid and then taken back would be worth more, discounted, the longer it dawdled.
    whole_stake = shares.get("final_correctness", 0) * result.solved + shares.get("path_quality", 0)
    whole_stake /= sum(each.state != "skipped" for each in result.rounds) or 1
    for (first, last), before in zip(
        spans or [(1, result.turns)], _passing_at_start(result), strict=False
    ):
        stake = whole_stake / (1 - before or 1)  # all of it is for the checks that are left to gain
        for edit in (each for each in result.edits if (first or 1) <= each.turn <= (last or 0)):
            now = edit.passing or 0
            steps[edit.turn - 1] += stake * (now - before)
            before = now
    steps[-1] += whole - sum(steps)
    return steps


def _passing_at_start(result: Result) -> Iterator[float]:
    """For each round of a project. What the code passed already is no edit's doing."""
    for item in result.evidence.get("path_quality", ()):
        match item.code, item.fields:
            case "progress", {"start": int(start), "checks": int(checks)}:
                yield start / checks if checks else 0.0
    yield 0.0
