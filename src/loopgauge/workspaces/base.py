"""What every workspace offers: to the episode that is played in it, and to grading."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from loopgauge.protocol.actions import Action
from loopgauge.protocol.execution import LintFinding, TestResult, Verdict
from loopgauge.protocol.facts import Facts, Sighting
from loopgauge.protocol.results import Grade, Version
from loopgauge.protocol.trajectory import Ending, Trajectory
from loopgauge.sandbox.kernel import Kernel


@dataclass(frozen=True)
class Effect:
    """What came of an action."""

    text: str
    ok: bool = True
    record: dict[str, Any] = field(default_factory=dict)  # fields of the turn
    ending: Ending | None = None
    choice: int | None = None
    message: str | None = None  # the owner's next one, in a project


class Workspace(Protocol):
    """The live place in which an agent acts. `played` is always the episode before this turn."""

    tier: str

    def begin(self, played: Trajectory) -> dict[str, Any]:
        """Lay out the start, and give the fields of the trajectory that record it."""

    def restore(self, played: Trajectory) -> None:
        """Become what the workspace was after the last turn."""

    def perform(self, action: Action, played: Trajectory) -> Effect:
        """Any action but the user's. For `submit`, only what comes before the hand-over."""

    def snapshot(self, effect: Effect, played: Trajectory) -> Effect:
        """Add to a turn's effect whatever has changed, so that `restore` can bring it back."""

    def close(self) -> None: ...


class Expectation(NamedTuple):
    """What a visible test should come to, as Python."""

    source: str  # empty if it cannot be written down
    raises: bool = False
    imports: tuple[str, ...] = ()
    inexact: bool = False  # it holds floats


class VisibleTests(Protocol):
    """A function task's visible tests need its reference, which no workspace may hold."""

    def run_visible(self, played: Trajectory, kernel: Kernel | None) -> tuple[TestResult, ...]: ...
    def expectations(self, played: Trajectory) -> list[Expectation]: ...


class Loaded(NamedTuple):
    differs: tuple[int, ...] = ()  # turns that ended otherwise than they did live
    broken: Verdict | None = None  # it could not be loaded, and every check fails so


class Program(Protocol):
    """A version of a function task's solution, which a fresh kernel can load."""

    @property
    def key(self) -> Hashable: ...
    @property
    def module(self) -> str: ...
    @property
    def files(self) -> Mapping[str, str]: ...

    def load(self, kernel: Kernel) -> Loaded: ...


class Candidate(NamedTuple):
    version: Version  # without verdicts
    doubtful: bool = False  # it is a version only if it fares otherwise than the one before


class History(Protocol):
    """A workspace as its trajectory recorded it. Nothing here starts a sandbox."""

    def candidates(self) -> list[Candidate]: ...

    def program(self, turn: int | None = None) -> Program:
        """As it was after that turn, or after the last."""

    def final_lint(self) -> tuple[LintFinding, ...]: ...

    def foreseeable_crashes(self) -> tuple[int, ...]:
        """The turns with a crash that the linter would have caught."""

    def reproduced(self, grade: Grade) -> Sighting:
        """When the agent tried the task's own code, before any edit."""

    def facts(self, grade: Grade) -> Facts: ...
