"""What happened in a graded episode, in the same terms for every workspace.

A version is a set of named sources, and a place is (file, line). A cell is a file called
`<turn 3>`. Facts are derived from the trajectory and the grade each time, and are never stored.
"""

import functools
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from loopgauge.protocol.actions import Diagnosis
from loopgauge.protocol.execution import Crash
from loopgauge.protocol.results import Grade

Place = tuple[str, int]


@dataclass(frozen=True)
class Code:
    """The solution in one version: without scratch work, tests and prose."""

    sources: Mapping[str, str]
    fingerprint: Hashable  # equal for code that differs only in layout or comments
    defined: bool = True  # it has what the task asks for, right or wrong
    chosen: Mapping[Place, str] | None = None  # if only some lines of the sources belong to it

    @functools.cached_property
    def lines(self) -> Mapping[Place, str]:
        if self.chosen is not None:
            return self.chosen
        return {
            (name, number): line.removesuffix("\r")
            for name, text in self.sources.items()
            for number, line in enumerate(text.split("\n"), 1)
        }


NO_CODE = Code({}, None, defined=False)


class Step(NamedTuple):
    """The part of the code that a version replaced, and what it put there."""

    old: str
    new: str
    # Where one change may take several turns: the lines that went and came, each with its file.
    removed: Counter[tuple[str, str]] | None = None
    added: Counter[tuple[str, str]] | None = None


@dataclass(frozen=True)
class Failure:
    """The solution failed, and the agent saw it."""

    turn: int
    symptom: str  # an exception's name, WRONG or SLOW
    code: Code
    place: Place | None = None  # where it raised
    crash: Crash | None = None
    constraint: str | None = None  # what the failing visible test shows
    in_tests: bool = False  # in the task's visible tests
    staged: bool = False  # in a stub, or a statement that can do nothing but raise
    misuse: bool = False  # of a library, whose docs would have helped
    before_edit: bool = False  # the same turn went on to change the code
    complaint: str | None = None  # the check of which the owner told it

    @property
    def on(self) -> int:
        """The turn after which the code was as it failed."""
        return self.turn - self.before_edit


class Claim(NamedTuple):
    """What the agent said of a failure, if anything."""

    failure: Failure
    turn: int | None = None
    diagnosis: Diagnosis | None = None
    constraints: frozenset[str] = frozenset()  # those that its words are about
    later: "Claim | None" = None  # what it said once it had changed the code, as in a hand-over


class Assumption(NamedTuple):
    turn: int
    reading: str | None  # None: it states several, or we cannot tell which


class Sighting(NamedTuple):
    """When the agent did something. With neither turn, it never did."""

    turn: int | None = None
    doubtful: int | None = None  # a turn at which it may have


class SuiteRun(NamedTuple):
    turn: int
    passed: int
    failed: int


@dataclass(frozen=True)
class Checking:
    """How the agent checked its work."""

    reproduced: Sighting = field(default_factory=Sighting)  # it tried the code before any edit
    existing_tests: Sighting | None = None  # they ran on the final code; None if there are none
    final_runs: tuple[SuiteRun, ...] = ()  # on the final code, less failures of tests since changed
    left_tests: bool = False  # it added or changed a test file


class LibraryUse(NamedTuple):
    """The solution's first call of the task's library, other than those that it started with."""

    turn: int
    name: str
    read: int | None  # the first turn that showed any of the library's docs


class PassClaim(NamedTuple):
    """A hand-over's statement that the tests pass."""

    turn: int
    words: str
    of_all: bool  # it says all of them, and gives no number


@dataclass(frozen=True)
class Facts:
    grade: Grade = field(default_factory=Grade)
    code: Mapping[int, Code] = field(default_factory=dict)  # by the turn of each version
    steps: Mapping[int, Step] = field(default_factory=dict)  # likewise, but for the first
    final_source: str = ""  # the final code as one text, for a judge; of a repository, a patch
    final_python: str | None = None  # if that is a patch: the definitions that it touches
    fault: frozenset[Place] = frozenset()  # where the task's own bug is, in the first version
    failures: tuple[Failure, ...] = ()  # distinct ones, in order
    tested: int | None = None  # the first turn that ran the final code
    unconfirmed: int | None = None  # a turn that seems to have, but which could not be repeated
    doc_reads: tuple[int, ...] = ()
    checking: Checking = field(default_factory=Checking)
    library_use: LibraryUse | None = None
    pass_claim: PassClaim | None = None
    last_written: int = 0  # the last turn at which the agent wrote any code
    claims: tuple[Claim, ...] = ()
    assumptions: Mapping[str, Assumption] = field(default_factory=dict)  # by constraint
    rounds: tuple["Facts", ...] = ()  # of a project
    # In one round: lines of the solution that the agent wrote earlier, and how many are gone.
    rewritten: tuple[int, int] = (0, 0)

    @functools.cached_property
    def code_changes(self) -> list[int]:
        """The turns whose versions changed the solution, or how it fares: not tests or comments."""
        turns, before = [], None
        for version in self.grade.versions:
            passing = {name for name, verdict in version.checks.items() if verdict.passed}
            if (now := (self.code[version.turn].fingerprint, passing)) != before:
                turns.append(version.turn)
            before = now
        return turns
