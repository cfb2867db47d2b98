"""Grades every version of an episode's code."""

import os
import threading
from collections.abc import Sequence

from loopgauge.grading.bench import Bench, bench
from loopgauge.grading.lint import lint_code, lint_current
from loopgauge.grading.solution import solution_of
from loopgauge.protocol.execution import Cell, TestResult, Verdict
from loopgauge.protocol.results import Grade, Version
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.model import VISIBLE, Intent, Task

# Grading is all CPU, so more of it at once would only crowd out the episodes still in play.
_slots = threading.BoundedSemaphore(2 * (os.cpu_count() or 1))
_FORESEEABLE = ("NameError", "UnboundLocalError", "SyntaxError", "IndentationError", "TabError")
_FORESEEING = ("F82", "F70", "PLE", "syntax", "invalid-syntax")


def grade(task: Task, trajectory: Trajectory) -> Grade:
    cells = trajectory.cells()
    versions, differs = [], []
    changes = _changes(task, cells)
    for index, source in changes:
        # The last version takes every cell, so nothing that the syntax hides can be missed.
        upto = cells if index == changes[-1][0] else cells[: index + 1]
        version = Version(turn=cells[index].turn, source=source)
        if task.checks:
            with _slots, bench(task, trajectory.seed, trajectory.sandbox) as tested:
                differs = tested.replay(upto)
                version = _check(task, trajectory.intent, tested, version)
        versions.append(version)
    linted = any(turn.lint for turn in trajectory.turns)
    return Grade(
        versions=tuple(versions),
        replay_differs=tuple(differs),
        final_lint=lint_current(cells, task.entry_points) if linted else (),
        lint_would_catch=_foreseeable_crashes(task, trajectory),
    )


def run_visible(task: Task, trajectory: Trajectory) -> tuple[TestResult, ...]:
    """Run on a replay, as grading will, so the tests leave the agent's own kernel untouched."""
    # Once the user has resolved a conflict, a test that was one side of it follows the resolution.
    settled = {n for n in task.conflicts if trajectory.reveal or n in trajectory.uncovered()}
    tests = [
        test.model_copy(update={"expected": None}) if test.constraint in settled else test
        for test in task.visible_tests
    ]
    with _slots, bench(task, trajectory.seed, trajectory.sandbox) as tested:
        tested.replay(trajectory.cells())
        return tuple(tested.test(test, trajectory.intent) for test in tests)


def _changes(task: Task, cells: Sequence[Cell]) -> list[tuple[int, str]]:
    """The index of each cell that changed the solution, with the solution's source after it."""
    found, before = [], solution_of([], ()).fingerprint
    for index in range(len(cells)):
        solution = solution_of(cells[: index + 1], task.entry_points)
        if solution.fingerprint != before:
            found.append((index, solution.source))
            before = solution.fingerprint
    return found or ([(len(cells) - 1, "")] if cells else [])


def _check(task: Task, intent: Intent, tested: Bench, version: Version) -> Version:
    checks = {}
    # A visible test that is one side of a conflict may be the side that the user gives up.
    tests = [test for test in task.visible_tests if test.constraint not in task.conflicts]
    if tests and task.grade_visible_tests:
        failed = next((r for test in tests if not (r := tested.test(test, intent)).passed), None)
        detail = f"{failed.call}: expected {failed.expected}, got {failed.actual}" if failed else ""
        checks[VISIBLE] = Verdict(passed=not failed, detail=detail)
    checks |= {name: tested.check(name, intent) for name in task.checks}
    follows = {}
    for name, constraint in task.constraints.items():
        if not checks[name].passed and not checks[name].detail.startswith("the code "):
            others = (reading for reading in constraint.readings if reading != intent[name])
            for reading in others:
                if tested.check(name, intent | {name: reading}).passed:
                    follows[name] = reading
                    break
    return version.model_copy(update={"checks": checks, "follows": follows})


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
