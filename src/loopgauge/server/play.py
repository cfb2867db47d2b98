"""Benchmark tasks that a person plays by hand. They add up to one run: that person's profile."""

import functools
import secrets
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from loopgauge.env.assessment import assess
from loopgauge.env.episode import Conditions
from loopgauge.protocol.errors import NotFound, WrongMoment
from loopgauge.protocol.trajectory import Language
from loopgauge.runs.config import PERSON, Key, RunConfig
from loopgauge.runs.live import LiveEpisode
from loopgauge.runs.store import Store
from loopgauge.server.editing import Edit, as_one_action
from loopgauge.support.phrases import phrase
from loopgauge.tasks.model import Task
from loopgauge.tasks.releases import with_base
from loopgauge.workspaces.kinds import prepare
from loopgauge.workspaces.repository.trees import Trees


class Play:
    """An episode stays open for as long as the person likes, across restarts too."""

    def __init__(
        self, root: Path, chosen: Callable[[], Sequence[Task]], lang: Language, sandbox: str | None
    ) -> None:
        self.folder = root / ("play" if lang == "en" else f"play-{lang}")
        self._chosen = chosen
        self._conditions = Conditions(lang=lang, sandbox=sandbox)
        self._config = RunConfig(agent=PERSON, lang=lang)
        self._store: Store | None = None
        self._open: dict[Key, LiveEpisode] = {}
        self._lock = threading.Lock()

    @functools.cached_property
    def tasks(self) -> dict[str, Task]:
        return {t.task_id: t.model_copy(update={"as_files": False}) for t in self._chosen()}

    def teaser(self, task: Task) -> str:
        text = " ".join(task.description.say(self._config.lang).split())
        return text if len(text) <= 160 else f"{text[:159]}…"

    def begin(self, task_id: str) -> Key:
        """An episode of that task in which nothing has been done yet is taken up instead."""
        if task_id not in self.tasks:
            raise NotFound(phrase("There is no task {task_id!r} here.", task_id=task_id))
        with self._lock:
            store, key = self._writable(), Key(task_id, secrets.randbelow(10**9), 0)
            store.plan(self._config, [], [])
            # A run holds one version of a task, so one that was played before stays as it was.
            earlier = [each for each in store.statuses() if each.task_id == task_id]
            for each in earlier:
                if (played := store.trajectory(each)) and not (played.turns or played.ending):
                    return each
            if not earlier:
                prepare(task := with_base(self.tasks[task_id]), self._conditions.sandbox)
                store.plan(self._config, [task], [])
            self._take_up(store, key)
        return key

    def step(self, key: Key, action: dict[str, Any], edits: list[Edit] | None = None) -> None:
        """With `edits`, the action is only the notes that go with them."""
        with self._lock:
            store = self._writable()
            if key not in self._open:
                played = store.trajectory(key)
                if played and played.ending and not store.result(key):  # cut off while grading
                    store.finish(key, *assess(store.task(key.task_id), played, None))
                    return
                if played is None or played.ending:
                    raise WrongMoment(phrase("The episode has ended."))
                self._take_up(store, key)
            if edits:
                tree = Trees(store.task(key.task_id), self._open[key].trajectory).at()
                action = as_one_action(edits, tree).model_dump() | action
            if self._open[key].step(action).done:
                self._open.pop(key).finish()

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].set_aside()
            if self._store:
                self._store.close()

    def _writable(self) -> Store:
        self._store = self._store or Store(self.folder, write=True, create=True)
        return self._store

    def _take_up(self, store: Store, key: Key) -> None:
        live = LiveEpisode(store.task(key.task_id), key, self._conditions, store)
        live.begin(store.trajectory(key))
        self._open[key] = live
