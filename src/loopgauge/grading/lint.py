"""Ruff's findings, with lines numbered as in the cell that they are in."""

import functools
import json
import subprocess
from collections.abc import Sequence

from loopgauge.grading.solution import DEFINITIONS, solution_of, split_lines, statements
from loopgauge.protocol.errors import LoopgaugeError
from loopgauge.protocol.execution import Cell, LintFinding

# Likely bugs, not style. Left out: what is normal in a notebook, and what is a matter of taste.
_RULES = ["--select=F,B,PLE,E711,E722", "--ignore=B015,B018,B904,B905,F403,F404,F405"]


def lint_code(code: str, turn: int, earlier: Sequence[Cell]) -> tuple[LintFinding, ...]:
    """Lint code that has not run, and that may use what earlier cells defined."""
    return _lint([(turn, code)], earlier)


def lint_current(cells: Sequence[Cell], entry_points: Sequence[str]) -> tuple[LintFinding, ...]:
    """Lint the cells that hold the solution, and the latest, but no replaced definition."""
    if not cells:
        return ()
    latest = cells[-1]
    if not statements(latest.turn, latest.code):  # it does not parse
        return lint_code(latest.code, latest.turn, cells)
    solution = solution_of(cells, entry_points)
    turns = {statement.turn for statement in solution.statements} | {latest.turn}
    chosen = [(cell.turn, cell.code) for cell in cells if cell.turn in turns]
    stale = {
        place
        for turn, code in chosen[:-1]
        for statement in statements(turn, code)
        if isinstance(statement.node, DEFINITIONS)
        for place in statement.places
    } - solution.lines.keys()
    found = _lint(chosen, [cell for cell in cells if cell.turn not in turns])
    # A later cell redefines a name on purpose.
    return tuple(
        f for f in found if (f.turn, f.line) not in stale and (f.code != "F811" or len(chosen) == 1)
    )


def _lint(parts: list[tuple[int, str]], others: Sequence[Cell]) -> tuple[LintFinding, ...]:
    places = [(turn, n) for turn, code in parts for n, _ in enumerate(split_lines(code), 1)]
    known = {name for cell in others for s in statements(cell.turn, cell.code) for name in s.binds}
    text = "\n".join(line for _, code in parts for line in split_lines(code))
    findings = []
    for row, code, message in _ruff(text, frozenset(known)):
        turn, line = places[min(row, len(places)) - 1]
        findings.append(LintFinding(turn=turn, line=line, code=code, message=message))
    return tuple(findings)


@functools.lru_cache(256)
def _ruff(text: str, known: frozenset[str]) -> list[tuple[int, str, str]]:
    from ruff.__main__ import find_ruff_bin  # type: ignore[import-untyped,unused-ignore]

    names = json.dumps(sorted(name for name in known if max(name, default="") < "\uffff")[:2000])
    flags = ["--isolated", "--no-cache", "--ignore-noqa", "--output-format=json", *_RULES]
    flags += ["--target-version=py313", f"--config=builtins={names}"]
    try:
        command = [find_ruff_bin(), "check", *flags, "--stdin-filename=solution.py", "-"]
        done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=30)
        if done.returncode in (0, 1):
            found = json.loads(done.stdout)
            return [(f["location"]["row"], f["code"] or "syntax", f["message"]) for f in found]
    except subprocess.TimeoutExpired:
        pass
    except OSError as error:
        raise LoopgaugeError(f"The linter, ruff, could not be run: {error}") from error
    return [(1, "syntax", "the code is too complex to be linted")]
