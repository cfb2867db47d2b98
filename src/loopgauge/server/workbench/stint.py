"""One stretch of an agent's work, on a thread of its own."""

import threading
import time
from collections.abc import Callable
from typing import Protocol


class Overruled(Exception):
    """The person has stepped in, so what the agent was about to do is void."""


class Stint:
    def __init__(self, is_paused: Callable[[], bool]) -> None:
        self._is_paused, self._changed = is_paused, threading.Condition()
        self.void = False
        self.doing, self.since = "thinking", time.time()

    @property
    def must_wait(self) -> bool:
        return self.void or self._is_paused()

    def begin(self, doing: str) -> None:
        """`doing` is `thinking`, `working` or an action's name."""
        self.doing, self.since = doing, time.time()

    def wake(self, *, void: bool = False) -> None:
        with self._changed:
            self.void |= void
            self._changed.notify_all()

    def await_leave(self) -> None:
        """To send a request. What earlier ones brought is kept through a pause."""
        with self._changed:
            self._changed.wait_for(lambda: self.void or not self._is_paused())
        if self.void:
            raise Overruled


class Driver(Protocol):
    def advance(self, stint: Stint) -> None:
        """Do the next piece of the agent's work, unless the stint is paused or void by then."""
