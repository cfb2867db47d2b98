"""The process that runs a kernel's code. The host trusts nothing that it says."""

import builtins
import contextlib
import functools
import io
import json
import os
import random
import signal
import sys
import types
import warnings
from typing import Any, NoReturn

from . import cells, wire
from .link import Link

# Held here because the code that we run may replace what the modules offer.
_read, _write, _getpid, _exit = os.read, os.write, os.getpid, os._exit
_loads, _dumps = json.loads, json.dumps
_MAIN = types.ModuleType("__main__")


def prepare() -> None:
    """Do, once in the server, the set-up that is the same for every worker."""
    vars(builtins).update(exit=sys.exit, quit=sys.exit, help=_help)
    sys.argv[:] = [""]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True, errors="backslashreplace")
    cells.run("<loopgauge warm-up>", "def f(x):\n    return [x]\nf(1).y", {})


def _help(thing: object) -> None:
    import pydoc

    print(pydoc.plain(pydoc.render_doc(thing)))


def serve(control: int) -> NoReturn:
    try:
        _Worker(control).loop()
    finally:
        _exit(1)


class _Worker:
    def __init__(self, control: int) -> None:
        self._control = control
        self._read = functools.partial(_read, control)
        self._pid = _getpid()
        self._checkpoint: tuple[int, int] | None = None
        self._namespace = vars(_MAIN)
        self._link = Link(lambda message: self.ask(wire.LINK + message)[1:], self._namespace)
        sys.modules["__main__"] = _MAIN

    def loop(self) -> None:
        frame = wire.read_frame(self._read)
        while True:
            if frame[:1] == wire.LINK:
                frame = self.ask(wire.LINK + self._link.answer(frame[1:]))
            else:
                command, arguments = _loads(frame[1:])
                frame = self.ask(wire.COMMAND + _dumps(getattr(self, command)(*arguments)).encode())

    def ask(self, frame: bytes) -> bytes:
        """Send a frame to the host, and wait for its next."""
        for stream in (sys.stdout, sys.__stdout__):
            try:
                stream.flush()  # type: ignore[union-attr]
            except Exception:
                continue
        self._leave_if_forked()
        data = memoryview(wire.pack(frame))
        while data:
            data = data[_write(self._control, data) :]
        return wire.read_frame(self._read)

    def _leave_if_forked(self) -> None:
        if _getpid() != self._pid:
            _exit(0)

    def setup(self, files: dict[str, str], module_name: str) -> None:
        for path, text in files.items():
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "w", encoding="utf-8", newline="") as file:
                file.write(text)
        sys.path.append(os.getcwd())
        _MAIN.__name__ = module_name
        sys.modules[module_name] = _MAIN
        random.seed(0)

    def cell(self, name: str, source: str) -> dict[str, Any]:
        result = cells.run(name, source, self._namespace)
        self._leave_if_forked()
        self._drop_checkpoint()
        return result

    def call(self, function: str, argument: object) -> object:
        """Call a function that a cell defined, giving it a way to talk to the host."""
        return self._namespace[function](argument, self.ask)

    def checkpoint(self) -> int:
        """Fork a sleeping copy and return its pid, or 0. If woken, the copy returns -1."""
        state = random.getstate()  # a fork reseeds `random`
        try:
            reader, writer = os.pipe()
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGUSR1})
            with warnings.catch_warnings(action="ignore"):  # forking with threads
                pid = os.fork()
        except OSError:
            return 0
        if pid:
            os.close(reader)
            self._checkpoint = (pid, writer)
        else:
            os.close(writer)
            if _read(reader, 1):
                _exit(0)
            signal.sigwait({signal.SIGUSR1})
            os.close(reader)
            random.setstate(state)
            self._pid = _getpid()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return pid or -1

    def _drop_checkpoint(self) -> None:
        if self._checkpoint:
            (pid, writer), self._checkpoint = self._checkpoint, None
            with contextlib.suppress(OSError):
                _write(writer, b"x")
                os.close(writer)
                os.waitpid(pid, 0)
