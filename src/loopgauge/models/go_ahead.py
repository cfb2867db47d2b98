"""Lets whoever drives an agent hold its requests, the repeats after a failure too."""

from collections.abc import Callable
from contextvars import ContextVar

# Called before each request of this thread. It may wait, or raise.
BEFORE_REQUEST: ContextVar[Callable[[], None]] = ContextVar("before_request", default=lambda: None)
