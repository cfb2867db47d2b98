"""Verdicts on the versions of a function task's solution."""

import contextlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future
from typing import NamedTuple

from loopgauge.grading import pacing
from loopgauge.grading.bench import Bench, bench
from loopgauge.protocol.execution import SLOW, WRONG, TestResult, Verdict
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.sandbox.kernel import Kernel
from loopgauge.tasks.model import VISIBLE, Intent, Task, VisibleTest
from loopgauge.workspaces.base import Expectation, Loaded, Program
from loopgauge.workspaces.kinds import history_of
from loopgauge.workspaces.notebook.history import is_new_version


class Verdicts(NamedTuple):
    checks: dict[str, Verdict]
    follows: dict[str, str]  # constraint: the other reading that the code implements
    differs: tuple[int, ...] = ()


class FunctionChecks:
    """Tests and checks the code of one episode."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._known: dict[Hashable, Future[Verdicts] | Verdicts] = {}

    def run_visible(self, played: Trajectory, kernel: Kernel | None) -> tuple[TestResult, ...]:
        """Run on a fresh load, as grading will, so the tests leave the agent's kernel untouched.
        A `kernel` that is given is such a load, and is ended here.

        If the code is a new version, that load then gets the hidden checks too, in the
        background, while the agent thinks.
        """
        task, history = self._task, history_of(self._task, played)
        # Once a conflict is resolved, a test that was one side of it follows the resolution.
        settled = {n for n in task.conflicts if played.reveal or n in played.uncovered()}
        tests = [
            test.model_copy(update={"expected": None}) if test.constraint in settled else test
            for test in task.visible_tests
        ]
        program = history.program()
        with contextlib.ExitStack() as held:
            tested, loaded = held.enter_context(self._loaded(played, program, kernel))
            results = tuple(tested.test(test, played.intent) for test in tests)
            early = task.checks and not task.conflicts and tests == _graded_tests(task)
            if early and program.key not in self._known and is_new_version(task, played):
                kept = held.pop_all()

                def go_on() -> Verdicts:
                    with kept:
                        return _check(task, played.intent, tested, results, loaded)

                self._known[program.key] = pacing.in_background(go_on)
        return results

    def expectations(self, played: Trajectory) -> list[Expectation]:
        if not self._task.visible_tests:
            return []
        with pacing.slot(), bench(self._task, played.seed, played.sandbox) as tested:
            return [tested.expectation(test, played.intent) for test in self._task.visible_tests]

    def verdicts(self, played: Trajectory, program: Program) -> Verdicts:
        if program.key not in self._known:
            task, intent = self._task, played.intent
            with self._loaded(played, program) as (tested, loaded):
                tests = () if loaded.broken else _graded_tests(task)
                results = [tested.test(test, intent) for test in tests]
                self._known[program.key] = _check(task, intent, tested, results, loaded)
        found = self._known[program.key]
        return found if isinstance(found, Verdicts) else found.result()

    @contextlib.contextmanager
    def _loaded(
        self, played: Trajectory, program: Program, kernel: Kernel | None = None
    ) -> Iterator[tuple[Bench, Loaded]]:
        arguments = (played.seed, played.sandbox, program.module, program.files, kernel)
        with pacing.slot(), bench(self._task, *arguments) as tested:
            yield tested, Loaded() if kernel else program.load(tested.solution)


def _graded_tests(task: Task) -> list[VisibleTest]:
    """A visible test that is one side of a conflict may be the side that the user gives up."""
    tests = task.visible_tests if task.grade_visible_tests else ()
    return [test for test in tests if test.constraint not in task.conflicts]


def _check(
    task: Task, intent: Intent, tested: Bench, visible: Sequence[TestResult], loaded: Loaded
) -> Verdicts:
    if loaded.broken:
        names = [VISIBLE] * bool(_graded_tests(task)) + list(task.checks)
        return Verdicts(dict.fromkeys(names, loaded.broken), {})
    checks = {VISIBLE: _of_visible(visible)} if visible else {}
    checks |= {name: tested.check(name, intent) for name in task.checks}
    return Verdicts(checks, other_readings(task, intent, checks, tested.check), loaded.differs)


def _of_visible(results: Sequence[TestResult]) -> Verdict:
    for test in (result for result in results if not result.passed):
        return Verdict(
            passed=False,
            detail=f"{test.call}: expected {test.expected}, got {test.actual}",
            symptom=test.crash.type if test.crash else SLOW if test.timed_out else WRONG,
        )
    return Verdict(passed=True)


def other_readings(
    task: Task, intent: Intent, checks: dict[str, Verdict], check: Callable[[str, Intent], Verdict]
) -> dict[str, str]:
    """For each constraint that the code fails, the reading that it follows instead, if any."""
    follows = {}
    for name, constraint in task.constraints.items():
        if not (checks[name].passed or checks[name].stopped):
            for reading in (other for other in constraint.readings if other != intent[name]):
                if check(name, intent | {name: reading}).passed:
                    follows[name] = reading
                    break
    return follows
