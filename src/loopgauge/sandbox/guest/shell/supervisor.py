"""Process 1 of a shell. It alone touches the workspace's files; the host checks what it says."""

import contextlib
import functools
import json
import os
import resource
import signal
import time
from typing import Any, NoReturn

from .. import wire
from ..jail import linux
from . import layout, programs
from .files import Files
from .jobs import Jobs, thaw
from .laying import Entry
from .layout import ShellLimits
from .port import Pieces, Port

_GRACE = 5.0  # seconds for which a server that was just started may go on starting
_HELD_AT_ONCE = 16 << 20  # bytes of files that wait to be written
_GIT_SETTINGS = """\
[user]
name = agent
email = agent@localhost
[init]
defaultBranch = main
[safe]
directory = *
[core]
checkStat = minimal
trustCtime = false
[gc]
auto = 0
"""


def send(descriptor: int, head: object, body: bytes = b"") -> None:
    data = memoryview(wire.pack(json.dumps(head).encode() + b"\n" + body))
    while data:
        data = data[os.write(descriptor, data) :]


def receive(descriptor: int) -> bytes:
    return wire.read_frame(functools.partial(os.read, descriptor))


def serve(reader: int, writer: int, limits: ShellLimits) -> NoReturn:
    """When this process ends, Linux ends every other in the shell."""
    try:
        shell = Supervisor(reader, limits)
        send(writer, {"result": None})
        while True:
            shell.rest()
            head, _, body = receive(reader).partition(b"\n")
            name, arguments = json.loads(head)
            try:
                result, body = getattr(shell, name)(body, *arguments)
            except OSError as error:
                send(writer, {"error": error.strerror or str(error)})
            else:
                send(writer, {"result": result}, body)
            head = body = result = b""
    finally:
        os._exit(0)


class Supervisor:
    """Each method but `rest` is a request. It takes a body, and gives a result and a body."""

    def __init__(self, control: int, limits: ShellLimits) -> None:
        linux.prctl(linux.PR_SET_DUMPABLE, 0)  # keeps other processes out of our descriptors
        for limit, value in (
            (resource.RLIMIT_DATA, limits.memory),
            (resource.RLIMIT_NOFILE, limits.open_files),
            (resource.RLIMIT_CORE, 1),
        ):
            linux.lower_limit(limit, value)
        path = f"{layout.VENV}/bin:{layout.PACKAGES}/bin:{os.environ.get('PATH', '/usr/bin:/bin')}"
        os.environ.update(layout.VARIABLES, PATH=path)
        os.environ.pop("PYTEST_PLUGINS", None)  # each Python sets it for itself
        with open(f"{layout.HOME}/.gitconfig", "w") as file:
            file.write(_GIT_SETTINGS)
        self._control, self._files = control, Files()
        self._jobs = Jobs(control, limits, self._files.scan)
        self._frozen = False

    def rest(self) -> None:
        """Until the next request. Whatever was left running is soon frozen."""
        awake_until = time.monotonic() + _GRACE
        while not self._jobs.idle():
            if time.monotonic() > awake_until:
                self._frozen = True
                with contextlib.suppress(OSError):
                    os.kill(-1, signal.SIGSTOP)

    def lay(self, body: bytes) -> Any:
        """The files follow in frames, and an empty one ends them."""
        entries: list[Entry] = []
        held = 0
        frames = iter(functools.partial(receive, self._control), b"")
        try:
            for frame in frames:
                start = frame.index(b"\n") + 1
                contents = memoryview(frame)
                for path, identity, size in json.loads(frame[:start]):
                    entries.append((path, identity, contents[start : start + size]))
                    start += size
                if (held := held + len(frame)) > _HELD_AT_ONCE:
                    self._files.lay(entries)
                    entries, held = [], 0
        finally:
            for _ in frames:  # the host reads no answer until it has sent them all
                pass
        self._files.lay(entries)
        return None, b""

    def scan(self, body: bytes) -> Any:
        return self._files.news(), b""

    def fetch(self, body: bytes, paths: list[str]) -> Any:
        return self._files.fetch(paths)

    def listing(self, body: bytes, folder: str) -> Any:
        return self._files.listing(folder), b""

    def read(self, body: bytes, path: str) -> Any:
        return self._files.read(path)

    def write(self, body: bytes, path: str) -> Any:
        self._files.write(path, body)
        return None, b""

    def command(self, body: bytes, size: int, seconds: float, lasting: bool, apart: bool) -> Any:
        """The body is the command, and then its standard input."""
        start = functools.partial(programs.start_bash, body[:size], body[size:], lasting)
        full = _full_folders()
        found = self._jobs.run(start, seconds, apart=apart, marked=True)
        if not found["ending"] and _full_folders() - full:
            found["ending"] = "disk"
        return found, b""

    @functools.cached_property
    def _port(self) -> Port:
        return Port()

    def listen(self, body: bytes) -> Any:
        return self._port.number, b""

    def launch(self, body: bytes) -> Any:
        """The body is a command, which goes on while other requests are served."""
        start = functools.partial(programs.start_bash, body, b"", False)
        self._jobs.begin(start, apart=True, marked=True)
        return None, b""

    def relay(self, body: bytes, pieces: Pieces, seconds: float) -> Any:
        """Send to the port's connections, and wait for them or for the end of that command."""
        if self._frozen:
            self._frozen = False
            thaw()
        self._port.send(pieces, body)
        ended = self._jobs.watch(self._port.fileno(), seconds)
        pieces, body = self._port.receive()
        return [pieces, ended], body

    def halt(self, body: bytes) -> Any:
        """What that command had yet to say at the port is dropped with it."""
        self._jobs.halt()
        self._port.hang_up()
        return None, b""

    def reports(self, body: bytes) -> Any:
        return self._jobs.reports(), b""

    def pytest(self, body: bytes, arguments: list[str], silence: float, seconds: float) -> Any:
        start = functools.partial(programs.start_pytest, arguments, json.loads(body))
        return self._jobs.run(start, seconds, silence=silence), b""

    def evaluate(self, body: bytes, seconds: float) -> Any:
        """The body is a message of the proxy's, and so is the body of the answer."""
        found = self._jobs.run(functools.partial(programs.start_evaluation, body), seconds)
        return found, programs.take_answer()


def _full_folders() -> set[str]:
    rooms = {folder: os.statvfs(folder) for folder in layout.WRITABLE}
    return {folder for folder, room in rooms.items() if not (room.f_bavail and room.f_favail)}
