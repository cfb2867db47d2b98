"""Which of an episode's statements the solution depends on, read from the syntax alone.

This tells versions from scratch work and gives the text that edits are measured on. It decides no
verdict: those come from replaying the cells. What the syntax hides, the kernel's state shows.
"""

import ast
import functools
import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loopgauge.protocol.execution import UNPARSED, Cell, cell_name
from loopgauge.protocol.facts import Place
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.support.python import DEFINITIONS, children, digest, first_line, parse, split_lines

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_REPLACING = (*DEFINITIONS, ast.Assign, ast.AnnAssign, ast.Import, ast.ImportFrom)


class Statement(NamedTuple):
    """A top-level statement of a cell."""

    turn: int
    node: ast.stmt
    first: int
    lines: tuple[str, ...]
    digest: str
    binds: frozenset[str]
    changes: frozenset[str]  # names whose objects it modifies
    uses: frozenset[str]

    @property
    def places(self) -> list[Place]:
        return [(cell_name(self.turn), self.first + n) for n in range(len(self.lines))]


class Solution(NamedTuple):
    statements: tuple[Statement, ...]

    @property
    def source(self) -> str:
        """With the usual blank lines around definitions."""
        apart = {
            second.places[0]
            for first, second in itertools.pairwise(self.statements)
            if isinstance(first.node, DEFINITIONS) or isinstance(second.node, DEFINITIONS)
        }
        return "".join("\n\n" * (at in apart) + f"{line}\n" for at, line in self.lines.items())

    @property
    def lines(self) -> dict[Place, str]:
        return {
            place: line
            for statement in self.statements
            for place, line in zip(statement.places, statement.lines, strict=True)
        }

    @property
    def fingerprint(self) -> tuple[str, ...]:
        """Equal for code that differs only in layout, comments or the order of definitions."""
        return tuple(sorted(statement.digest for statement in self.statements))


def cells_of(played: Trajectory, until: int | None = None) -> list[Cell]:
    """The code at a turn: the cells so far, less those that were rolled back.

    A person's edit is the whole program, so it replaces all that came before.
    """
    kept = [played.starter] if played.starter and not played.starter.result.stop else []
    for turn in played.turns[:until]:
        if turn.cell and not turn.cell.result.stop:
            if turn.by_person:
                kept.clear()
            kept.append(turn.cell)
    return kept


@functools.lru_cache(512)
def statements(turn: int, code: str) -> tuple[Statement, ...]:
    tree, lines, found = parse(code), split_lines(code), []
    for node in tree.body if tree else ():
        first = first_line(node)
        text = tuple(lines[first - 1 : node.end_lineno])
        try:
            binds, uses = _names(node)
        except RecursionError:
            binds, uses = {getattr(node, "name", "")}, set()
        names = map(frozenset, (binds, _changed(node), uses))
        found.append(Statement(turn, node, first, text, digest(node), *names))
    return tuple(found)


def may_show(turn: int, code: str) -> bool:
    """False if the cell surely does not end in an expression."""
    found = statements(turn, code)
    return not found or isinstance(found[-1].node, ast.Expr)


def executed(cell: Cell) -> tuple[Statement, ...]:
    """The statements that ran: all, or those above the one that raised."""
    found, crash = statements(cell.turn, cell.code), cell.result.crash
    if crash is None:
        return found
    if crash.type in UNPARSED and len(crash.frames) <= 1:
        return ()
    line = crash.frames[0][1] if crash.frames else 0
    return tuple(s for s in found if s.first + len(s.lines) <= line)


def solution_of(cells: Sequence[Cell], entry_points: Sequence[str]) -> Solution:
    """With no entry points, every function and class is one."""
    ran = [statement for cell in cells for statement in executed(cell)]
    defined = [name for s in ran if isinstance(s.node, DEFINITIONS) for name in s.binds]
    pending = list(entry_points or defined)
    seen, kept = set(pending), set[int]()
    touching = defaultdict(list)
    for index, statement in enumerate(ran):
        for name in statement.binds | statement.changes:
            touching[name].append(index)
    while pending:
        name = pending.pop()
        for index in {*_sources_of(name, touching.pop(name, []), ran)} - kept:
            kept.add(index)
            pending += ran[index].uses - seen
            seen |= ran[index].uses
    kept |= {index for index, statement in enumerate(ran) if kept and "*" in statement.binds}
    return Solution(tuple(ran[index] for index in sorted(kept)))


def _sources_of(name: str, touching: list[int], ran: list[Statement]) -> Iterator[int]:
    """The statements that made a name what it is, from the last back to its plain definition."""
    for index in reversed(touching):
        statement = ran[index]
        yield index
        builds_on_old = name in statement.uses and not isinstance(statement.node, DEFINITIONS)
        if name in statement.binds and isinstance(statement.node, _REPLACING) and not builds_on_old:
            return


def _names(node: ast.AST) -> tuple[set[str], set[str]]:
    """The names that a node binds in its scope, and those that it looks up."""
    if isinstance(node, ast.Name):
        return (set(), {node.id}) if isinstance(node.ctx, ast.Load) else ({node.id}, set())
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}, set()
    binds: set[str] = {node.arg} if isinstance(node, ast.arg) else set()
    uses: set[str] = set()
    for child in children(node):
        child_binds, child_uses = _names(child)
        binds |= child_binds
        uses |= child_uses
    if isinstance(node, _SCOPES + _COMPREHENSIONS):
        declared = (s.names for s in ast.iter_child_nodes(node) if isinstance(s, ast.Global))
        uses = (uses - binds).union(*declared)
        binds = set()
    return ({node.name} if isinstance(node, DEFINITIONS) else binds), uses


def _changed(node: ast.stmt) -> set[str]:
    """Names modified in place: `table[k] = v`, `table.update(...)`, `@registry.add`."""
    targets: list[ast.expr] = list(getattr(node, "decorator_list", ()))
    targets = [t.func if isinstance(t, ast.Call) else t for t in targets]
    for part in () if isinstance(node, DEFINITIONS) else ast.walk(node):
        if isinstance(part, ast.Attribute | ast.Subscript) and not isinstance(part.ctx, ast.Load):
            targets.append(part)
        elif isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            if getattr(part.value.func, "attr", "") in _MUTATORS:
                targets.append(part.value.func)
    names = set()
    for target in targets:
        owner = target
        while isinstance(owner, ast.Attribute | ast.Subscript):
            owner = owner.value
        if owner is not target and isinstance(owner, ast.Name):
            names.add(owner.id)
    is_definition = isinstance(node, DEFINITIONS)
    return {name for name in names if not (is_definition and name in _DECORATOR_MODULES)}


_MUTATORS = {"add", "append", "clear", "extend", "insert", "pop", "register", "remove", "update"}
_DECORATOR_MODULES = {"functools", "dataclasses", "contextlib", "typing"}
