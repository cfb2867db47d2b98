"""A repository task's pytest checks: its hidden tests, and the repository's own.

The reference's run says which tests there are, so a version can neither drop nor skip one.
"""

import functools
import posixpath
import re
from collections import OrderedDict, defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from loopgauge.grading.pytest_runs import PytestRun, covers, run_pytest
from loopgauge.protocol.errors import TaskError
from loopgauge.protocol.execution import Verdict
from loopgauge.protocol.trees import Tree, laid_over, tree_digest
from loopgauge.tasks.model import VISIBLE, Intent, Task
from loopgauge.tasks.overlays import solution_of, start_of, touched_by, with_hidden
from loopgauge.tasks.roles import TestFiles, is_test_file, is_test_setting, shadows_pytest
from loopgauge.workspaces.repository.environment import Environment

_SLOWER = 10  # times what the reference took in all, which any one test may take


class Group(NamedTuple):
    """Tests that run in one process."""

    arguments: tuple[str, ...]
    reference: PytestRun


class HiddenTests:
    """Under one intent."""

    def __init__(self, task: Task, environment: Environment, intent: Intent) -> None:
        self._task, self._environment = task, environment
        own, start = with_hidden(task, intent), start_of(task)
        self._hidden = touched_by(task, "hidden")
        self._tests, self._start = TestFiles(own), start
        self._is_ours = functools.cache(self._decide_if_ours)
        self._own = {path: file for path, file in own.items() if self._is_ours(path)}
        files = {path for path in self._hidden if path in own and path.endswith(".py")}
        named = {name.partition("::")[0] for name in task.hidden_tests.checks}
        plain = {path for path in files if not re.search(r"(conftest|__init__)\.py$", path)}
        self._files = sorted(named & own.keys() or set(filter(is_test_file, files)) or plain)
        self._at_start: dict[str, Verdict] = {}
        reference = self.graded(solution_of(task, intent))
        self._start_key, self._reference_key = map(tree_digest, (self.graded(start), reference))
        self.groups = self._run_reference(reference)

    def _decide_if_ours(self, path: str) -> bool:
        """Tests, and whatever decides how they run, are the task's and never the agent's."""
        new_startup = shadows_pytest(path) and not self._is_project(path)
        return path in self._hidden or path in self._tests or is_test_setting(path) or new_startup

    def _is_project(self, path: str) -> bool:
        top = re.match(r"(?:src/)?\w+", path)
        return bool(top and {f"{top[0]}.py", f"{top[0]}/__init__.py"} & self._start.keys())

    def graded(self, tree: Tree) -> Tree:
        """A version as the tests find it."""
        return laid_over({p: f for p, f in tree.items() if not self._is_ours(p)}, self._own)

    def _run_reference(self, tree: Tree) -> list[Group]:
        groups, apart = [], self._files
        if self._task.grade_visible_tests:
            # Pytest cannot import two test files of one name, unless they are in packages.
            taken = {posixpath.basename(path) for path in self._start}
            new = (path for path in self._files if path not in self._start)
            clashing = [path for path in new if posixpath.basename(path) in taken]
            left_out = [name for name in self._task.hidden_tests.left_out if "::" not in name]
            ignored = tuple(f"--ignore={path}" for path in (*clashing, *left_out))
            groups.append(Group(ignored, run_pytest(self._environment, tree, ignored)))
            found = {test.partition("::")[0] for test in groups[0].reference.outcomes}
            apart = [path for path in self._files if path not in found]
        if apart:
            groups.append(Group(tuple(apart), run_pytest(self._environment, tree, apart)))
        for group in groups:
            if group.reference.timed_out or "started" in group.reference.outcomes.values():
                raise self._broken(f"with the reference, {group.reference.problem}")
        return groups

    @functools.cached_property
    def checks(self) -> dict[str, list[str]]:
        """The tests of each check."""
        settings, own, others = self._task.hidden_tests, [], []
        for group in self.groups:
            for test, outcome in group.reference.outcomes.items():
                if any(covers(name, test) for name in settings.left_out):
                    continue
                if any(covers(n, test) or covers(test, n) for n in settings.checks or self._files):
                    if outcome == "failed":
                        raise self._broken(
                            f"the reference fails {group.reference.verdict(test).detail}"
                        )
                    own += [test] * (outcome == "passed")
                elif outcome == "passed" and self._task.grade_visible_tests:
                    others.append(test)
        for name in settings.checks:
            if not any(covers(name, test) for test in own):
                raise self._broken(f"the reference passes no test {name}. {self._problem()}")
        if self._hidden and not own:
            raise self._broken(f"the reference passes no test in hidden/. {self._problem()}")
        return ({VISIBLE: others} if others else {}) | _by_check(own, self._task.constraints)

    def _problem(self) -> str:
        return self.groups[-1].reference.problem if self.groups else ""

    def _broken(self, what: str) -> TaskError:
        return TaskError(f"Task {self._task.task_id} is broken: {what}".strip())

    def outcomes(self, tree: Tree | None = None, only: Container[str] = ()) -> dict[str, str]:
        """Of every test, or `only` some: on a version, or else as they were for the reference."""
        found: dict[str, str] = {}
        for group in self.groups:
            if tree is None:
                found |= group.reference.outcomes
            elif tests := [test for test in group.reference.outcomes if not only or test in only]:
                found |= self._run(group, self.graded(tree), tests).outcomes
        return found

    def _run(self, group: Group, tree: Tree, tests: Sequence[str]) -> PytestRun:
        silence = max(self._task.time_limit, _SLOWER * group.reference.seconds)
        return run_pytest(self._environment, tree, group.arguments, tests, silence)

    def excuses(self, test: str) -> bool:
        """Whether a test of the task's fails with right code too."""
        left_out = any(covers(name, test) for name in self._task.hidden_tests.left_out)
        return left_out or any(g.reference.outcomes.get(test) == "failed" for g in self.groups)

    def kept_verdicts(self, tree: Tree, key: str) -> dict[str, Verdict]:
        """Every episode has the start, and so its verdicts are kept. A round of a project is
        tested too often for its reference to run again.
        """
        if self._task.round and key == self._reference_key:
            return dict.fromkeys(self.checks, Verdict(passed=True))
        if key != self._start_key:
            return self.verdicts(tree)
        self._at_start = self._at_start or self.verdicts(tree)
        return self._at_start

    def verdicts(self, tree: Tree, names: Iterable[str] | None = None) -> dict[str, Verdict]:
        """`tree` comes from `graded`."""
        checks = {name: self.checks[name] for name in (self.checks if names is None else names)}
        wanted = {test for tests in checks.values() for test in tests}
        runs: dict[str, PytestRun] = {}
        for group in self.groups:
            if tests := [test for test in group.reference.outcomes if test in wanted]:
                runs |= dict.fromkeys(tests, self._run(group, tree, tests))
        return {name: _together(tests, runs) for name, tests in checks.items()}


def _together(tests: Sequence[str], runs: dict[str, PytestRun]) -> Verdict:
    failed = [test for test in tests if runs[test].outcomes.get(test) != "passed"]
    if not failed:
        return Verdict(passed=True)
    first = runs[failed[0]].verdict(failed[0])
    more = f" (and {len(failed) - 1} more)" if failed[1:] else ""
    return first.model_copy(update={"detail": first.detail[:1500] + more})


def _by_check(tests: Iterable[str], constraints: Iterable[str]) -> dict[str, list[str]]:
    """A test function is a check. `test_ID` and `test_ID__anything` make that of a constraint."""
    checks: dict[str, list[str]] = defaultdict(list)
    owners: dict[str, str] = {VISIBLE: ""}
    for test in tests:
        function = test.partition("[")[0]
        name = re.sub(r"^test_?(?=.)", "", function.rpartition("::")[2])
        if name.partition("__")[0] in constraints:
            name = name.partition("__")[0]
        elif owners.setdefault(name, function) != function:
            name = function
        checks[name].append(test)
    return dict(checks)


_MOST_KEPT = 256
_kept: OrderedDict[object, HiddenTests] = OrderedDict()


def hidden_tests(task: Task, environment: Environment, intent: Intent) -> HiddenTests:
    """The reference runs once for all the episodes that share an intent."""
    held = (intent[name] for name in task.constraints)
    key = (task.content_hash, task.round, environment.folders, *held)
    if (found := _kept.get(key)) is None:
        found = _kept[key] = HiddenTests(task, environment, intent)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
    return found
