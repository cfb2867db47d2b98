"""Runs one job at a time within the shell's limits, and hears what its Python programs report."""

import contextlib
import os
import select
import signal
import socket
import time
from collections.abc import Callable, Mapping
from typing import Any

from .. import family
from ..supervisor import Output
from . import layout
from .layout import ShellLimits

_TICK = 0.1
_MOST_REPORTS, _MOST_REPORTED, _MOST_MARKED = 40, 24 << 20, 2000


class _Report:
    """One program's lines of JSON. An empty line asks for the state of the files at that moment."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self.text = bytearray()
        self.marks: list[Mapping[str, object] | None] = []


class Jobs:
    def __init__(
        self, control: int, limits: ShellLimits, scan: Callable[[], Mapping[str, object]]
    ) -> None:
        self._control, self._limits, self._scan = control, limits, scan
        self._listener = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM | socket.SOCK_NONBLOCK)
        self._listener.bind(layout.REPORTS)
        self._listener.listen(64)
        self._deaths, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        self._poll = select.poll()
        for source in (control, self._listener, self._deaths):
            self._poll.register(source, select.POLLIN)
        # A process that was left running keeps its pipe, and what it prints is dropped.
        self._pipes: dict[int, Output | None] = {}
        self._open: dict[int, _Report] = {}
        self._finished: list[_Report] = []
        self._reported = 0
        self._heard = self._looked = 0.0
        self._awaited, self._status = 0, 0
        self._childless, self._marked = True, False
        self._outputs: list[Output] = []
        self._ending = ""  # of a job that was begun and left to run

    def idle(self) -> bool:
        """Wait a little. True if the host has a request."""
        if asked := self._control in self._attend(None if self._childless else 5 * _TICK):
            return asked
        if not self._childless and (ending := self._broken_limit()):
            self._ending = ending
            self._kill(set())
        return False

    def run(
        self,
        start: Callable[[int, int], int],
        seconds: float,
        *,
        apart: bool = False,
        marked: bool = False,
        silence: float | None = None,
    ) -> dict[str, Any]:
        """With `apart`, standard error is kept apart. With `marked`, reports are told the state of
        the files. `silence` limits the time between reports.
        """
        earlier = set() if self._childless else _pids()
        self.begin(start, apart=apart, marked=marked)
        if ending := self._wait(seconds, silence or seconds):
            self._kill(earlier if ending in ("time", "output") else set())
        return self._ended(ending) | {"reports": self.reports()}

    def begin(self, start: Callable[[int, int], int], *, apart: bool, marked: bool) -> None:
        """Start a job, and leave it to run."""
        self._marked, self._ending = marked, ""
        thaw()
        self._outputs = outputs = [
            Output(self._limits.output_kept * (50 if apart else 1)) for _ in range(1 + apart)
        ]
        pipes = [os.pipe() for _ in outputs]
        for (reader, _), output in zip(pipes, outputs, strict=True):
            os.set_blocking(reader, False)
            self._pipes[reader] = output
            self._poll.register(reader, select.POLLIN)
        try:
            self._awaited, self._childless = start(pipes[0][1], pipes[-1][1]), False
        finally:
            for _, writer in pipes:
                os.close(writer)

    def watch(self, descriptor: int, seconds: float) -> dict[str, Any] | None:
        """Attend to that job until the descriptor can be read. If the job has ended, say how."""
        deadline = time.monotonic() + seconds
        self._poll.register(descriptor, select.POLLIN)
        while self._awaited and not self._ending:
            ready = self._attend(max(min(deadline - time.monotonic(), _TICK), 0))
            self._ending = "output" if self._flooded() else self._broken_limit()
            if ready & {descriptor, self._control} or time.monotonic() >= deadline:
                break
        self._poll.unregister(descriptor)
        if self._ending:
            self._kill(set())
        return self._ended(self._ending) if self._ending or not self._awaited else None

    def halt(self) -> None:
        """End that job, and every other process."""
        self._kill(set())
        self._ended("")

    def reports(self) -> list[tuple[str, list[Mapping[str, object] | None]]]:
        """Of the programs that have ended since this was last asked."""
        self._catch_up()
        finished, self._finished = self._finished, []
        self._reported = sum(len(report.text) for report in self._open.values())
        return [(report.text.decode(errors="replace"), report.marks) for report in finished]

    def _ended(self, ending: str) -> dict[str, Any]:
        self._catch_up()
        self._pipes = dict.fromkeys(self._pipes)
        outputs, self._outputs = [output.text() for output in self._outputs], []
        return {"status": self._status, "ending": ending, "outputs": outputs, "reports": []}

    def _catch_up(self) -> None:
        for _ in range(100):  # what is already said, though another process may never stop
            if not self._attend(0) - {self._control}:
                break

    def _flooded(self) -> bool:
        return sum(output.total for output in self._outputs) > self._limits.output

    def _wait(self, seconds: float, silence: float) -> str:
        began = self._heard = self._looked = time.monotonic()
        while self._awaited:
            if self._control in self._attend(_TICK):  # the host is gone
                os._exit(0)
            now = time.monotonic()
            if self._flooded():
                return "output"
            if self._awaited and (now - began > seconds or now - self._heard > silence):
                return "time"
            if ending := self._broken_limit():
                return ending
        return self._broken_limit(at_once=True) if not self._childless else ""

    def _broken_limit(self, at_once: bool = False) -> str:
        if not at_once and time.monotonic() - self._looked < _TICK:
            return ""
        self._looked = time.monotonic()
        members = [member for member in family.among(_pids()) if member.pid != 1]
        if sum(member.threads for member in members) > self._limits.processes:
            return "processes"
        crowded = sum(member.resident for member in members) > self._limits.memory
        if crowded and sum(map(family.proportional_memory, members)) > self._limits.memory:
            return "memory"
        return ""

    def _kill(self, spared: set[int]) -> None:
        """Everything is stopped first, so that nothing can fork its way out."""
        with contextlib.suppress(OSError):
            os.kill(-1, signal.SIGSTOP)
        doomed = _pids() - spared - {1}
        for pid in doomed:
            family.send(pid, signal.SIGKILL)
        thaw()
        deadline = time.monotonic() + 2
        while doomed & _pids() and time.monotonic() < deadline:
            self._attend(0.01)

    def _attend(self, seconds: float | None) -> set[int]:
        ready = {
            source for source, _ in self._poll.poll(None if seconds is None else seconds * 1000)
        }
        for source in ready:
            with contextlib.suppress(BlockingIOError):
                if source in self._pipes:
                    self._drain(source)
                elif source in self._open:
                    self._hear(self._open[source])
                elif source == self._deaths:
                    self._reap()
        if self._listener.fileno() in ready:
            self._accept()
        return ready

    def _reap(self) -> None:
        os.read(self._deaths, 4096)
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self._awaited:
                    self._awaited, self._status = 0, os.waitstatus_to_exitcode(ended[1])
        except ChildProcessError:
            self._childless = True

    def _drain(self, pipe: int) -> None:
        if not (data := os.read(pipe, 1 << 16)):
            self._poll.unregister(pipe)
            del self._pipes[pipe]
            os.close(pipe)
        elif output := self._pipes[pipe]:
            output.add(data)

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            connection = self._listener.accept()[0]
            if len(self._open) + len(self._finished) >= _MOST_REPORTS:
                connection.close()
            else:
                connection.setblocking(False)
                self._open[connection.fileno()] = _Report(connection)
                self._poll.register(connection, select.POLLIN)

    def _hear(self, report: _Report) -> None:
        self._heard, data = time.monotonic(), b""
        with contextlib.suppress(ConnectionError):
            data = report.connection.recv(1 << 16)
            report.text += data
            self._reported += len(data)
            if data and report.text.endswith(b"\n\n"):
                touched = self._scan() if self._marked and len(report.marks) < 2 else None
                fits = touched is not None and len(touched) <= _MOST_MARKED
                report.marks.append(dict(touched or {}) if fits else None)
                report.connection.send(b"\n", socket.MSG_NOSIGNAL)
        if not data or self._reported > _MOST_REPORTED:
            self._poll.unregister(report.connection)
            self._finished.append(self._open.pop(report.connection.fileno()))
            report.connection.close()


def thaw() -> None:
    with contextlib.suppress(OSError):
        os.kill(-1, signal.SIGCONT)


def _pids() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()}
