"""Verdicts on the versions of a repository, and the agent's own test runs repeated outside."""

import contextlib
from collections.abc import Callable, Hashable, Iterator, Sequence

from loopgauge.grading import pacing
from loopgauge.grading.functions import Verdicts, other_readings
from loopgauge.grading.hidden_tests import HiddenTests, hidden_tests
from loopgauge.grading.own_tests import telling_tests
from loopgauge.grading.pytest_runs import run_pytest
from loopgauge.grading.scenarios import checker_for
from loopgauge.protocol.errors import TaskError
from loopgauge.protocol.execution import Verdict
from loopgauge.protocol.results import Confirmation, Version
from loopgauge.protocol.trees import Tree, tree_digest
from loopgauge.tasks.model import VISIBLE, Intent, Task
from loopgauge.workspaces.repository.environment import environment_of
from loopgauge.workspaces.repository.function_files import test_number
from loopgauge.workspaces.repository.history import PlacedRun, RepositoryHistory

_MOST_REPEATED = 3  # for the same code


class RepositoryChecks:
    def __init__(self, task: Task, sandbox: str | None, intent: Intent, seed: int) -> None:
        self._task, self._intent, self._seed = task, intent, seed
        self._environment = environment_of(task, sandbox)
        self._tested: dict[Hashable, dict[str, Verdict]] = {}
        self._known: dict[str, Verdicts] = {}

    def _tests(self, intent: Intent) -> HiddenTests:
        return hidden_tests(self._task, self._environment, intent)

    def verdicts(self, tree: Tree, *, follows: bool = True) -> Verdicts:
        if (key := tree_digest(tree)) not in self._known:
            with pacing.slot():
                self._known[key] = self._judge(tree, follows)
        return self._known[key]

    def verdict(self, tree: Tree, name: str, *, afresh: bool = False) -> Verdict:
        """Of one check. With `afresh`, nothing that checks.py has seen before is reused."""
        with pacing.slot(), self._checking(tree, afresh) as check:
            known = None if name in self._task.checks else self._pytest(tree).get(name)
            return check(name, self._intent, known)

    def _judge(self, tree: Tree, follows: bool) -> Verdicts:
        task = self._task
        with self._checking(tree) as check:
            tested = self._pytest(tree)
            names = dict.fromkeys([*tested, *task.checks, *task.constraints])
            checks = {name: check(name, self._intent, tested.get(name)) for name in names}
            return Verdicts(
                checks, other_readings(task, self._intent, checks, check) if follows else {}
            )

    @contextlib.contextmanager
    def _checking(self, tree: Tree, afresh: bool = False) -> Iterator[Callable[..., Verdict]]:
        task = self._task
        with contextlib.ExitStack() as held:
            if task.checks:
                opened = checker_for(task, self._environment, tree, self._seed, afresh=afresh)
                checker = held.enter_context(opened)

            def check(name: str, intent: Intent, known: Verdict | None = None) -> Verdict:
                if known is None and task.has_hidden_tests:
                    tests = self._tests(intent)
                    if name in tests.checks:
                        known = tests.verdicts(tests.graded(tree), [name])[name]
                if name in task.checks and (known is None or known.passed):
                    return checker.check(name, intent)
                if known is None:
                    raise TaskError(
                        f"Task {task.task_id} is broken: the constraint `{name}` has no check. "
                        f"Add test_{name} to hidden/, or check_{name} to checks.py."
                    )
                return known

            yield check

    def _pytest(self, tree: Tree) -> dict[str, Verdict]:
        """Versions that differ only in their own tests share a run."""
        tests = self._tests(self._intent)
        graded = tests.graded(tree)
        if (key := tree_digest(graded)) not in self._tested:
            self._tested[key] = tests.kept_verdicts(graded, key)
        return self._tested[key]

    def confirmations(
        self, history: RepositoryHistory, versions: Sequence[Version], last: int
    ) -> Iterator[Confirmation]:
        """Of the runs that could earn a score: one on the final code, one of the existing tests on
        it, and each failing one.
        """
        tries: dict[Hashable, list[Confirmation]] = {}
        existing_held = False
        for placed in filter(history.can_repeat, history.runs):
            code = history.fingerprint(placed.on)
            done = tries.setdefault(code, [])
            version = next((v for v in reversed(versions) if v.turn <= placed.on), None)
            right = version and version.checks and all(v.passed for v in version.checks.values())
            failing = "failed" in placed.run.outcomes.values() and not right
            as_final = code == history.fingerprint(last) and not any(each.holds for each in done)
            as_failure = failing and not any(each.failure for each in done)
            existing = code == history.fingerprint(last) and history.suites.ran_existing(placed.run)
            as_existing = existing and not existing_held
            if (as_final or as_failure or as_existing) and len(done) < _MOST_REPEATED + as_existing:
                done.append(self._repeat(placed, history.trees.at(placed.on)))
                existing_held |= existing and done[-1].holds
                yield done[-1]

    def telling_tests(self, history: RepositoryHistory) -> tuple[str, ...] | None:
        return telling_tests(self._environment, history)

    def _repeat(self, placed: PlacedRun, tree: Tree) -> Confirmation:
        claimed = placed.run.outcomes
        files = [f"./{path}" for path in dict.fromkeys(test.partition("::")[0] for test in claimed)]
        with pacing.slot():
            again = run_pytest(self._environment, tree, files, list(claimed), silence=120).outcomes
        failed = (
            test for test, outcome in claimed.items() if outcome == again.get(test) == "failed"
        )
        failure = next((test for test in failed if not self._excused(test)), None)
        return Confirmation(
            turn=placed.turn,
            run=placed.number,
            holds=all(again.get(test) == outcome for test, outcome in claimed.items()),
            failure=failure,
            visible=bool(failure and self._is_visible(failure)),
        )

    def _excused(self, test: str) -> bool:
        if self._task.workspace:
            return self._task.checkable and self._tests(self._intent).excuses(test)
        number, tests = test_number(test), self._task.visible_tests
        return number is not None and any(
            t.constraint in self._task.conflicts for t in tests[number:][:1]
        )

    def _is_visible(self, test: str) -> bool:
        if not self._task.workspace:
            return test_number(test) is not None
        return self._task.checkable and test in self._tests(self._intent).checks.get(VISIBLE, ())
