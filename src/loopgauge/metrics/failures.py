"""The distinct failures of the solution that the agent saw. Scratch code's do not count."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from loopgauge.grading.solution import Place, Solution, statements
from loopgauge.metrics.episode import Episode, once
from loopgauge.protocol.execution import Cell, Crash, cell_name
from loopgauge.protocol.trajectory import Turn

WRONG, SLOW = "a wrong result", "a timeout"
UNPARSED = ("SyntaxError", "IndentationError", "TabError")


@dataclass(frozen=True)
class Failure:
    turn: int
    symptom: str  # an exception's name, WRONG or SLOW
    solution: Solution  # the code that failed
    lines: dict[Place, str]  # its text
    place: Place | None = None  # where it raised
    crash: Crash | None = None
    constraint: str | None = None  # what the failing visible test shows
    in_tests: bool = False


@once
def failures(episode: Episode) -> list[Failure]:
    """The same code failing in the same way is one failure."""
    found: dict[tuple[object, ...], Failure] = {}
    for turn in episode.turns:
        if turn.cell and not turn.cell.result.ok:
            failure = _of_cell(episode, turn.cell)
        else:
            failure = next(_of_tests(episode, turn), None)
        if failure:
            found.setdefault((failure.symptom, *failure.lines.values()), failure)
    return list(found.values())


def _of_tests(episode: Episode, turn: Turn) -> Iterator[Failure]:
    for test, result in zip(episode.task.visible_tests, turn.tests or (), strict=False):
        if result.passed or test.constraint in episode.task.conflicts:
            continue
        solution, crash = episode.solution_at(turn.number), result.crash
        if solution.statements:
            symptom = crash.type if crash else SLOW if result.timed_out else WRONG
            place = _innermost(crash, solution.lines) if crash else None
            fields = (solution, solution.lines, place, crash, test.constraint)
            yield Failure(turn.number, symptom, *fields, in_tests=True)


def _of_cell(episode: Episode, cell: Cell) -> Failure | None:
    crash, stop = cell.result.crash, cell.result.stop
    solution = episode.solution_at(cell.turn)
    names = {*episode.task.entry_points, *(n for s in solution.statements for n in s.binds)}
    pattern = "|".join(map(re.escape, names - {"*"})) if episode.task.entry_points else r"\w+"
    defines = [
        cell.code.count("\n", 0, match.end()) + 1
        for match in re.finditer(rf"\b(?:def|class) +(?:{pattern})\b", cell.code)
    ]
    own = {(cell.turn, n): text for n, text in enumerate(cell.code.split("\n"), 1)}
    uses_solution = any(s.uses & names for s in statements(cell.turn, cell.code))
    version = episode.version_at(cell.turn)
    details = [v.detail for v in version.checks.values() if not v.passed] if version else []
    if crash is None:
        slow = any("time" in detail for detail in details)
        if stop and stop.kind in ("time", "memory") and uses_solution and (defines or slow):
            return Failure(cell.turn, SLOW, solution, own if defines else solution.lines)
        return None
    at = crash.frames[0][1] if crash.frames else 0
    unparsed = crash.type in UNPARSED and len(crash.frames) <= 1
    if defines and (unparsed or at <= max(defines)):  # it never got as far as the definition
        return Failure(cell.turn, crash.type, solution, own, _innermost(crash, own), crash)
    if place := _innermost(crash, solution.lines):
        # A call with junk breaks good code too: it is a failure only if real input also does.
        if not episode.task.checks or any(crash.type in detail for detail in details):
            return Failure(cell.turn, crash.type, solution, solution.lines, place, crash)
    elif crash.type == "AssertionError" and uses_solution and details and solution.statements:
        return Failure(cell.turn, WRONG, solution, solution.lines)
    return None


def _innermost(crash: Crash, lines: dict[Place, str]) -> Place | None:
    places = {(cell_name(turn), line): (turn, line) for turn, line in lines}
    return next((places[frame] for frame in reversed(crash.frames) if frame in places), None)


def on_purpose(episode: Episode, failure: Failure) -> bool:
    """A stub, a statement that can do nothing but raise, or correct code broken and put back."""
    versions = episode.grade.versions
    before = {v.source for v in versions if v.turn < failure.turn and episode.is_correct(v)}
    if any(v.source in before for v in versions if v.turn > failure.turn):
        return True
    if failure.symptom in UNPARSED:
        return False
    for statement in failure.solution.statements:
        if statement.turn and statement.binds & set(episode.task.entry_points):
            if isinstance(statement.node, ast.FunctionDef) and _is_stub(statement.node):
                return True
    if failure.place is None or failure.place[0] == 0:
        return False
    turn, line = failure.place
    cell = next(cell for cell in episode.trajectory.cells() if cell.turn == turn)
    tops = [statement.node for statement in statements(turn, cell.code)]
    functions = [n for top in tops for n in ast.walk(top) if isinstance(n, ast.FunctionDef)]
    bodies = [tops, *(function.body for function in functions)]
    return any(_only_raises(body, line) for body in bodies)


def _is_stub(function: ast.FunctionDef) -> bool:
    parameters = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
    return bool(parameters) and not parameters & used


def _only_raises(body: list[ast.stmt], line: int) -> bool:
    for node in body:
        if node.lineno == line:
            match node:
                case ast.Raise() | ast.Assert(ast.Constant()) | ast.Expr(ast.Name()):
                    return True
                case ast.Expr() | ast.Return() | ast.Assign():
                    names = (n for n in ast.walk(node) if isinstance(n, ast.Name))
                    read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
                    return read <= {"int", "float", "len"}
        if any(isinstance(part, ast.Return) for part in ast.walk(node)):
            return False  # what follows is reached only sometimes
    return False
