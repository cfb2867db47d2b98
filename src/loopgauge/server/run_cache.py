"""The runs that the server shows. A run is read again only when its file has changed."""

import contextlib
import threading
from collections import OrderedDict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import filelock

from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import InputError, NotFound, StoreError
from loopgauge.protocol.results import Result
from loopgauge.protocol.trajectory import Language
from loopgauge.report.summary import Run, Summary, read_run, summarise
from loopgauge.runs.config import PERSON, RunConfig
from loopgauge.runs.store import FILE, LOCK, Store
from loopgauge.support.phrases import phrase, say

_DEPTH = 3
_MOST_HELD = 30_000  # results in memory, besides those of the run read last
_PROBING = threading.Lock()  # or two probes would take each other for a writer


class CachedRun(NamedTuple):
    stamp: str
    run: Run
    summary: Summary
    parsed: dict[int, Result]  # by the hash of its stored text


class RunCache:
    def __init__(self, root: Path, also: Path | None = None) -> None:
        self.root, self._also = root, also
        self._held: OrderedDict[Path, CachedRun] = OrderedDict()
        self._locks: dict[Path, threading.Lock] = {}
        self._lock = threading.Lock()

    def folders(self) -> dict[str, Path]:
        """Only these can be opened, so no name reaches any other file."""
        files = (f for depth in range(_DEPTH + 1) for f in self.root.glob("*/" * depth + FILE))
        found = {file.parent.relative_to(self.root).as_posix(): file.parent for file in files}
        if self._also and self._also.resolve() not in map(Path.resolve, found.values()):
            found[self._also.resolve().as_posix()] = self._also
        return {printable(name): folder for name, folder in found.items()}

    def folder(self, name: str) -> Path:
        if folder := self.folders().get(name):
            return folder
        raise NotFound(phrase("There is no run {name!r} in {root}.", name=name, root=self.root))

    def listing(self, language: Language = "en") -> Iterator[dict[str, Any]]:
        """What can be said of each run without reading its results."""
        for name, folder in self.folders().items():
            entry: dict[str, Any] = {"name": name, "stamp": stamp(folder)}
            entry["changed"] = max((time for time, _ in _states(folder)), default=0) // 10**6
            try:
                with Store(folder) as store:
                    config, counts = store.config(), store.counts()
                left = counts.keys() - {"done", "error"}
                entry |= {"label": say(config.label, language), "counts": counts}
                entry["live"] = bool(left) and is_live(folder, config)
            except (InputError, StoreError, ValueError) as error:
                entry["problem"] = str(error)
            if entry.get("counts") != {}:
                yield entry

    def read(self, name: str) -> CachedRun:
        folder = self.folder(name)
        with self._locks.setdefault(folder, threading.Lock()):
            now, before = stamp(folder), self._held.get(folder)
            cached = before if before and before.stamp == now else _read(folder, now, before)
            with self._lock:
                self._held[folder] = cached
                self._held.move_to_end(folder)
                while sum(len(r.parsed) for r in [*self._held.values()][:-1]) > _MOST_HELD:
                    self._held.popitem(last=False)
        return cached


def _read(folder: Path, now: str, before: CachedRun | None) -> CachedRun:
    known, parsed = before.parsed if before else {}, {}

    def parse(text: str) -> Result:
        result = parsed[hash(text)] = known.get(hash(text)) or Result.model_validate_json(text)
        return result

    run = read_run(folder, parse)
    return CachedRun(now, run, summarise(run), parsed)


def _states(folder: Path) -> Iterator[tuple[int, int]]:
    for name in (FILE, f"{FILE}-wal"):
        with contextlib.suppress(OSError):
            if (state := (folder / name).stat()).st_size:
                yield state.st_mtime_ns, state.st_size


def is_live(folder: Path, config: RunConfig) -> bool:
    """Whether its unfinished episodes go on. A killed run leaves them stored as playing."""
    if config.agent == PERSON:  # they wait for their player, across restarts
        return True
    if not (folder / LOCK).exists():
        return False
    try:
        with _PROBING, filelock.FileLock(folder / LOCK, timeout=0):
            return False
    except OSError as error:
        return isinstance(error, filelock.Timeout)


def stamp(folder: Path) -> str:
    return "-".join(f"{time}.{size}" for time, size in _states(folder))
