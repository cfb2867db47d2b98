"""A run on disk: a folder with one SQLite file."""

import contextlib
import functools
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from types import TracebackType
from typing import Any, Self

import filelock

from loopgauge.protocol.errors import InputError, StoreError
from loopgauge.protocol.results import Grade, Result
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.protocol.trees import File
from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.file_systems import is_shared
from loopgauge.tasks.model import Task

FORMAT = 2
FILE, LOCK = "run.sqlite", ".lock"
_KEY = "task_id TEXT, seed INTEGER, attempt INTEGER"
_IS = "task_id = ? AND seed = ? AND attempt = ?"
_PLAN = "INSERT OR IGNORE INTO episodes (task_id, seed, attempt, status) VALUES (?,?,?, 'planned')"
# Each file's bytes are stored once, compressed, under their SHA-256. Format 1 lacks only this.
_TO_FORMAT_2 = (
    "CREATE TABLE blobs (digest TEXT PRIMARY KEY, data BLOB)",
    "PRAGMA user_version = 2",
)
# An episode's status goes from planned to playing, played (ended, not yet graded), then done or
# error. The JSON columns hold the records of `loopgauge.protocol`. A steered episode also has a
# checkpoint: what its agent knows and was about to do.
_SCHEMA = (
    "CREATE TABLE run (config TEXT)",
    "CREATE TABLE tasks (task_id TEXT PRIMARY KEY, hash TEXT, task TEXT)",
    f"CREATE TABLE episodes ({_KEY}, status TEXT, trajectory TEXT, grade TEXT, result TEXT,"
    " checkpoint TEXT, PRIMARY KEY (task_id, seed, attempt))",
    f"CREATE TABLE turns ({_KEY}, number INTEGER, turn TEXT,"
    " PRIMARY KEY (task_id, seed, attempt, number))",
    *_TO_FORMAT_2,
)


class Store:
    """Safe to share among threads. Any number of processes may read; one at a time may write."""

    def __init__(self, folder: Path, *, write: bool = False, create: bool = False) -> None:
        self.folder = folder.parent if folder.name == FILE else folder
        self._path = self.folder / FILE
        self._lock = threading.RLock()
        self._resources = contextlib.ExitStack()
        if not create and not self._path.is_file():
            raise InputError(f"{folder} is not a run: it has no {FILE}.")
        try:
            self._open(write, create)
        except (OSError, sqlite3.Error) as error:
            self._resources.close()
            raise InputError(f"{self._path}: cannot be opened as a run: {error}.") from None
        except InputError:
            self._resources.close()
            raise

    def _open(self, write: bool, create: bool) -> None:
        if write:
            self.folder.mkdir(parents=True, exist_ok=True)
            # The server holds the lock for a moment, to see whether a run is being written.
            lock = filelock.FileLock(self.folder / LOCK, timeout=0.5, thread_local=False)
            try:
                self._resources.enter_context(lock)
            except filelock.Timeout:
                raise InputError(f"Another process is writing the run in {self.folder}.") from None
        self._db = sqlite3.connect(self._path, timeout=30, check_same_thread=False)
        self._resources.callback(self._db.close)
        found = self._db.execute("PRAGMA user_version").fetchone()[0]
        self._blank = not self._db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if found > FORMAT:
            raise InputError(f"{self._path} has format {found}. Upgrade Loopgauge to open it.")
        if not found and not (create and self._blank):
            raise InputError(f"{self._path} holds no run.")
        # A write-ahead log is indexed in shared memory, which two machines do not share.
        if write and is_shared(self.folder):
            self._db.execute("PRAGMA journal_mode = DELETE")
        elif write:
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = NORMAL")
            self._resources.callback(self._fold_log)
        if write and found == 1:  # to be read, it needs no change
            with self._transaction() as db:
                for statement in _TO_FORMAT_2:
                    db.execute(statement)

    def _fold_log(self) -> None:
        """Leave one file, which can then be read from a folder that cannot be written."""
        with contextlib.suppress(sqlite3.Error):
            self._db.execute("PRAGMA busy_timeout = 200")
            self._db.execute("PRAGMA journal_mode = DELETE")

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                self._db.execute("BEGIN")
                yield self._db
        except sqlite3.Error as error:
            raise StoreError(f"{self._path} cannot be written: {error}.") from None

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"{self._path} cannot be read: {error}.") from None

    def plan(self, config: RunConfig, tasks: Sequence[Task], keys: Sequence[Key]) -> None:
        """Begin a run, or add episodes to the same one. A different run is refused, unless this
        one has only failed to play: then its set-up may be put right.
        """
        mending = bool(keys) and not self._blank and self._only_failures()
        if not self._blank:
            differences = [] if mending else self.config().differences(config)
            hashes = dict(self._rows("SELECT task_id, hash FROM tasks"))
            changed = [t for t in tasks if hashes.get(t.task_id, t.content_hash) != t.content_hash]
            differences += [f"the task {task.task_id} has changed" for task in changed[:5]]
            if differences:
                raise InputError(
                    f"{self.folder} holds a different run: {'; '.join(differences)}. "
                    "Repeat the first command to resume it, or choose another --out."
                )
        with self._transaction() as db:
            if self._blank:
                for statement in _SCHEMA:
                    db.execute(statement)
                db.execute("INSERT INTO run VALUES (?)", [config.model_dump_json()])
            elif mending:
                db.execute("UPDATE run SET config = ?", [config.model_dump_json()])
            rows = ((task.task_id, task.content_hash, _json(task)) for task in tasks)
            db.executemany("INSERT OR IGNORE INTO tasks VALUES (?, ?, ?)", rows)
            for task in tasks:
                for tree in (*task.trees.values(), task.released or {}):
                    self._keep(tree.values())
            db.executemany(_PLAN, keys)
        self._blank = False

    def _only_failures(self) -> bool:
        """Every episode that has begun would be played again from its start."""
        query = "SELECT DISTINCT json_extract(trajectory, '$.error') NOT NULL FROM episodes"
        return self._rows(f"{query} WHERE status != 'planned'") == [(1,)]

    def _keep(self, files: Iterable[File | None]) -> None:
        """Within a transaction."""
        for file in filter(None, files):
            if not self._db.execute(
                "SELECT 1 FROM blobs WHERE digest = ?", [file.digest]
            ).fetchone():
                row = (file.digest, zlib.compress(file.data, 3))
                self._db.execute("INSERT INTO blobs VALUES (?, ?)", row)

    def _blobs(self) -> Callable[[str], bytes]:
        """For reading one record, in which the same bytes are then held once."""

        @functools.cache
        def blob(digest: str) -> bytes:
            if not (found := self._rows("SELECT data FROM blobs WHERE digest = ?", digest)):
                raise StoreError(f"{self._path} is damaged: a file's content is missing.")
            return zlib.decompress(found[0][0])

        return blob

    def set_config(self, config: RunConfig) -> None:
        with self._transaction() as db:
            db.execute("UPDATE run SET config = ?", [config.model_dump_json()])

    def save(self, key: Key, trajectory: Trajectory, checkpoint: str | None = None) -> None:
        """Store the latest turn. A trajectory without turns replaces an earlier try."""
        ended = "played" if trajectory.error is None else "playing"
        with self._transaction() as db:
            if trajectory.turns:
                turn = trajectory.turns[-1]
                empty = {name for name in ("changes", "runs") if not getattr(turn, name)}
                row = (*key, turn.number, turn.model_dump_json(exclude_none=True, exclude=empty))
                self._keep(file for change in turn.changes for file in (change.old, change.new))
                db.execute("INSERT OR REPLACE INTO turns VALUES (?, ?, ?, ?, ?)", row)
            else:
                db.execute(_PLAN, key)
                self._keep(change.new for change in trajectory.laid)
                db.execute(f"DELETE FROM turns WHERE {_IS}", key)
            if trajectory.ending or checkpoint or not trajectory.turns:
                head = trajectory.model_dump_json(exclude={"turns"}, exclude_defaults=True)
                status = ended if trajectory.ending else "playing"
                db.execute(
                    "UPDATE episodes SET status = ?, trajectory = ?, checkpoint = ?,"
                    f" grade = NULL, result = NULL WHERE {_IS}",
                    (status, head, checkpoint, *key),
                )

    def finish(self, key: Key, grade: Grade | None, result: Result) -> None:
        status = "error" if result.outcome == "error" else "done"
        with self._transaction() as db:
            update = f"UPDATE episodes SET status = ?, grade = ?, result = ? WHERE {_IS}"
            db.execute(update, (status, grade and _json(grade), _json(result), *key))

    def config(self) -> RunConfig:
        return RunConfig.model_validate_json(self._rows("SELECT config FROM run")[0][0])

    def task(self, task_id: str, *, contents: bool = True) -> Task:
        """Without `contents`, the files of its trees are all empty."""
        found = self._rows("SELECT task FROM tasks WHERE task_id = ?", task_id)
        blobs = self._blobs() if contents else lambda digest: b""
        return Task.model_validate_json(found[0][0], context=blobs)

    def statuses(self) -> dict[Key, str]:
        rows = self._rows("SELECT task_id, seed, attempt, status FROM episodes ORDER BY 1, 2, 3")
        return {Key(*row[:3]): row[3] for row in rows}

    def counts(self) -> dict[str, int]:
        """The number of episodes of each status."""
        return dict(self._rows("SELECT status, COUNT(*) FROM episodes GROUP BY 1"))

    def trajectory(self, key: Key) -> Trajectory | None:
        found = self._rows(f"SELECT trajectory FROM episodes WHERE {_IS}", *key)
        if not found or found[0][0] is None:
            return None
        rows = self._rows(f"SELECT turn FROM turns WHERE {_IS} ORDER BY number", *key)
        blobs = self._blobs()
        turns = tuple(Turn.model_validate_json(row[0], context=blobs) for row in rows)
        head = Trajectory.model_validate_json(found[0][0], context=blobs)
        return head.model_copy(update={"turns": turns})

    def grade(self, key: Key) -> Grade | None:
        found = self._rows(f"SELECT grade FROM episodes WHERE {_IS}", *key)[0][0]
        return Grade.model_validate_json(found) if found else None

    def result(self, key: Key) -> Result | None:
        found = self._rows(f"SELECT result FROM episodes WHERE {_IS}", *key)[0][0]
        return Result.model_validate_json(found) if found else None

    def checkpoint(self, key: Key) -> str | None:
        found: str | None = self._rows(f"SELECT checkpoint FROM episodes WHERE {_IS}", *key)[0][0]
        return found

    def results(self, parse: Callable[[str], Result] = Result.model_validate_json) -> list[Result]:
        query = "SELECT result FROM episodes WHERE result NOT NULL ORDER BY task_id, seed, attempt"
        return [parse(row[0]) for row in self._rows(query)]

    def record(self, key: Key) -> str | None:
        """All that is stored of an episode that has begun, as JSON. Nothing is parsed for it."""
        found = self._rows(f"SELECT trajectory, grade, result FROM episodes WHERE {_IS}", *key)
        if not found or found[0][0] is None:
            return None
        head, grade, result = (part or "null" for part in found[0])
        rows = self._rows(f"SELECT turn FROM turns WHERE {_IS} ORDER BY number", *key)
        turns = ",".join(row[0] for row in rows)
        return f'{{"trajectory":{head},"turns":[{turns}],"grade":{grade},"result":{result}}}'

    def close(self) -> None:
        with self._lock:
            self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, cls: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.close()


def _json(record: Task | Grade | Result) -> str:
    return record.model_dump_json(exclude_defaults=True)
