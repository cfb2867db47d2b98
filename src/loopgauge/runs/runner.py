"""Runs episodes side by side, on threads: they spend their time waiting for models and kernels."""

import contextlib
import queue
import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence

from loopgauge.protocol.results import Result
from loopgauge.runs.config import Key
from loopgauge.runs.episode import Stage, run_episode
from loopgauge.runs.store import Store
from loopgauge.tasks.model import Task


def episode_keys(tasks: Sequence[Task], seeds: range, repeat: int) -> list[Key]:
    """Every task once before any twice, so that a run cut short is still a fair sample."""
    return [Key(t.task_id, s, attempt) for attempt in range(repeat) for s in seeds for t in tasks]


class Runner:
    """Iterating plays every unfinished episode, and yields results as they come."""

    def __init__(
        self, stage: Stage, store: Store, tasks: Sequence[Task], keys: Sequence[Key], jobs: int
    ) -> None:
        store.plan(stage.config, tasks, keys)
        statuses = store.statuses()
        self._stage, self._store, self._jobs = stage, store, jobs
        self._tasks = {task.task_id: task for task in tasks}
        self._waiting = deque(key for key in keys if statuses[key] != "done")
        self.remaining = len(self._waiting)
        self.halted: str | None = None  # why no more episodes were started

    def halt(self, reason: str) -> None:
        self.halted = self.halted or reason
        self._waiting.clear()

    def __iter__(self) -> Iterator[Result]:
        _allow_open_files()
        news: queue.SimpleQueue[Result | BaseException | None] = queue.SimpleQueue()
        working = min(self._jobs, self.remaining)
        for _ in range(working):
            # Daemons, so that Ctrl-C need not wait for a model. Every turn is already stored.
            threading.Thread(target=self._work, args=[news], daemon=True).start()
        try:
            while working:
                item = news.get()
                if isinstance(item, BaseException):
                    raise item
                if item is None:
                    working -= 1
                else:
                    yield item
        finally:
            self._waiting.clear()

    def _work(self, news: "queue.SimpleQueue[Result | BaseException | None]") -> None:
        try:
            while key := self._next():
                task = self._tasks[key.task_id]
                news.put(run_episode(self._stage, self._store, task, key, self.halt))
            news.put(None)
        except BaseException as error:
            news.put(error)

    def _next(self) -> Key | None:
        with contextlib.suppress(IndexError):
            return self._waiting.popleft()
        return None


def _allow_open_files() -> None:
    """A kernel takes three descriptors, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
