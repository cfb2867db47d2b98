"""What came of running code."""

import re
from typing import Annotated, Any

from pydantic import Field, InstanceOf, model_validator

from loopgauge.protocol.base import Record, Text

# The kernel shortens what it says; the bound is for one that has been tampered with.
_Short = Annotated[Text, Field(max_length=50_000)]

WRONG, SLOW = "a wrong result", "a timeout"  # the symptoms that are no exception
UNPARSED = ("SyntaxError", "IndentationError", "TabError")


class Crash(Record):
    """An exception that the code raised."""

    type: _Short
    message: _Short = ""
    frames: tuple[tuple[_Short, int], ...] = Field((), max_length=50)  # (file, line), outer first
    traceback: _Short = ""


class Stop(Record):
    """The code did not finish: it broke a limit, exited or crashed the interpreter."""

    kind: str
    reason: InstanceOf[str]  # kept as it is given, since a phrase can be said in Chinese


class KernelState(Record):
    """What the entry points had come to after a cell, however the cell brought that about."""

    code: _Short  # a digest of the functions that they reach; empty if there is none
    data: _Short  # and of all else that they reach; empty if that was too much to follow
    missing: tuple[_Short, ...] = ()
    files: dict[_Short, Text] = {}  # the modules among the kernel's own files that they reach


class CellResult(Record):
    output: Text = ""
    value: _Short | None = None
    crash: Crash | None = None
    stop: Stop | None = None  # a stopped cell is rolled back
    state: KernelState | None = None

    @property
    def ok(self) -> bool:
        return not (self.crash or self.stop)


class Cell(Record):
    """Code that ran in a kernel. Turn 0 is the task's starter code."""

    turn: int
    code: Text
    result: CellResult

    @property
    def name(self) -> str:
        return cell_name(self.turn)


def cell_name(turn: int) -> str:
    return f"<turn {turn}>" if turn else "<starter>"


class TestResult(Record):
    """One visible test."""

    __test__ = False  # not a pytest class

    call: Text
    expected: Text
    actual: Text
    passed: bool
    crash: Crash | None = None
    timed_out: bool = False


class ProgramRun(Record):
    """A Python program that ran in the agent's shell, as it reported itself."""

    counts: dict[str, int] | None = None  # of tests, by outcome; None if it was not pytest
    outcomes: dict[Text, str] = {}  # of a few tests, those that failed first
    crashes: dict[Text, Crash] = {}  # by test; under "" for the program itself
    loaded: tuple[Text, ...] = ()  # the workspace's modules that it ran
    # Where the files that it ran on differ from those before the turn, and from those after it.
    # None: we cannot tell.
    since: tuple[Text, ...] | None = None
    until: tuple[Text, ...] | None = None


class LintFinding(Record):
    turn: int  # that of its cell; where there are files, the turn that linted it
    file: Text
    line: int
    code: str
    message: Text

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        named = not isinstance(data, dict) or "file" in data
        return data if named else {**data, "file": cell_name(data["turn"])}


class Verdict(Record):
    """One hidden check on one version of the code."""

    passed: bool
    detail: Text = ""
    stopped: bool = False  # the code hung, crashed or broke a limit
    slope: float | None = None  # of CPU time against input size, for a complexity check
    symptom: Text = ""  # of a failure: the name of what the code raised, SLOW or WRONG

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        """That format kept the symptom in `detail` alone."""
        if not isinstance(data, dict) or data.get("passed") or data.get("symptom"):
            return data
        detail = data.get("detail", "")
        raised = re.search(r"(?:got|line \d+:|the check:) raises (\w+)", detail)
        slow = re.match(r"time grows|the code ran past", detail)
        return {**data, "symptom": raised[1] if raised else SLOW if slow else WRONG}
