"""Grades every version of an episode's code."""

import contextlib
import os
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from typing import NamedTuple

from loopgauge.grading.bench import Bench, bench
from loopgauge.grading.lint import lint_code, lint_current
from loopgauge.grading.solution import solution_of
from loopgauge.protocol.execution import Cell, TestResult, Verdict
from loopgauge.protocol.results import Grade, Version
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.model import VISIBLE, Intent, Task, VisibleTest

# Grading is all CPU, so more of it at once would only crowd out the episodes still in play.
_slots = threading.BoundedSemaphore(2 * (os.cpu_count() or 1))
_FORESEEABLE = ("NameError", "UnboundLocalError", "SyntaxError", "IndentationError", "TabError")
_FORESEEING = ("F82", "F70", "PLE", "syntax", "invalid-syntax")


class Grader:
    """Tests and grades the code of one episode."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._early: dict[int, Future[_Graded]] = {}  # by the number of cells

    def run_visible(self, trajectory: Trajectory) -> tuple[TestResult, ...]:
        """Run on a replay, as grading will, so the tests leave the agent's own kernel untouched.

        If the code is a new version, that replay then gets the hidden checks too, in the
        background, while the agent thinks.
        """
        task, cells = self._task, trajectory.cells()
        # Once a conflict is resolved, a test that was one side of it follows the resolution.
        settled = {n for n in task.conflicts if trajectory.reveal or n in trajectory.uncovered()}
        tests = [
            test.model_copy(update={"expected": None}) if test.constraint in settled else test
            for test in task.visible_tests
        ]
        with contextlib.ExitStack() as held:
            held.enter_context(_slots)
            tested = held.enter_context(bench(task, trajectory.seed, trajectory.sandbox))
            differs = tested.replay(cells)
            results = tuple(tested.test(test, trajectory.intent) for test in tests)
            is_new = len(cells) not in self._early and _last_cell_changes(task, cells)
            if is_new and task.checks and not task.conflicts and tests == _graded_tests(task):
                future = self._early[len(cells)] = Future()
                arguments = (future, held.pop_all(), trajectory.intent, tested, results, differs)
                threading.Thread(target=self._go_on, args=arguments, daemon=True).start()
        return results

    def _go_on(
        self,
        future: "Future[_Graded]",
        held: contextlib.ExitStack,
        intent: Intent,
        tested: Bench,
        results: Sequence[TestResult],
        differs: list[int],
    ) -> None:
        try:
            with held:
                graded = _Graded(*_check(self._task, intent, tested, results), differs)
        except Exception as error:
            future.set_exception(error)
        else:
            future.set_result(graded)

    def grade(self, trajectory: Trajectory) -> Grade:
        task, cells = self._task, trajectory.cells()
        versions, graded = versions_of(task, trajectory), _Graded({}, {}, [])
        for index, version in enumerate(versions if task.checks else ()):
            # The last version takes every cell, so nothing that the syntax hides can be missed.
            last = index == len(versions) - 1
            graded = self._graded(trajectory, cells if last else trajectory.cells(version.turn))
            verdicts = {"checks": graded.checks, "follows": graded.follows}
            versions[index] = version.model_copy(update=verdicts)
        linted = any(turn.lint for turn in trajectory.turns)
        return Grade(
            versions=tuple(versions),
            replay_differs=tuple(graded.differs),
            final_lint=lint_current(cells, task.entry_points) if linted else (),
            lint_would_catch=_foreseeable_crashes(task, trajectory),
        )

    def _graded(self, trajectory: Trajectory, cells: Sequence[Cell]) -> "_Graded":
        if early := self._early.get(len(cells)):
            return early.result()
        task, intent = self._task, trajectory.intent
        with _slots, bench(task, trajectory.seed, trajectory.sandbox) as tested:
            differs = tested.replay(cells)
            results = [tested.test(test, intent) for test in _graded_tests(task)]
            return _Graded(*_check(task, intent, tested, results), differs)


class _Graded(NamedTuple):
    checks: dict[str, Verdict]
    follows: dict[str, str]
    differs: list[int]


def _graded_tests(task: Task) -> list[VisibleTest]:
    """A visible test that is one side of a conflict may be the side that the user gives up."""
    tests = task.visible_tests if task.grade_visible_tests else ()
    return [test for test in tests if test.constraint not in task.conflicts]


def _last_cell_changes(task: Task, cells: Sequence[Cell]) -> bool:
    before, after = (solution_of(some, task.entry_points) for some in (cells[:-1], cells))
    return before.fingerprint != after.fingerprint


def versions_of(task: Task, trajectory: Trajectory) -> list[Version]:
    """The solution after each turn that changed it, without verdicts."""
    found, before = [], solution_of([], ()).fingerprint
    for number in (0, *(turn.number for turn in trajectory.turns if turn.cell)):
        solution = solution_of(trajectory.cells(number), task.entry_points)
        if solution.fingerprint != before:
            found.append(Version(turn=number, source=solution.source))
            before = solution.fingerprint
    return found or [Version(turn=cell.turn, source="") for cell in trajectory.cells()[-1:]]


def _check(
    task: Task, intent: Intent, tested: Bench, visible: Sequence[TestResult]
) -> tuple[dict[str, Verdict], dict[str, str]]:
    """Each check's verdict, and the other readings that the code follows."""
    checks = {}
    if visible:
        failed = next((result for result in visible if not result.passed), None)
        detail = f"{failed.call}: expected {failed.expected}, got {failed.actual}" if failed else ""
        checks[VISIBLE] = Verdict(passed=not failed, detail=detail)
    checks |= {name: tested.check(name, intent) for name in task.checks}
    follows = {}
    for name, constraint in task.constraints.items():
        if not (checks[name].passed or checks[name].stopped):
            others = (reading for reading in constraint.readings if reading != intent[name])
            for reading in others:
                if tested.check(name, intent | {name: reading}).passed:
                    follows[name] = reading
                    break
    return checks, follows


def _foreseeable_crashes(task: Task, trajectory: Trajectory) -> tuple[int, ...]:
    turns = []
    for turn in trajectory.turns if "run_linter" in task.actions else ():
        crashes = [test.crash for test in turn.tests or () if test.crash]
        if turn.cell and turn.cell.result.crash:
            crashes.append(turn.cell.result.crash)
        lines = {c.frames[-1][1] for c in crashes if c.type in _FORESEEABLE and c.frames}
        if not lines:
            continue
        earlier = trajectory.cells(turn.number - 1)
        findings = lint_current(earlier, task.entry_points)
        if turn.cell:
            findings += lint_code(turn.cell.code, turn.number, earlier)
        unparsed = any("Name" not in c.type and "Local" not in c.type for c in crashes)
        if any(f.code.startswith(_FORESEEING) and (unparsed or f.line in lines) for f in findings):
            turns.append(turn.number)
    return tuple(turns)
