"""One caller's way through a list of episodes, for `loopgauge mcp`."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from loopgauge.bridges.mcp_server import task_text
from loopgauge.protocol.actions import Observation
from loopgauge.runs.config import Key
from loopgauge.runs.served import ServedEpisodes

# A client that leaves soon kills its server, and most give up on a call after a minute.
_PATIENCE = 45


class EpisodeSequence:
    """`get_task` repeats the task in play; once that has ended, it starts the next."""

    def __init__(self, served: ServedEpisodes, keys: Sequence[Key]) -> None:
        self._served, self._waiting = served, deque(keys)
        self._current: str | None = None
        self._first: Observation | None = None
        self._later: list[str] = []
        self._begun = False

    def get_task(self) -> str:
        self._begun = True
        if self._current is None or self._first is None:
            if not self._waiting:
                return "There are no more tasks."
            self._current, self._first = self._served.open(*self._waiting.popleft())
            self._later = []
        return task_text(self._first, self._later)

    def step(self, action: dict[str, Any]) -> Observation:
        if not self._begun:
            self.get_task()
        if self._current is None:
            return Observation(
                text=f"No task is in play.{self._next()}", ok=False, done=True, turns_left=0
            )
        seen = self._served.step(self._current, action)
        self._later += filter(None, [seen.message])
        if not seen.done:
            return seen
        self._current = None
        self._served.await_grading(_PATIENCE)
        return seen.model_copy(update={"text": seen.text + self._next()})

    def _next(self) -> str:
        return " Call get_task for the next one." if self._waiting else ""
