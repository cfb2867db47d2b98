"""Runs a repository task's checks.py: its commands and scenarios run beside the code, in shells."""

import contextlib
import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from loopgauge.grading import checkers
from loopgauge.grading.bench import Checker
from loopgauge.grading.harness.repository_tester import REFERENCE, SCENARIO, SOLUTION
from loopgauge.grading.harness.tester import FAILED
from loopgauge.protocol.errors import TaskError
from loopgauge.protocol.execution import Verdict
from loopgauge.protocol.trees import Tree, laid_over, tree_digest
from loopgauge.sandbox.guest.wire import LINK
from loopgauge.sandbox.kernel import Kernel
from loopgauge.sandbox.shell import Refused, Shell, ShellEnded
from loopgauge.sandbox.tiers import backend
from loopgauge.tasks.model import Intent, Task
from loopgauge.tasks.overlays import solution_of, start_of
from loopgauge.tasks.roles import TestFiles
from loopgauge.workspaces.repository.environment import Environment

_MOST_REMEMBERED, _LARGEST = 8192, 1 << 16
_remembered: OrderedDict[Hashable, bytes] = OrderedDict()
_lock = threading.Lock()


class _Copies:
    """A fresh copy of the solution, and one of the reference, for each check that uses it.

    A project's checks run many times on the same files. There, a copy's answers are remembered
    by its files and by all that it has been sent, and it is started only for something new.
    """

    def __init__(self, task: Task, environment: Environment, tree: Tree) -> None:
        self._task, self._environment, self._tree = task, environment, tree
        self._shells: dict[bytes, Shell] = {}
        self._heard: dict[bytes, Hashable] = {}  # by each copy, in this check
        self._job: Mapping[str, Any] = {}
        self.timed_out = False
        self.live = {SOLUTION, REFERENCE}  # the copies that answer nothing from memory
        self.forgot: set[bytes] = set()  # those that began from memory, and came to something new

    def begin(self, job: Mapping[str, Any]) -> None:
        self.discard()
        self._job, self.timed_out = job, False

    def answer(self, frame: bytes) -> bytes:
        side = frame[1:2]
        if not self._task.round:
            return self._run(frame)
        has_begun = side in self._heard
        before = self._heard.get(side) or (self._environment.folders, tree_digest(self._of(side)))
        sent = hashlib.sha256(frame[:1] + frame[2:]).digest()
        key = self._heard[side] = (before, sent)
        if side not in self._shells and side not in self.live:
            if known := _remembered.get(key):
                return known
            if has_begun:
                self.forgot.add(side)
                return FAILED + b"must start again"
        answer = self._run(frame)
        if answer[:1] != FAILED and len(answer) < _LARGEST:
            with _lock:
                _remembered[key] = answer
                if len(_remembered) > _MOST_REMEMBERED:
                    _remembered.popitem(last=False)
        return answer

    def _run(self, frame: bytes) -> bytes:
        side, seconds = frame[1:2], self._task.time_limit
        if side not in self._shells:
            self._shells[side] = self._environment.shell(self._of(side))
        shell = self._shells[side]
        try:
            if frame[:1] == SCENARIO:
                done, answer = shell.evaluate(frame[2:], seconds)
            else:
                command, given = json.loads(frame[2:])
                done = shell.run(command, seconds, given=given)
                answer = json.dumps([done.status, done.output, done.errors]).encode()
        except (ShellEnded, Refused):
            return FAILED + b"broke its shell"
        self.timed_out = bool(done.stop and done.stop.kind == "time")
        if done.stop:
            return FAILED + done.stop.reason.encode()
        return LINK + answer if answer else FAILED + b"exited early with status %d" % done.status

    def _of(self, side: bytes) -> Tree:
        if side == SOLUTION and not self._job.get("reference"):
            return self._tree
        tree = solution_of(self._task, self._job["intent"])
        return without_own_tests(self._task, tree) if self._task.round else tree

    def discard(self) -> None:
        self._heard.clear()
        while self._shells:
            self._shells.popitem()[1].close()


class _Remembering(Checker):
    def __init__(self, task: Task, seed: int, copies: _Copies, kernel: Kernel) -> None:
        super().__init__(task, seed, copies, kernel)
        self._copies = copies

    def check(self, name: str, intent: Intent) -> Verdict:
        copies = self._copies
        copies.live = set()
        while True:
            copies.forgot = set()
            try:
                verdict = super().check(name, intent)
            except TaskError:
                if not copies.forgot:
                    raise
            if not copies.forgot:
                return verdict
            copies.live |= copies.forgot


def without_own_tests(task: Task, tree: Tree) -> Tree:
    """Test files as they were at the start, so that versions which differ only there are one."""
    start = start_of(task)
    tests = TestFiles([*start, *tree])
    kept = {path: file for path, file in tree.items() if path not in tests}
    return laid_over(kept, {path: file for path, file in start.items() if path in tests})


@contextlib.contextmanager
def checker_for(
    task: Task, environment: Environment, tree: Tree, seed: int, *, afresh: bool = False
) -> Iterator[Checker]:
    """With `afresh`, nothing is answered from memory."""
    copies = _Copies(task, environment, without_own_tests(task, tree) if task.round else tree)
    # A task's own image is for its shells. The checker takes whatever tier there is.
    tier = backend(None if task.workspace and task.workspace.image else environment.tier).tier
    try:
        with checkers.lease(task, tier) as kernel:
            yield (Checker if afresh else _Remembering)(task, seed, copies, kernel)
    finally:
        copies.discard()
