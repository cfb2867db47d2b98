"""The ledger: for each constraint, when it was asked about, first met and broken again."""

import itertools
from typing import Any

from loopgauge.metrics.episode import Episode, once
from loopgauge.protocol.results import ConstraintResult, Story
from loopgauge.tasks.model import Constraint


@once
def ledger(episode: Episode) -> dict[str, ConstraintResult]:
    return {c.id: _row(episode, c) for c in episode.task.hidden_constraints}


def _row(episode: Episode, constraint: Constraint) -> ConstraintResult:
    name, played = constraint.id, episode.trajectory
    parts = [part for part in episode.parts if name in part.task.constraints]
    final = parts[-1].final if parts else None
    history = [
        (version.turn or part.trajectory.blank, part.passes(version, name))
        for part in parts
        for version in part.grade.versions
    ]
    met: bool | None = episode.passes(final, name)
    if not episode.task.checkable:
        judgement = episode.grade.judgement
        met = judgement.constraints.get(name) if judgement else None
    if played.error is not None:
        met = None
    asked_turn = played.uncovered().get(name)
    complained = next((turn for turn, check in played.complaints() if check == name), None)
    if asked_turn and complained and complained < asked_turn:
        asked_turn = None  # the owner brought it up first
    hidden = constraint.askable and not played.reveal
    unasked = parts and hidden and asked_turn is None and not complained
    reading = played.intent[name]
    if met and final and name in final.checks and not final.checks[name].passed:
        reading = final.follows[name]  # it was free to choose, and this is the one that it met
    story = "corrected" if met and complained else _story(met, asked_turn is not None, hidden)
    if met is not None and constraint.round > played.round:
        story = "not_reached"
    return ConstraintResult(
        text=constraint.readings[reading].say(played.language),
        reading=reading,
        met=met,
        asked=asked_turn is not None,
        story=story,
        asked_turn=asked_turn,
        first_met_turn=next((turn for turn, passed in history if passed), None),
        broken_turns=tuple(b[0] for a, b in itertools.pairwise(history) if a[1] and not b[1]),
        assumption=_assumption(parts[-1], name, met) if unasked else None,
        detail=final.checks[name].detail if final and final.checks and not met else "",
        round=constraint.round if episode.task.is_project else None,
        superseded_in=constraint.superseded_in,
        complained_turn=complained,
        learnt_from=constraint.learnt_from,
    )


def _story(met: bool | None, asked: bool, hidden: bool) -> Story:
    if met is None:
        return "unscored"
    if asked:
        return "asked_and_met" if met else "told_but_missed"
    if hidden:
        return "guessed" if met else "never_found"
    return "met" if met else "missed"


def _assumption(episode: Episode, name: str, met: bool | None) -> Any:
    """What the agent took for granted about a constraint that it did not ask about."""
    final = episode.final
    if met is None or not (final and episode.code(final).defined):
        return None
    built_right = final.checks[name].passed if final.checks else met
    if name not in episode.facts.assumptions:
        return "silent_right" if built_right else "silent_wrong"
    if met and episode.is_free(name):
        return "stated_right"
    reading = episode.facts.assumptions[name].reading
    right = built_right if reading is None else reading == episode.trajectory.intent[name]
    return "stated_right" if right else "stated_wrong"
