"""Finds tasks by id, kind, tag or path."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.protocol.results import KINDS
from loopgauge.support.files import is_parquet
from loopgauge.tasks import importers
from loopgauge.tasks.importers.sieve import Sieve
from loopgauge.tasks.model import Task

SUITE = Path(__file__).parents[1] / "suite" / "tasks"
REPOSITORIES = SUITE.with_name("repositories")
# Only these, or an id, select a repository task.
_REPOSITORY_TAGS = ("repository", "project", "project-smoke")


class TaskInfo(NamedTuple):
    task_id: str
    kind: str
    tags: tuple[str, ...]


def list_tasks() -> list[TaskInfo]:
    """Every built-in task: the function tasks, and then the repositories."""
    return [TaskInfo(t.task_id, t.kind, t.tags) for t in map(_built_in, built_in_ids())]


def _ids(folder: Path) -> list[str]:
    return sorted(path.parent.name for path in folder.glob("*/task.yaml"))


def built_in_ids() -> list[str]:
    return _ids(SUITE) + _ids(REPOSITORIES)


@functools.cache
def _built_in(task_id: str) -> Task:
    return _from_path((SUITE if (SUITE / task_id).is_dir() else REPOSITORIES) / task_id, Sieve())[0]


def select(selectors: Sequence[str] = (), sieve: Sieve | None = None) -> list[Task]:
    """The tasks that the selectors name, each once; with none, the built-in function tasks.

    Of a whole dataset, only what the `sieve` wants is kept. Without one, a warning names the
    problems that cannot be graded.
    """
    search = _Search(sieve or Sieve(), selectors)
    chosen: dict[str, Task] = {}
    for selector in selectors or _ids(SUITE):
        for task in _matching(selector, search):
            if chosen.setdefault(task.task_id, task) != task:
                raise InputError(f"Two different tasks have the id {task.task_id!r} ({selector}).")
    if not sieve:
        search.sieve.report(bool(chosen))
    return list(chosen.values())


def load(name: str | os.PathLike[str]) -> Task:
    """One task: a built-in id, or a path."""
    found = select([os.fspath(name)])
    if len(found) != 1:
        raise InputError(f"{name} names {len(found)} tasks, where one is needed.")
    return found[0]


class _Search:
    """A file is read once, however many selectors pick a problem from it."""

    def __init__(self, sieve: Sieve, selectors: Sequence[str]) -> None:
        self.sieve = sieve
        parts = [*selectors, *(part for each in selectors for part in each.split(","))]
        self._picked = {printable(part.rpartition("#")[2]) for part in parts}
        self._files: dict[str, tuple[Sieve, dict[str, Task]]] = {}

    def pick(self, file: str, task_id: str) -> Task:
        if file not in self._files:
            sieve = Sieve(self._picked.__contains__)
            self._files[file] = sieve, {t.task_id: t for t in _from_path(Path(file), sieve)}
        sieve, tasks = self._files[file]
        if task_id in sieve.ungradable:
            raise InputError(f"{file}: {task_id} {sieve.ungradable[task_id]}, so cannot be graded.")
        if task_id not in tasks:
            hint = did_you_mean(task_id, sorted({*tasks, *sieve.seen}))
            raise InputError(f"{file} has no task {task_id!r}.{hint}")
        return tasks[task_id]


def _matching(selector: str, search: _Search) -> list[Task]:
    word, ids = selector.strip().lower(), built_in_ids()
    if word in ids:
        return [_built_in(word)]
    if word not in KINDS and selector and os.path.exists(path := os.path.expanduser(selector)):
        return _from_path(Path(path), search.sieve)
    file, _, task_id = selector.rpartition("#")
    if file and os.path.exists(file):
        return [search.pick(file, printable(task_id))]
    if "," in selector:
        return [task for part in selector.split(",") if part for task in _matching(part, search)]
    suite = [_built_in(name) for name in _ids(REPOSITORIES if word in _REPOSITORY_TAGS else SUITE)]
    if found := [
        task for task in suite if task.kind == word.replace("-", "_") or word in task.tags
    ]:
        return found
    hint = did_you_mean(
        word, [*ids, *KINDS, *_REPOSITORY_TAGS, *sorted({t for task in suite for t in task.tags})]
    )
    raise InputError(
        f"{selector!r} is not a built-in task, a kind, a tag or a path that exists."
        f"{hint if 'Did' in hint else ''} `loopgauge tasks list` shows the built-in tasks."
    )


def _from_path(path: Path, sieve: Sieve, depth: int = 0) -> list[Task]:
    if importers.holds_dataset(path):
        return importers.read_dataset(path, sieve)
    from loopgauge.tasks.folder import read_task, task_file  # grading a dataset needs no YAML

    if not path.is_dir():
        return [read_task(path)]
    try:
        if file := task_file(path):
            return [read_task(file)]
        entries = sorted(entry for entry in path.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    problems = len(sieve.seen)
    plain = (".json", ".jsonc", ".yaml", ".yml") if depth == 0 else ()
    inner = [e for e in entries if (e.is_dir() and depth < 2) or e.suffix.lower() in plain]
    found = [task for entry in inner for task in _from_path(entry, sieve, depth + 1)]
    if not found:  # a dataset may come in several files
        found = [t for e in entries if is_parquet(e) for t in importers.read_dataset(e, sieve)]
    if not found and depth == 0 and len(sieve.seen) == problems:
        raise InputError(f"{path}: there is no task.yaml or task.json here, or in a folder below.")
    return found
