"""The cells that a replay can leave out, since nothing could tell that they had run.

An agent that rewrites a function a hundred times would otherwise have every draft defined again for
each test. Only a cell that just names things is left out, and only if every name is given anew
before any code runs. So no guess about what running code does can change a verdict.
"""

import ast
import functools
import sys
from collections.abc import Sequence
from typing import NamedTuple

from loopgauge.protocol.execution import Cell
from loopgauge.workspaces.notebook.solution import statements


class _Naming(NamedTuple):
    """What a cell of plain definitions and standard imports does."""

    binds: frozenset[str]
    reads: frozenset[str]  # as it is run, before it has bound them itself
    imports: frozenset[str]


def without_replaced(cells: Sequence[Cell]) -> list[Cell]:
    kept: list[Cell] = []
    bound_anew = imported_anew = frozenset[str]()
    for cell in reversed(cells):
        naming = None if cell.result.crash else _naming(cell.turn, cell.code)
        if naming is None:
            bound_anew = imported_anew = frozenset()
        elif naming.binds <= bound_anew and naming.imports <= imported_anew:
            continue
        else:
            bound_anew = (bound_anew | naming.binds) - naming.reads
            imported_anew |= naming.imports
        kept.append(cell)
    return kept[::-1]


def only_names(turn: int, code: str) -> bool:
    """Whether a cell holds nothing but plain functions and imports of the standard library."""
    return _naming(turn, code) is not None


@functools.lru_cache(2048)
def _naming(turn: int, code: str) -> _Naming | None:
    binds = reads = imports = frozenset[str]()
    found = statements(turn, code)
    for statement in found:
        node = statement.node
        if _is_standard_import(node):
            imports |= {statement.digest}
        elif isinstance(node, ast.FunctionDef) and (names := _read_by_header(node)) is not None:
            reads |= names - binds
        else:
            return None
        binds |= statement.binds
    return _Naming(binds, reads, imports) if found else None  # it may be too large to parse


def _is_standard_import(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and not node.level and node.names[0].name != "*":
        modules = [node.module or ""]
    else:
        return False
    return all(name.partition(".")[0] in sys.stdlib_module_names for name in modules)


def _read_by_header(node: ast.FunctionDef) -> set[str] | None:
    """The names in its annotations. None if defining it may do more than name it."""
    defaults = filter(None, (*node.args.defaults, *node.args.kw_defaults))
    if node.decorator_list or not all(isinstance(each, ast.Constant) for each in defaults):
        return None
    parts = [part for top in filter(None, (node.args, node.returns)) for part in ast.walk(top)]
    if any(isinstance(part, ast.Call | ast.NamedExpr) for part in parts):
        return None
    return {part.id for part in parts if isinstance(part, ast.Name)}
