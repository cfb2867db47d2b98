"""Which code a change replaces wholesale. Code that only moves, even to another file, is kept."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from loopgauge.support.python import DEFINITIONS, MOST_PARSED, parse, split_lines

LARGE = 8  # lines of code; to replace fewer needs nobody's approval
_KEPT = 0.4  # the share of them that an ordinary edit leaves, at least


class Rewritten(NamedTuple):
    path: str
    name: str = ""  # of a function or a class; empty for the whole file


def rewritten(old: Mapping[str, str], new: Mapping[str, str]) -> list[Rewritten]:
    """Both are texts by path, of the files that changed. Only the outermost part is named."""
    gone = Counter(line.strip() for text in old.values() for line in split_lines(text))
    gone -= Counter(line.strip() for text in new.values() for line in split_lines(text))
    found = []
    for path, text in old.items():
        tree = parse(text) if path.endswith(".py") and len(text) < MOST_PARSED else None
        code = _code(text, tree)

        def is_replaced(first: int, last: int, code: list[str] = code) -> bool:
            lines = Counter(filter(None, code[first - 1 : last]))
            return lines.total() >= LARGE and (lines - gone).total() < _KEPT * lines.total()

        def within(body: list[ast.stmt], prefix: str) -> Iterator[str]:
            for node in (node for node in body if isinstance(node, DEFINITIONS)):
                if is_replaced(node.lineno, node.end_lineno or node.lineno):
                    yield prefix + node.name
                elif isinstance(node, ast.ClassDef):
                    yield from within(node.body, f"{prefix}{node.name}.")

        names = list(within(tree.body, "")) if tree else []
        found += [Rewritten(path, name) for name in names or [""] * is_replaced(1, len(code))]
    return found


def _code(text: str, tree: ast.Module | None) -> list[str]:
    """Each line, stripped. Comments and docstrings are blank."""
    lines = ["" if line.lstrip().startswith("#") else line.strip() for line in split_lines(text)]
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            for number in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                lines[number - 1] = ""
    return lines
