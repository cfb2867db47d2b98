"""Whether a kernel has gone past its limits."""

import time

from . import family, folders
from .wire import Limits

_TICK = 0.02
_PATIENCE = 10


class Allowance:
    """Limits CPU time and time asleep. Waiting for a core is free, so load changes no verdict."""

    def __init__(self, seconds: float, group: int, limits: Limits, folder: str) -> None:
        self._seconds, self._group, self._limits, self._folder = seconds, group, limits, folder
        now = time.monotonic()
        self._deadline = now + seconds * _PATIENCE
        self._next_look = now + _TICK
        self._first_cpu: float | None = None
        self._slept = 0.0
        self._disk: int | None = None

    def until_due(self) -> float:
        """Seconds until it is time to look again."""
        return max(0.0, self._next_look - time.monotonic())

    def exceeded(self, checkpoint: int, *, awaited: bool = False) -> str:
        """Name the limit that is broken, if one is. `awaited`: the kernel owes us a reply."""
        members = family.members(self._group)
        now = time.monotonic()
        self._next_look = now + _TICK
        cpu = sum(member.cpu for member in members)
        if self._first_cpu is None:
            self._first_cpu = cpu
        if awaited and all(member.state != "R" for member in members if member.threads == 1):
            self._slept += _TICK
        own = [member for member in members if member.pid != self._group]
        if sum(member.threads for member in own) > self._limits.processes:
            return "processes"
        if sum(member.resident for member in own) > self._limits.memory:
            own = [member for member in own if family.inner_pid(member.pid) != checkpoint]
            if sum(map(family.proportional_memory, own)) > self._limits.memory:
                return "memory"
        if self._folder and self._fills_disk():
            return "disk"
        spent = max(cpu - self._first_cpu, self._slept)
        return "time" if spent > self._seconds or now > self._deadline else ""

    def _fills_disk(self) -> bool:
        """Files outlive a rollback, so only growth past the limit counts."""
        before, self._disk = self._disk, folders.size(self._folder)
        return before is not None and self._disk > max(before, self._limits.disk)
