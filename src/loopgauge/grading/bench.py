"""A checker and the code under test, side by side, with the host carrying every message."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from loopgauge.grading import checkers
from loopgauge.grading.harness.tester import FAILED, SECONDS, TIMED
from loopgauge.protocol.errors import TaskError
from loopgauge.protocol.execution import SLOW, WRONG, CellResult, TestResult, Verdict
from loopgauge.sandbox.guest.wire import COMMAND, LINK
from loopgauge.sandbox.kernel import CELL_SECONDS, Kernel, command, parse
from loopgauge.sandbox.tiers import own_faults
from loopgauge.tasks.importers.provisions import provisions
from loopgauge.tasks.model import Intent, Task, VisibleTest
from loopgauge.workspaces.base import Expectation


class Subject(Protocol):
    """The code under test, as the checker reaches it."""

    timed_out: bool  # in the last job

    def begin(self, job: Mapping[str, Any]) -> None: ...
    def answer(self, frame: bytes) -> bytes: ...
    def discard(self) -> None:
        """It hung or crashed, so the next job needs it afresh."""


class Checker:
    """Runs a task's checks on one version of the code."""

    def __init__(self, task: Task, seed: int, subject: Subject, kernel: Kernel) -> None:
        self._task, self._seed, self._subject, self._kernel = task, seed, subject, kernel
        self._introduced = False

    @property
    def timed_out(self) -> bool:
        return self._subject.timed_out

    def check(self, name: str, intent: Intent) -> Verdict:
        found = self._job("check", intent, name=name)
        if found is None or found["suspect"]:
            # The check itself raised or died. Odd values from the solution can do that, and so
            # can a bug in the check: if so, the reference fails it too.
            if self._task.has_solution("reference"):
                own = self._job("check", intent, name=name, reference=True)
                if own is None or own["detail"]:
                    raise self._broken(f"check_{name} fails on the reference: {self._why(own)}")
            return Verdict(passed=False, detail=self._why(found), symptom=WRONG)
        detail, slope = found["detail"], found["slope"]
        symptom = SLOW if self.timed_out or found["slow"] else found["raised"] or WRONG
        return Verdict(
            passed=not detail,
            detail=detail,
            stopped=found["broken"],
            slope=slope,
            symptom=symptom if detail else "",
        )

    def _why(self, found: dict[str, Any] | None) -> str:
        return found["detail"] if found else "the result was too large or too slow to compare"

    def _broken(self, what: str) -> TaskError:
        return TaskError(f"Task {self._task.task_id} is broken: {what}")

    def _job(self, kind: str, intent: Intent, **fields: Any) -> dict[str, Any] | None:
        """The checker's answer; None if it broke a limit before it had one."""
        job = {"job": kind, "intent": intent, "seed": self._seed, **fields}
        if not self._introduced:
            job["task"] = {
                "files": self._task.files,
                "entry_points": self._task.entry_points,
                "repository": bool(self._task.workspace),
            }
        self._subject.begin(job)
        found = self._carry(command("call", "main", job))
        self._introduced = isinstance(found, dict) and not found.get("broken")
        if not self._introduced:
            self._subject.discard()
        if not isinstance(found, dict):
            self._kernel.close()
            return None
        if "fault" in found:
            raise self._broken(str(found["fault"]))
        return found

    @own_faults()
    def _carry(self, frame: bytes) -> Any:
        checker, seconds = self._kernel.process, 4 * self._task.time_limit + 5
        checker.allow(seconds)
        while (reply := checker.exchange(frame)).frame[:1] not in (COMMAND, b""):
            frame = self._subject.answer(reply.frame)
            if self._task.workspace:  # each command has a limit of its own
                checker.allow(seconds)
        return parse(reply)


class _InKernel:
    """A function task's solution, behind the proxy."""

    def __init__(self, kernel: Kernel, seconds: float) -> None:
        self._kernel, self._seconds = kernel, seconds
        self.timed_out = self._allowed = False

    def begin(self, job: Mapping[str, Any]) -> None:
        self.timed_out = self._allowed = False

    def answer(self, frame: bytes) -> bytes:
        solution = self._kernel.process
        if not self._allowed:
            self._allowed = True
            solution.allow(self._seconds)
        timed = frame[:1] == TIMED
        before = solution.cpu() if timed else 0.0
        answer = solution.exchange(LINK + frame[1:])
        if answer.frame[:1] != LINK:
            stop = self._kernel.explain(answer, self._seconds)
            self.timed_out = stop.kind == "time"
            return FAILED + stop.reason.encode()
        return (
            TIMED + SECONDS.pack(solution.cpu() - before) + answer.frame[1:]
            if timed
            else answer.frame
        )

    def discard(self) -> None:
        self._kernel.close()


class Bench(Checker):
    """For a function task, which also has visible tests and examples."""

    def __init__(self, task: Task, seed: int, solution: Kernel, checker: Kernel) -> None:
        super().__init__(task, seed, _InKernel(solution, task.time_limit), checker)
        self.solution = solution

    def load(self, name: str, code: str, seconds: float = CELL_SECONDS) -> CellResult:
        return self.solution.run(name, code, seconds, shown=False)

    def test(self, test: VisibleTest, intent: Intent) -> TestResult:
        found = self._job("visible", intent, call=test.call, expected=test.expected)
        if found is None:
            found = {"expected": test.expected or "?", "actual": self._why(None), "passed": False}
        found.pop("broken", None)
        return TestResult(call=test.call.strip(), timed_out=self.timed_out, **found)

    def example(self, call: str, intent: Intent) -> tuple[str | None, list[str]]:
        """The reference's answer to a call, if it has one, and the constraints that decide it."""
        rivals = [
            (name, "reference.py", intent | {name: reading})
            for name, constraint in self._task.constraints.items()
            for reading in constraint.readings
            if reading != intent[name]
        ]
        for file in self._task.wrong_solutions:
            name = file.partition("-")[0]
            if name in intent and len(self._task.constraints[name].readings) == 1:
                rivals.append((name, f"wrong/{file}.py", intent))
        found = self._job("example", intent, call=call, rivals=rivals)
        return (found["answer"], list(dict.fromkeys(found["differs"]))) if found else (None, [])

    def expectation(self, test: VisibleTest, intent: Intent) -> Expectation:
        found = self._job("literal", intent, call=test.call, expected=test.expected)
        return Expectation(**found) if found else Expectation("")


@contextlib.contextmanager
def bench(
    task: Task,
    seed: int,
    tier: str | None,
    module: str = "__main__",
    files: Mapping[str, str] | None = None,
    kernel: Kernel | None = None,
) -> Iterator[Bench]:
    files = task.library if files is None else files
    kernel = kernel or Kernel(
        tier, files=files, module=module, checkpoints=False, **provisions(task)
    )
    with kernel, checkers.lease(task, kernel.tier) as checker:
        yield Bench(task, seed, kernel, checker)
