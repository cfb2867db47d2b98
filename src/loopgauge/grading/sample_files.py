"""Reads a file of samples, and finds the task of each."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.support.files import read_records
from loopgauge.support.spool import Spool
from loopgauge.tasks.catalogue import select
from loopgauge.tasks.importers import sample_program
from loopgauge.tasks.importers.sieve import Sieve, id_text
from loopgauge.tasks.model import Task


class Sample(NamedTuple):
    task: Task
    text: str
    whole: bool  # a `solution`, not a `completion`
    program: str


class Line(NamedTuple):
    record: dict[str, Any]
    task_id: str
    sample: Sample | None  # None if its problem cannot be graded


class SampleFile:
    """Every sample is checked before any is graded. Only the problems that they name are kept,
    and the samples themselves stay on disk.
    """

    def __init__(self, path: Path, selectors: Sequence[str]) -> None:
        self._records = Spool[tuple[str, str, dict[str, Any]]]()
        places: dict[str, str] = {}  # where each name first stands
        for place, record in read_records(path):
            places.setdefault(name := _name(record, place), place)
            self._records.append((place, name, record))
        numbers = set(map(_number, places))
        sieve = Sieve(lambda task_id: _number(task_id) in numbers)
        self.tasks = {task.task_id: task for task in select(selectors, sieve)}
        ids = sorted({*self.tasks, *sieve.seen})
        self.task_count = len(ids)  # with those that have no sample
        spellings, self._ids = _spellings(ids), dict[str, str]()
        for name, place in places.items():
            found = spellings.get(name) or spellings.get(name.lower()) or spellings.get(_bare(name))
            if found is None:
                raise InputError(f"{place}: there is no task {name!r}.{did_you_mean(name, ids)}")
            self._ids[name] = found
        named = set(self._ids.values()) - self.tasks.keys()
        self.ungradable = {name: why for name, why in sieve.ungradable.items() if name in named}
        self.sample_count = sum(1 for _ in self.samples())
        if not self.sample_count:
            sieve.ungradable = self.ungradable
            sieve.report(others_remain=False)

    def lines(self) -> Iterator[Line]:
        for place, name, record in self._records:
            task = self.tasks.get(task_id := self._ids[name])
            yield Line(record, task_id, _sample(record, task, place) if task else None)

    def samples(self) -> Iterator[Sample]:
        return (line.sample for line in self.lines() if line.sample)


def _name(record: dict[str, Any], place: str) -> str:
    if record.get("task_id") is None:
        raise InputError(f"{place}: `task_id` is missing.")
    return printable(id_text(record["task_id"]))


def _bare(name: str) -> str:
    return name.lstrip("0") or name[:1]


def _number(name: str) -> str:
    return _bare(name.rpartition("/")[2].lower())


def _spellings(ids: Iterable[str]) -> dict[str, str]:
    """MBPP and APPS number their problems, and tools differ on the prefix and its letter case."""
    exact = {name: name for name in ids}
    numbers = {name.rpartition("/")[2]: name for name in exact if "/" in name}
    return (numbers if len(numbers) == len(exact) else {}) | {n.lower(): n for n in exact} | exact


def _sample(record: dict[str, Any], task: Task, place: str) -> Sample:
    if task.workspace:
        raise InputError(
            f"{place}: {task.task_id} is a repository task, which a sample cannot solve."
        )
    if not task.checks:
        raise InputError(f"{place}: the task {task.task_id} has no checks, so it cannot be graded.")
    whole = record.get("solution") is not None
    text = record.get("solution" if whole else "completion")
    if not isinstance(text, str):
        raise InputError(f"{place}: needs `completion` or `solution`, as a string.")
    return Sample(task, text, whole, sample_program(task, text, whole=whole))
