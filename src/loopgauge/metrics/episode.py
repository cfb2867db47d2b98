"""A graded episode, as every metric reads it."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from loopgauge.protocol.facts import NO_CODE, Code, Facts
from loopgauge.protocol.results import Evidence, Grade, Version
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.tasks.model import Task
from loopgauge.tasks.rounds import played_rounds


@dataclass(frozen=True)
class Score:
    """None where the metric does not apply."""

    value: float | None
    details: dict[str, float | None] = field(default_factory=dict)
    evidence: list[Evidence] = field(default_factory=list)


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True)
class Episode:
    task: Task
    trajectory: Trajectory
    facts: Facts
    met_before: frozenset[str] = frozenset()  # the checks that passed as an earlier round began
    memo: dict[object, Any] = field(default_factory=dict, compare=False)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return self.trajectory.turns

    @property
    def grade(self) -> Grade:
        return self.facts.grade

    @property
    def final(self) -> Version | None:
        versions = self.parts[-1].grade.versions
        return versions[-1] if versions else None

    @functools.cached_property
    def rounds(self) -> tuple["Episode", ...]:
        """Of a project: each round that was reached, as an episode of its own."""
        found, parts = [], played_rounds(self.task, self.trajectory)
        met = frozenset[str]()
        for facts, part in zip(self.facts.rounds, parts, strict=False):
            rulings = tuple(each for each in self.grade.rulings if each.round == part.task.round)
            grade = facts.grade.model_copy(update={"rulings": rulings})
            found.append(each := Episode(*part, replace(facts, grade=grade), met))
            met |= each.passing(grade.version_at(0))
        return tuple(found)

    @property
    def parts(self) -> tuple["Episode", ...]:
        return self.rounds or (self,)

    def code(self, version: Version | None) -> Code:
        return self.facts.code[version.turn] if version else NO_CODE

    def is_free(self, check: str) -> bool:
        """Where questions are forbidden, the agent may choose a constraint's reading."""
        if self.task.interaction_protocol.allow_clarification or self.trajectory.reveal:
            return False
        return check in self.task.constraints and self.task.constraints[check].askable

    def passes(self, version: Version | None, check: str) -> bool:
        """A free constraint also passes by the one reading that was both stated and built."""
        if version is None or check not in version.checks:
            return False
        if version.checks[check].passed:
            return True
        stated, built = self.facts.assumptions.get(check), version.follows.get(check)
        return self.is_free(check) and bool(stated and built and stated.reading == built)

    def passing(self, version: Version | None) -> set[str]:
        return {name for name in (version.checks if version else ()) if self.passes(version, name)}

    def is_correct(self, version: Version | None) -> bool:
        return bool(version and version.checks and self.passing(version) == version.checks.keys())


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
