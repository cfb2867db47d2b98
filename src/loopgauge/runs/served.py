"""Episodes that a caller drives, over HTTP or MCP, stored in a run like any others."""

import contextlib
import os
import secrets
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field

from loopgauge.env.assessment import assess
from loopgauge.env.episode import Conditions
from loopgauge.protocol.actions import Observation
from loopgauge.protocol.errors import NotFound, WrongMoment, did_you_mean
from loopgauge.protocol.results import Result
from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.live import LiveEpisode, tries_before
from loopgauge.runs.store import Store
from loopgauge.tasks.model import Task

MOST_OPEN = 1000
IDLE_SECONDS = 3600


@dataclass
class _Open:
    live: LiveEpisode
    lock: threading.Lock = field(default_factory=threading.Lock)
    touched: float = field(default_factory=time.monotonic)


class ServedEpisodes:
    """An id is random, so that one caller cannot reach another's episode."""

    def __init__(
        self, store: Store, config: RunConfig, tasks: Sequence[Task], sandbox: str | None
    ) -> None:
        store.plan(config, tasks, [])
        self.tasks = {task.task_id: task for task in tasks}
        self._store, self._conditions = store, Conditions(config.reveal, config.lang, sandbox)
        self._attempts = Counter(key[:2] for key in store.statuses())
        self._keys: dict[str, Key] = {}
        self._open: dict[str, _Open] = {}
        self._lock = threading.Lock()
        self._graders = ThreadPoolExecutor(os.cpu_count())
        self._grading: dict[str, Future[None]] = {}
        for key, status in store.statuses().items():
            if status == "played":  # the last server was ended while it graded
                self._grading[str(key)] = self._graders.submit(self._grade_stored, key)

    def _grade_stored(self, key: Key) -> None:
        played = self._store.trajectory(key)
        assert played
        self._store.finish(key, *assess(self._store.task(key.task_id), played, None))

    def open(self, task_id: str, seed: int, attempt: int | None = None) -> tuple[str, Observation]:
        """Without `attempt`, this is the next attempt at that task and seed."""
        if task_id not in self.tasks:
            raise NotFound(f"There is no task {task_id!r} here.{did_you_mean(task_id, self.tasks)}")
        self.end_all(idle_for=IDLE_SECONDS)
        if len(self._open) >= MOST_OPEN:
            raise WrongMoment(f"{MOST_OPEN} episodes are open. End some first.")
        with self._lock:
            if attempt is None:
                attempt = self._attempts[task_id, seed]
                self._attempts[task_id, seed] += 1
        name, key = secrets.token_hex(12), Key(task_id, seed, attempt)
        earlier = tries_before(self._store.trajectory(key))
        live = LiveEpisode(self.tasks[task_id], key, self._conditions, self._store, earlier)
        first = live.begin()
        self._keys[name], self._open[name] = key, _Open(live)
        return name, first

    def step(self, name: str, action: object) -> Observation:
        with self._holding(name) as live:
            observation = live.step(action)
            if observation.done:
                self._finish(name)
            return observation

    def end(self, name: str) -> None:
        """Grade the code as it stands."""
        with contextlib.suppress(WrongMoment), self._holding(name):
            self._finish(name)

    def _finish(self, name: str) -> None:
        """A project's tests can take minutes, which is longer than a client waits for a turn."""
        live = self._open[name].live
        if self.tasks[live.key.task_id].workspace:
            self._grading[name] = self._graders.submit(live.finish)
        else:
            live.finish()
        del self._open[name]

    def await_grading(self, seconds: float) -> None:
        wait(list(self._grading.values()), seconds)

    def end_all(self, idle_for: float = 0) -> None:
        for name, episode in list(self._open.items()):
            if time.monotonic() - episode.touched >= idle_for:
                self.end(name)

    def close(self) -> None:
        """End every episode, and wait until all are graded."""
        self.end_all()
        for grading in list(self._grading.values()):
            grading.result()

    def result(self, name: str) -> Result:
        if grading := self._grading.get(name):
            grading.result()
        if result := self._store.result(self._key(name)):
            return result
        raise WrongMoment("The episode has not ended, and no result is given before that.")

    def _key(self, name: str) -> Key:
        if name not in self._keys:
            raise NotFound("There is no such episode.")
        return self._keys[name]

    @contextlib.contextmanager
    def _holding(self, name: str) -> Iterator[LiveEpisode]:
        """An open episode, for one caller at a time."""
        self._key(name)
        episode = self._open.get(name)
        with episode.lock if episode else contextlib.nullcontext():
            if not (episode and name in self._open):
                raise WrongMoment("The episode has ended.")
            episode.touched = time.monotonic()
            yield episode.live
