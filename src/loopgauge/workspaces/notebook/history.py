"""The versions in a notebook's cells, and what the cells show of how the agent worked."""

import functools
import itertools
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from loopgauge.protocol.execution import Cell, CellResult, KernelState, LintFinding, cell_name
from loopgauge.protocol.facts import NO_CODE, Checking, Code, Facts, Sighting, Step, SuiteRun
from loopgauge.protocol.results import Grade, Version
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.sandbox.kernel import CELL_SECONDS, Kernel
from loopgauge.support.python import DEFINITIONS
from loopgauge.tasks.model import Task
from loopgauge.workspaces.base import Candidate, Loaded
from loopgauge.workspaces.calls import exercises, starts_unittest
from loopgauge.workspaces.linter import foreseeable, foresees
from loopgauge.workspaces.notebook.failures import Seen, failures
from loopgauge.workspaces.notebook.lint import lint_code, lint_current
from loopgauge.workspaces.notebook.replaced import without_replaced
from loopgauge.workspaces.notebook.solution import (
    Solution,
    cells_of,
    may_show,
    solution_of,
    statements,
)


@dataclass(frozen=True)
class Replay:
    """Loads a version by running its cells again."""

    cells: Sequence[Cell]
    files: Mapping[str, str]
    module: str = "__main__"

    @property
    def key(self) -> Hashable:
        return tuple(cell.turn for cell in self.cells)

    def load(self, kernel: Kernel) -> Loaded:
        ran = (
            (c, kernel.run(c.name, c.code, CELL_SECONDS, shown=may_show(c.turn, c.code)))
            for c in self.cells
        )
        return Loaded(tuple(c.turn for c, again in ran if _ending(again) != _ending(c.result)))


def _ending(result: CellResult) -> tuple[object, ...]:
    crash = result.crash
    return (result.stop, crash and (crash.type, crash.frames[:1]))


class _Identity(NamedTuple):
    first_turn: int  # of a version with the same code
    unseen: dict[str, str]  # the sources that made it, where the syntax did not tell
    defined: bool


class NotebookHistory:
    def __init__(self, task: Task, played: Trajectory) -> None:
        self._task, self._played = task, played
        self._solutions: dict[int, Solution] = {}

    @functools.cached_property
    def _sources(self) -> dict[str, str]:
        cells = filter(None, (self._played.starter, *(turn.cell for turn in self._played.turns)))
        return {cell.name: cell.code for cell in cells}

    @functools.cached_property
    def _cells(self) -> list[list[Cell]]:
        """For each turn, the cells that still matter. Each is worked out from the one before."""
        found = [cells_of(self._played, 0)]
        for turn in self._played.turns:
            if turn.cell and not turn.cell.result.stop:
                found.append(without_replaced([*(() if turn.by_person else found[-1]), turn.cell]))
            else:
                found.append(found[-1])
        return found

    def _solution(self, turn: int) -> Solution:
        if turn not in self._solutions:
            self._solutions[turn] = solution_of(self._cells[turn], self._task.entry_points)
        return self._solutions[turn]

    def _state(self, turn: int) -> KernelState | None:
        return self._cells[turn][-1].result.state if self._cells[turn] else None

    def candidates(self) -> list[Candidate]:
        """A cell makes a version if the syntax says so, or if the kernel's state does."""
        found, syntax, before = [], Solution(()).fingerprint, None
        for turn in (0, *(turn.number for turn in self._played.turns if turn.cell)):
            solution, state = self._solution(turn), self._state(turn)
            if solution.fingerprint != syntax:
                found.append(Candidate(Version(turn=turn, source=_text(solution.source, state))))
            elif state and (state != before or not state.data) and self._defines(state):
                cell = self._cells[turn][-1]
                # The same definition in another cell may compile otherwise.
                restated = any(statement.turn == turn for statement in solution.statements)
                sure = not (found and before) or (state.code != before.code and not restated)
                source = _text(f"{solution.source}\n\n{cell.code}".lstrip("\n"), state)
                if cell.turn == turn and (sure or self._task.checks):
                    found.append(Candidate(Version(turn=turn, source=source), doubtful=not sure))
            syntax, before = solution.fingerprint, state
        last = cells_of(self._played)[-1:]
        return found or [Candidate(Version(turn=cell.turn, source="")) for cell in last]

    def _defines(self, state: KernelState) -> bool:
        names = self._task.entry_points
        return len(state.missing) < len(names) if names else bool(state.code)

    def program(self, turn: int | None = None) -> Replay:
        cells = without_replaced(cells_of(self._played)) if turn is None else self._cells[turn]
        return Replay(cells, self._task.library)

    def final_lint(self) -> tuple[LintFinding, ...]:
        return lint_current(cells_of(self._played), self._task.entry_points)

    def foreseeable_crashes(self) -> tuple[int, ...]:
        turns = []
        for turn in self._played.turns:
            own = turn.cell.result.crash if turn.cell else None
            if crashes := foreseeable([*(test.crash for test in turn.tests or ()), own]):
                earlier = cells_of(self._played, turn.number - 1)
                findings = lint_current(earlier, self._task.entry_points)
                if turn.cell:
                    findings += lint_code(turn.cell.code, turn.number, earlier)
                if foresees(findings, crashes):
                    turns.append(turn.number)
        return tuple(turns)

    def facts(self, grade: Grade) -> Facts:
        versions, turns = grade.versions, self._played.turns
        identities = dict(self._identities(versions))
        fault = self._task.fault

        def seen(turn: int) -> Seen:
            version = grade.version_at(turn)
            code = self._code(turn, identities[version.turn]) if version else NO_CODE
            return Seen(self._solution(turn), code, version)

        return Facts(
            grade=grade,
            code={turn: self._code(turn, identity) for turn, identity in identities.items()},
            steps={b.turn: Step(a.source, b.source) for a, b in itertools.pairwise(versions)},
            final_source=versions[-1].source if versions else "",
            fault=frozenset((cell_name(0), line) for line in (fault.lines if fault else ())),
            failures=tuple(failures(self._task, self._played, seen)),
            tested=self._tested(versions[-1].turn) if versions else None,
            checking=self._checking(grade, identities),
            doc_reads=tuple(t.number for t in turns if t.action and t.action.action == "read_docs"),
            last_written=max((cell.turn for cell in cells_of(self._played)), default=0),
        )

    def _identities(self, versions: Sequence[Version]) -> Iterator[tuple[int, _Identity]]:
        """Versions are the same code if their syntax is, or if they leave the same state."""
        first_with: dict[Hashable, int] = {}
        syntax = Solution(()).fingerprint
        for version in versions:
            solution, state = self._solution(version.turn), self._state(version.turn)
            unseen = dict(state.files) if state else {}
            marks: list[Hashable] = [(state.code, state.data)] if state and state.data else []
            if solution.fingerprint != syntax:
                passing = frozenset(name for name, v in version.checks.items() if v.passed)
                marks.append((solution.fingerprint, tuple(unseen.items()), passing))
            elif version.source and not unseen:
                unseen = {cell_name(version.turn): self._sources[cell_name(version.turn)]}
            same = min((first_with[m] for m in marks if m in first_with), default=version.turn)
            first_with = dict.fromkeys(marks, same) | first_with
            yield version.turn, _Identity(same, unseen, bool(version.source))
            syntax = solution.fingerprint

    def _code(self, turn: int, identity: _Identity) -> Code:
        """At any turn: a later cell may have run the same statements again."""
        lines = self._solution(turn).lines | {**Code(identity.unseen, None).lines}
        names = {name for name, _ in lines} - identity.unseen.keys()
        sources = {name: self._sources[name] for name in names} | identity.unseen
        return Code(sources, identity.first_turn, identity.defined, lines)

    def _names(self, turn: int) -> set[str]:
        """What the solution defines. To call a helper of it is to run it too."""
        found = self._solution(turn).statements
        own = {n for s in found if isinstance(s.node, DEFINITIONS) for n in s.binds}
        return {*self._task.entry_points, *own}

    def _tested(self, final: int) -> int | None:
        later, names = self._played.turns[max(final - 1, 0) :], self._names(final)
        return next((t.number for t in later if t.tests or self._calls(t, names, final)), None)

    def reproduced(self, grade: Grade) -> Sighting:
        turns, identities = self._played.turns, dict(self._identities(grade.versions))
        edited = next((turn for turn, same in identities.items() if same.first_turn), len(turns))
        tried = (
            turn.number
            for turn in turns[:edited]
            if any(not test.passed for test in turn.tests or ())
            or (turn.number not in grade.idle_probes and self._calls(turn, self._names(0), 0))
        )
        return Sighting(next(tried, None))

    def _checking(self, grade: Grade, identities: Mapping[int, _Identity]) -> Checking:
        turns, versions = self._played.turns, grade.versions
        if not versions:
            return Checking()
        final = identities[versions[-1].turn].first_turn
        runs = tuple(
            SuiteRun(turn.number, passed := sum(t.passed for t in tests), len(tests) - passed)
            for turn in turns
            if (tests := turn.tests)
            and (version := grade.version_at(turn.number))
            and identities[version.turn].first_turn == final
        )
        has_tests = self._task.visible_tests and "run_tests" in self._task.actions
        existing = Sighting(runs[0].turn if runs else None) if has_tests else None
        return Checking(self.reproduced(grade), existing, runs)

    def _calls(self, turn: Turn, names: set[str], version: int) -> bool:
        """Whether a cell ran that version, itself or through a test function."""
        if not (turn.cell and turn.action and turn.action.action == "run_code"):
            return False
        cells = cells_of(self._played, turn.number)
        reach = set(names)
        for statement in (s for cell in cells for s in statements(cell.turn, cell.code)):
            if statement.turn == turn.number:
                if statement.binds & names:
                    if not version:
                        return False  # what follows runs the edited code
                elif exercises(statement.node, reach) or (
                    reach != names and starts_unittest(statement.node)
                ):
                    return True
            if statement.uses & reach:
                reach |= statement.binds
        return False


def _text(source: str, state: KernelState | None) -> str:
    """After the modules that the agent wrote and the solution imports."""
    files = state.files.items() if state else ()
    return "".join(f"# {name}\n{text.rstrip()}\n\n\n" for name, text in files) + source


def is_new_version(task: Task, played: Trajectory) -> bool:
    """Whether the syntax shows that the last cell changed the solution."""
    cells = cells_of(played)
    earlier = without_replaced(cells[:-1])
    before, after = (solution_of(c, task.entry_points) for c in (earlier, earlier + cells[-1:]))
    return before.fingerprint != after.fingerprint
