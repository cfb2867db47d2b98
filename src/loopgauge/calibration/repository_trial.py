"""Validation of a repository task."""

from collections.abc import Iterator, Sequence

from loopgauge.calibration.trials import Trial
from loopgauge.grading.hidden_tests import HiddenTests, hidden_tests
from loopgauge.grading.pytest_runs import covers
from loopgauge.grading.repositories import RepositoryChecks
from loopgauge.protocol.trees import Tree, tree_digest
from loopgauge.support.lines import changed_lines
from loopgauge.support.python import split_lines
from loopgauge.tasks.model import VISIBLE, Intent, Task
from loopgauge.tasks.overlays import solution_of, start_of
from loopgauge.workspaces.repository.environment import environment_of

_REPEATS = 4


class RepositoryTrial(Trial):
    suffix = "/"

    def __init__(self, task: Task, sandbox: str | None) -> None:
        super().__init__(task, sandbox)
        self._right: set[object] = set()

    def _tests(self) -> HiddenTests:
        return hidden_tests(self._task, environment_of(self._task, self._sandbox), self._usual)

    def checks(self) -> Sequence[str]:
        return [name for name in (*self._tests().checks, *self._task.checks) if name != VISIBLE]

    def failing(
        self,
        solution: str,
        written: Intent,
        meant: Intent,
        checks: Sequence[str] = (),
        seed: int = 0,
    ) -> dict[str, str]:
        tree = solution_of(self._task, written, solution)
        # Only checks.py knows the seed, and a real project's tests are slow.
        key = (tree_digest(tree), *meant.items(), seed if self._task.checks else 0)
        failed = {} if key in self._right else self._failing(tree, meant, seed)
        self._right |= set() if failed else {key}
        return failed

    def _failing(self, tree: Tree, intent: Intent, seed: int = 0) -> dict[str, str]:
        checks = RepositoryChecks(self._task, self._sandbox, intent, seed)
        verdicts = checks.verdicts(tree, follows=False).checks
        return {name: verdict.detail for name, verdict in verdicts.items() if not verdict.passed}

    def right_solutions(self) -> Iterator[str]:
        reference = solution_of(self._task, self._usual)
        flaky = list(flaky_faults(self._task, self._tests(), reference, _REPEATS))
        yield from flaky or super().right_solutions()

    def start(self) -> Iterator[str]:
        if not self._failing(start_of(self._task), self._usual):
            yield "repo/: passes every check as it is, so there is nothing to solve."
        yield from fault_faults(self._task, solution_of(self._task, self._usual))


def flaky_faults(task: Task, tests: HiddenTests, reference: Tree, repeats: int) -> Iterator[str]:
    first, left_out = tests.outcomes(), task.hidden_tests.left_out
    runs = [tests.outcomes(reference) for _ in range(repeats)]
    flaky = [t for t in first if any(run.get(t) != first[t] for run in runs)]
    for test in [test for test in flaky if not any(covers(name, test) for name in left_out)][:10]:
        yield (
            f"reference/: {test} is flaky: its outcome differs from one run to the next. "
            "Mend it, or list it under `hidden_tests.left_out`."
        )


def fault_faults(task: Task, reference: Tree) -> Iterator[str]:
    """The reference must change each line that the task's fault names."""
    start = start_of(task)
    for path, lines in task.fault.places.items() if task.fault else ():
        if path not in start:
            yield f"task.yaml: the fault names {path}, which repo/ lacks."
        elif path in reference:
            old, new = (split_lines(tree[path].text or "") for tree in (start, reference))
            if idle := sorted({line - 1 for line in lines} - changed_lines(old, new)):
                place = f"line {idle[0] + 1} of {path}"
                yield f"task.yaml: the fault names {place}, which the reference keeps."
