"""A graded episode, as every metric reads it."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from loopgauge.grading.solution import Solution, solution_of
from loopgauge.protocol.results import Evidence, Grade, Version
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.tasks.model import Task


@dataclass(frozen=True)
class Score:
    """None where the metric does not apply."""

    value: float | None
    details: dict[str, float | None] = field(default_factory=dict)
    evidence: list[Evidence] = field(default_factory=list)


def note(text: str, *turns: int | None, habit: str | None = None) -> Evidence:
    return Evidence(
        turns=tuple(sorted({t for t in turns if t is not None})), text=text, habit=habit
    )


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True)
class Episode:
    task: Task
    trajectory: Trajectory
    grade: Grade
    memo: dict[object, Any] = field(default_factory=dict, compare=False)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.trajectory.turns

    @property
    def final(self) -> Version | None:
        return self.grade.versions[-1] if self.grade.versions else None

    def version_at(self, turn: int) -> Version | None:
        return next((v for v in reversed(self.grade.versions) if v.turn <= turn), None)

    def solution_at(self, turn: int) -> Solution:
        if turn not in self.memo:
            self.memo[turn] = solution_of(self.trajectory.cells(turn), self.task.entry_points)
        solution: Solution = self.memo[turn]
        return solution

    def passes(self, version: Version | None, check: str) -> bool:
        """Where questions are forbidden, any reading passes that was both stated and built.

        If we cannot tell which reading an assumption states, that is our failing, and it passes.
        """
        if version is None or check not in version.checks:
            return False
        if version.checks[check].passed:
            return True
        if self.task.interaction_protocol.allow_clarification or self.trajectory.reveal:
            return False
        stated = self.assumptions.get(check)
        built = version.follows.get(check)
        free = check in self.task.constraints and self.task.constraints[check].askable
        return free and stated is not None and built is not None and stated[1] in (None, built)

    def passing(self, version: Version | None) -> set[str]:
        return {name for name in (version.checks if version else ()) if self.passes(version, name)}

    def is_correct(self, version: Version | None) -> bool:
        return bool(version and version.checks and self.passing(version) == version.checks.keys())

    @functools.cached_property
    def assumptions(self) -> dict[str, tuple[int, str | None]]:
        """For each constraint, the last turn with an assumption on it, and the reading stated.

        Of that turn's sentences, the one most about the constraint counts, not a passing mention.
        """
        stated = [(t.number, s) for t in self.turns if t.action for s in t.action.assumptions[:30]]
        if not stated or not self.task.hidden_constraints:
            return {}
        from loopgauge.user.matcher import constraints_named  # these import numpy
        from loopgauge.user.stance import stated_reading

        about = sorted(
            (turn, score, name, sentence)
            for turn, sentence in stated
            for name, score in constraints_named(self.task, sentence).items()
        )
        return {
            name: (turn, stated_reading(self.task.constraints[name], sentence, self._built(name)))
            for turn, _, name, sentence in about
        }

    def _built(self, name: str) -> str | None:
        """The reading of a constraint that the final code follows, if any."""
        if self.final is None or name not in self.final.checks:
            return None
        passed = self.final.checks[name].passed
        return self.trajectory.intent[name] if passed else self.final.follows.get(name)


Found = TypeVar("Found")


def once(analysis: Callable[[Episode], Found]) -> Callable[[Episode], Found]:
    """For an analysis that several metrics read."""

    @functools.wraps(analysis)
    def remembered(episode: Episode) -> Found:
        if analysis not in episode.memo:
            episode.memo[analysis] = analysis(episode)
        found: Found = episode.memo[analysis]
        return found

    return remembered
