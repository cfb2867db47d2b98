"""Runs pytest, and records which lines of some files each test ran. Sent as text to a shell."""

import json
import os
import sys
import threading
from types import FrameType
from typing import Any

_SPAWNING = ("subprocess.Popen", "os.system", "os.fork", "os.posix_spawn")


class Tracer:
    """Lines that run outside any test, as on import, are under the empty name."""

    def __init__(self, files: list[str]) -> None:
        self._files = {os.path.abspath(file): file for file in files}
        self._root, self._test = os.getcwd(), ""
        self._by_name: dict[str, str | None] = {}
        self._seen: set[tuple[str | None, int]] = set()
        self.lines = {"": self._seen}
        self.spawning: set[str] = set()  # what another process ran, we cannot see

    def trace(self, frame: FrameType, event: str, argument: object) -> Any:
        """Called for every function that is entered, so it does next to nothing for most."""
        name = frame.f_code.co_filename
        if name not in self._by_name:
            self._by_name[name] = self._files.get(os.path.normpath(name))
        return self._by_name[name] and self._line

    def _line(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            self._seen.add((self._by_name[frame.f_code.co_filename], frame.f_lineno))
        return self._line

    def audit(self, event: str, arguments: object) -> None:
        if event in _SPAWNING and self._test:
            self.spawning.add(self._test)

    def pytest_runtest_protocol(self, item: Any) -> None:
        self._test = f"{os.path.relpath(item.path, self._root)}::{item.nodeid.partition('::')[2]}"
        self._seen = self.lines.setdefault(self._test, set())
        sys.settrace(self.trace)


def main(files: list[str], arguments: list[str], out: str) -> None:
    tracer = Tracer(files)
    sys.addaudithook(tracer.audit)
    threading.settrace(tracer.trace)
    sys.settrace(tracer.trace)
    __import__("pytest").main(arguments, plugins=[tracer])
    sys.settrace(None)
    lines = {test: sorted(places) for test, places in tracer.lines.items() if places}
    with open(out, "w") as file:
        json.dump([lines, sorted(tracer.spawning)], file)
