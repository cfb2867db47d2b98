"""An agent that is a command: one observation a line in, one action a line out."""

import contextlib
import queue
import threading
from collections.abc import Sequence

from loopgauge.bridges.child import Child
from loopgauge.protocol.actions import Observation
from loopgauge.replies.parsing import MAX_TEXT

_FIELDS = {"text", "ok", "done", "turns_left"}
_IF_ANY = ("changed", "message")


class CommandAgent:
    """Threads do the reading and writing, since a pipe to a hung command would block for ever."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._child = Child(command, {"PYTHONUNBUFFERED": "1"}, piped=True)
        self._timeout, self._acted = timeout, False
        self._outbox: queue.SimpleQueue[Observation | None] = queue.SimpleQueue()
        self._inbox: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._wanted = threading.Semaphore(0)
        for work in (self._write, self._read):
            threading.Thread(target=work, daemon=True).start()

    def _write(self) -> None:
        assert self._child.process.stdin
        with contextlib.suppress(OSError), self._child.process.stdin as pipe:
            while observation := self._outbox.get():
                fields = _FIELDS | {name for name in _IF_ANY if getattr(observation, name)}
                line = observation.model_dump_json(include=fields, ensure_ascii=True)
                pipe.write(f"{line}\n".encode())
                pipe.flush()

    def _read(self) -> None:
        assert self._child.process.stdout
        with self._child.process.stdout as pipe:
            while self._wanted.acquire():
                while (line := pipe.readline(4 * MAX_TEXT)) and not line.strip():
                    continue
                self._inbox.put(line.decode("utf-8-sig", "replace") if line else None)
                if not line:
                    return

    def act(self, observation: Observation) -> object:
        self._outbox.put(observation)
        self._wanted.release()
        with contextlib.suppress(queue.Empty):
            if line := self._inbox.get(timeout=self._timeout):
                self._acted = True
                return line
        raise self._child.gone(self._timeout, self._acted)

    def close(self, last: Observation | None) -> None:
        self._outbox.put(last)
        self._outbox.put(None)
        self._child.stop(grace=2 if last else 0)
        self._wanted.release(1000)  # lets the reader run on to the end of the pipe
