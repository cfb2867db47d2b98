"""A shell as its users see it: a tree goes in, commands run, and changes come out.

The host never opens a file of the workspace, and believes nothing that it is told without a check.
"""

import itertools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import TracebackType
from typing import Any, NamedTuple, Self

from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import SandboxError
from loopgauge.protocol.execution import Stop
from loopgauge.protocol.trees import (
    MAX_FILE,
    MAX_FILES,
    MAX_TREE,
    Change,
    File,
    Tree,
    apply,
    is_inside,
)
from loopgauge.sandbox import shell_tiers
from loopgauge.sandbox.guest import wire
from loopgauge.sandbox.guest.shell.layout import ShellLimits
from loopgauge.sandbox.reports import Report, read_report
from loopgauge.sandbox.shell_tiers import Folders
from loopgauge.support.phrases import phrase

LIMITS = ShellLimits()
_PATIENCE = 120.0  # seconds, beyond what a request itself may take
_LAID_AT_ONCE, _PACKED_AHEAD = 64 << 10, 128  # bytes in a frame, and frames
_SMALL, _KEPT_FOR_SMALL = 1 << 20, 32 << 20  # so that a large file cannot crowd the code out


class ShellEnded(SandboxError):
    """The shell's supervisor is gone, or makes no sense."""


class Refused(SandboxError):
    """The shell could not do that, and goes on. The message is the reason alone."""


class Finished(NamedTuple):
    status: int
    output: str
    errors: str  # empty where it is part of `output`
    stop: Stop | None
    reports: list[Report]

    @property
    def ok(self) -> bool:
        return not (self.status or self.stop)

    @property
    def exit_status(self) -> int:
        """As bash would give it, where a signal ended the command."""
        return self.status if self.status >= 0 else 128 - self.status


class Snapshot(NamedTuple):
    changes: tuple[Change, ...]
    left_out: dict[str, str]  # paths that have just become so, each with the reason


# Bytes of a connection to the shell's port, by its number. None ends the connection.
Piece = tuple[int, bytes | None]


class Shell:
    """Use it from one thread at a time. `untracked` files are in no snapshot until they change."""

    def __init__(
        self,
        folders: Folders,
        tree: Tree,
        untracked: Tree | None = None,
        *,
        limits: ShellLimits | None = None,
        warm: bool = False,
    ) -> None:
        self.tree = dict(tree)  # as of the last snapshot
        self._laid, self._limits = tree, limits or LIMITS
        self._left_out: dict[str, str] = {}
        self._waiting: dict[str, list[Any]] = {}  # those of them that only lack room
        self._room = MAX_TREE
        try:
            self._connection = shell_tiers.connect(folders, self._limits, warm)
        except OSError as error:
            raise SandboxError(f"a shell could not start: {error}") from None
        try:
            frames = _laying({**tree, **untracked} if untracked else tree)
            first = list(itertools.islice(frames, _PACKED_AHEAD))  # while the shell starts
            self._exchange((), _PATIENCE)
            self._exchange(itertools.chain(first, frames), _PATIENCE)
        except SandboxError as error:
            self.close()
            raise SandboxError(f"a shell could not start: {error}") from None

    def _exchange(self, data: Iterable[bytes], seconds: float) -> tuple[Any, bytes]:
        try:
            head, _, body = self._connection.talk(data, seconds).partition(b"\n")
            answer = json.loads(head)
        except (OSError, EOFError, ValueError) as error:
            self.close()
            raise ShellEnded(str(error) or "it ended at once") from None
        if "error" in answer:
            raise Refused(phrase(printable(answer["error"])))
        return answer["result"], body

    def _request(
        self, name: str, *arguments: object, body: bytes = b"", seconds: float = 0
    ) -> tuple[Any, bytes]:
        return self._exchange([_frame([name, arguments], body)], seconds + _PATIENCE)

    def run(
        self,
        command: str,
        seconds: float,
        *,
        lasting: bool = False,
        brief: bool = False,
        given: str = "",
    ) -> Finished:
        """In bash. With `lasting`, the folder and the variables go on from the last such command;
        without, it starts afresh in the workspace. With `lasting` or `brief`, the output is for an
        agent to read: standard error is part of it, and far less of it is kept.
        """
        text = command.encode()
        body = text + given.encode()
        how = (len(text), seconds, lasting, not (lasting or brief))
        found = self._request("command", *how, body=body, seconds=seconds)
        return self._finished(found[0], seconds)

    def pytest(
        self, arguments: Sequence[str], wanted: Sequence[str] | None, silence: float, seconds: float
    ) -> Finished:
        """Only the `wanted` tests run, if any are named. `silence` limits the time of each."""
        body = json.dumps(wanted).encode()
        found = self._request("pytest", arguments, silence, seconds, body=body, seconds=seconds)
        return self._finished(found[0], min(silence, seconds))

    def evaluate(self, message: bytes, seconds: float) -> tuple[Finished, bytes]:
        """Have a fresh Python answer one message of the proxy's."""
        found, answer = self._request("evaluate", seconds, body=message, seconds=seconds)
        return self._finished(found, seconds), answer

    def listen(self) -> int:
        """Open the port whose connections `relay` carries, and give its number."""
        return int(self._request("listen")[0])

    def launch(self, command: str) -> None:
        """Start a command as `run` would, and leave it to run."""
        self._request("launch", body=command.encode())

    def relay(self, sent: Sequence[Piece], seconds: float) -> tuple[list[Piece], Finished | None]:
        """Wait until something comes to the port, or the launched command ends."""
        sizes = [(number, -1 if data is None else len(data)) for number, data in sent]
        body = b"".join(data or b"" for _, data in sent)
        (sizes, ended), body = self._request("relay", sizes, seconds, body=body, seconds=seconds)
        ends = itertools.accumulate(max(size, 0) for _, size in sizes)
        heard = [
            (number, None if size < 0 else body[end - size : end])
            for (number, size), end in zip(sizes, ends, strict=True)
        ]
        return heard, ended and self._finished(ended, seconds)

    def halt(self) -> None:
        """End the launched command, and whatever else runs."""
        self._request("halt")

    def reports(self) -> list[Report]:
        """Of the programs that a launched command has run since this was last asked."""
        return self._read(self._request("reports")[0])

    def _read(self, reports: list[tuple[str, list[Any]]]) -> list[Report]:
        return list(filter(None, (read_report(text, marks, self._laid) for text, marks in reports)))

    def _finished(self, found: dict[str, Any], seconds: float) -> Finished:
        limits, kind = self._limits, found["ending"]
        reasons = {
            "time": phrase("ran past the time limit of {seconds:g} s", seconds=seconds),
            "memory": phrase("used more than {size} MB of memory", size=limits.memory >> 20),
            "processes": phrase(
                "started more than {processes} processes and threads", processes=limits.processes
            ),
            "output": phrase("printed more than {size} MB", size=limits.output >> 20),
            "disk": phrase("filled the disk, which holds {size} MB", size=limits.disk >> 20),
        }
        output, errors = found["outputs"][0], "".join(found["outputs"][1:])
        stop = Stop(kind=kind, reason=reasons[kind]) if kind else None
        return Finished(found["status"], output, errors, stop, self._read(found["reports"]))

    def read(self, path: str) -> tuple[bool, bytes]:
        """Whether it is a folder, and then its names, or else the file's content."""
        return self._request("read", path)

    def write(self, path: str, data: bytes) -> None:
        self._request("write", path, body=data)

    def export(self, folder: str) -> dict[str, File]:
        """The files of a folder that no snapshot holds."""
        found: dict[str, File] = {}
        pending = self._request("listing", folder)[0]
        while pending and (files := self._fetch(pending)):
            found |= files
            pending = [path for path in pending if path not in files]
        return found

    def _fetch(self, paths: Sequence[str]) -> dict[str, File]:
        entries, body = self._request("fetch", paths)
        ends = itertools.accumulate(size for _, _, size in entries)
        return {
            path: File.of(body[end - size : end], kind)
            for (path, kind, size), end in zip(entries, ends, strict=True)
        }

    def snapshot(self) -> Snapshot:
        """What has changed since the last, however it was changed."""
        wanted: dict[str, int] = {}
        gone, left_out = [], {}
        states = self._waiting | self._request("scan")[0]
        for path, state in states.items():
            if isinstance(state, list) and is_inside(path):
                if path not in self.tree or self.tree[path].id != state[0]:
                    wanted[path] = state[1]
            else:
                gone += [path] * (path in self.tree)
                if state and path.rpartition("/")[2] != ".git":
                    left_out[path] = (
                        phrase(state)
                        if isinstance(state, str)
                        else phrase("Its name cannot be kept")
                    )
        left_out |= self._without_room(wanted, MAX_FILES - len(self.tree) + len(gone))
        self._waiting = {path: states[path] for path in wanted.keys() & left_out.keys()}
        new: dict[str, File | None] = dict.fromkeys([*gone, *(wanted.keys() & self.tree.keys())])
        for paths in _batches({p: size for p, size in wanted.items() if p not in left_out}):
            new |= self._fetch(paths)
        changes = tuple(
            Change(path=path, old=self.tree.get(path), new=new[path])
            for path in sorted(new)
            if self.tree.get(path) != new[path]
        )
        apply(self.tree, changes)
        news = {printable(p): why for p, why in left_out.items() if self._left_out.get(p) != why}
        for path in states:
            self._left_out.pop(path, None)
        self._left_out |= left_out
        return Snapshot(changes, news)

    def _without_room(self, sizes: Mapping[str, int], slots: int) -> dict[str, str]:
        """Files that the task has come first, then code, and the small before the large."""
        refused: dict[str, str] = {}
        for path in sorted(sizes, key=lambda p: (p not in self._laid, p[-3:] != ".py", sizes[p])):
            size, is_new = sizes[path], path not in self.tree
            if is_new and slots <= 0:
                refused[path] = phrase(
                    "The workspace may hold {max_files:,} files", max_files=MAX_FILES
                )
            elif size > self._room - _KEPT_FOR_SMALL * (size > _SMALL):
                refused[path] = phrase(
                    "An episode's changes may come to {size} MB", size=MAX_TREE >> 20
                )
            else:
                slots, self._room = slots - is_new, self._room - size
        return refused

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, cls: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.close()


def _frame(head: object, *body: bytes) -> bytes:
    return wire.pack(b"".join([json.dumps(head).encode(), b"\n", *body]))


def _laying(tree: Tree) -> Iterator[bytes]:
    yield _frame(["lay", []])
    sizes = {path: len(file.data) for path, file in tree.items()}
    for paths in _batches(sizes, _LAID_AT_ONCE):
        entries = [(path, tree[path].id, sizes[path]) for path in paths]
        yield _frame(entries, *(tree[path].data for path in paths))
    yield wire.pack(b"")


def _batches(sizes: Mapping[str, int], most: int = MAX_FILE) -> Iterator[list[str]]:
    """Paths whose files come to `most` bytes at most, or are alone."""
    batch, total = list[str](), 0
    for path, size in sizes.items():
        if batch and total + size > most:
            yield batch
            batch, total = [], 0
        batch.append(path)
        total += size
    if batch:
        yield batch
