"""What came of running code."""

from typing import Annotated

from pydantic import Field

from loopgauge.protocol.base import Record, Text

# The kernel shortens what it says; the bound is for one that has been tampered with.
_Short = Annotated[Text, Field(max_length=50_000)]


class Crash(Record):
    """An exception that the code raised."""

    type: _Short
    message: _Short = ""
    frames: tuple[tuple[_Short, int], ...] = Field((), max_length=50)  # (file, line), outer first
    traceback: _Short = ""


class Stop(Record):
    """The code did not finish: it broke a limit, exited or crashed the interpreter."""

    kind: str
    reason: str


class CellResult(Record):
    output: Text = ""
    value: _Short | None = None
    crash: Crash | None = None
    stop: Stop | None = None  # a stopped cell is rolled back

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


class LintFinding(Record):
    turn: int  # the cell that it is in
    line: int
    code: str
    message: Text


class Verdict(Record):
    """One hidden check on one version of the code."""

    passed: bool
    detail: Text = ""
    stopped: bool = False  # the code hung, crashed or broke a limit
    slope: float | None = None  # of CPU time against input size, for a complexity check
