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

from . import cells, state, wire
from .proxy.link import Link

# Held here because the code that we run may replace what the modules offer.
_read, _write, _getpid, _exit = os.read, os.write, os.getpid, os._exit
_loads, _dumps = json.loads, json.dumps

CONTROL = 3  # the descriptor of the socket to the host


def prepare() -> "Worker":
    """Make, once in the server, the worker that every kernel starts as a copy of."""
    vars(builtins).update(exit=sys.exit, quit=sys.exit, help=_help)
    sys.argv[:] = [""]
    sys.dont_write_bytecode = True  # or a file that is rewritten within a second stays as it was
    random.seed(0)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(line_buffering=True, errors="backslashreplace")
    # Python rewrites code and fills caches as it warms up. Done here, that copies no page later.
    namespace: dict[str, Any] = {}
    caller = Link(Link(bytes, namespace).answer)
    for _ in range(20):
        _dumps(cells.run("<loopgauge warm-up>", "def f(x):\n    return [x]\nf(1)", namespace))
        cells.run("<loopgauge warm-up>", "from typing import List\nx: List[int]", namespace, False)
        caller.request("global", "f")([1, "a", 0.5, (None, {})])
        state.describe(["f"], namespace, "/nowhere")
    cells.run("<loopgauge warm-up>", "f(1).y", namespace)
    return Worker()


def _help(thing: object) -> None:
    import pydoc

    print(pydoc.plain(pydoc.render_doc(thing)))


class Worker:
    def __init__(self) -> None:
        self._read = functools.partial(_read, CONTROL)
        self._pid, self._folder = 0, ""
        self._checkpoint: tuple[int, int] | None = None
        self._module = sys.modules["__main__"] = types.ModuleType("__main__")
        self._namespace = vars(self._module)
        self._link = Link(lambda message: self.ask(wire.LINK + message)[1:], self._namespace)

    def serve(self) -> NoReturn:
        try:
            self._pid = _getpid()
            self._folder = os.getcwd()
            sys.path.append(self._folder)
            self._loop()
        finally:
            _exit(1)

    def _loop(self) -> None:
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
            data = data[_write(CONTROL, data) :]
        return wire.read_frame(self._read)

    def _leave_if_forked(self) -> None:
        if _getpid() != self._pid:
            _exit(0)

    def setup(self, files: dict[str, str], module_name: str) -> None:
        for path, text in files.items():
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "w", encoding="utf-8", errors="surrogateescape", newline="") as file:
                file.write(text)
        self._module.__name__ = module_name
        sys.modules[module_name] = self._module

    def cell(self, name: str, source: str, watch: list[str] | None, shown: bool) -> dict[str, Any]:
        # A replay is too quick for Python to notice by its time that a file has changed.
        sys.path_importer_cache.pop(self._folder, None)
        result = cells.run(name, source, self._namespace, shown)
        self._leave_if_forked()
        if watch is not None:
            with contextlib.suppress(Exception):  # the cell may have replaced anything
                result["state"] = state.describe(watch, self._namespace, self._folder)
        self._drop_checkpoint()
        return result

    def call(self, function: str, argument: object) -> object:
        """Call a function that a cell defined, giving it a way to talk to the host."""
        return self._namespace[function](argument, self.ask)

    def checkpoint(self) -> int:
        """Fork a sleeping copy and return its pid, or 0. If woken, the copy returns -1."""
        seeded = random.getstate()  # a fork reseeds `random`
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
            random.setstate(seeded)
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
