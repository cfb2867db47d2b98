"""Finds the example calls in a question: calls of the task's functions on literal values."""

import ast
import re
from collections.abc import Sequence

from loopgauge.grading.solution import parse

MOST_CALLS = 3
_CONSTRUCTORS = {"Decimal", "date", "datetime", "time", "timedelta", "float", "set", "frozenset"}
_LITERAL_NODES = (
    ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.UnaryOp, ast.USub, ast.UAdd,
    ast.Load, ast.keyword,
)  # fmt: skip
_JSON_WORDS = {"null": None, "true": True, "false": False}
_LONGEST = 2000


def find_calls(question: str, entry_points: Sequence[str]) -> list[tuple[str, str]]:
    """Each call as it was written, and as code that is safe to run on the reference."""
    found: dict[str, str] = {}
    position = 0
    starts = re.compile(rf"(?<![\w.])(?:{'|'.join(entry_points) or '(?!)'})\(", re.ASCII)
    for _ in range(20):
        if not (start := starts.search(question, position)):
            break
        position = start.end()
        text = question[start.start() : start.start() + _LONGEST]
        # The longest prefix that parses takes in a chain such as `Cache(2).get("a")`.
        for end in reversed([m.end() for m in re.finditer(r"\)", text)][:60]):
            if code := _as_example(text[:end], entry_points):
                found.setdefault(code, text[:end])
                position = start.start() + end
                break
    return [(written, code) for code, written in found.items()]


def _as_example(text: str, entry_points: Sequence[str]) -> str | None:
    tree = parse(text)
    match tree and tree.body:
        case [ast.Expr(ast.Call() as call)] if call.args or call.keywords or "." in text:
            call = _JsonWords().visit(call)
            return ast.unparse(call) if _is_literal(call, {*entry_points, *_CONSTRUCTORS}) else None
    return None


class _JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(_JSON_WORDS[node.id]) if node.id in _JSON_WORDS else node


def _is_literal(node: ast.AST, callable_names: set[str]) -> bool:
    """Nothing else is run: an example must not be able to read the reference's own source."""
    parts: list[ast.AST] = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(ast.Name(name)) if name in callable_names:
            parts = parts[1:]
        case ast.Call(ast.Attribute(ast.Call() as owner, method)) if not method.startswith("_"):
            if method.startswith("format"):  # a format string can walk attributes
                return False
            parts = [owner, *parts[1:]]
        case ast.Constant(value) if value is ...:
            return False
        case _ if not isinstance(node, _LITERAL_NODES):
            return False
    return all(_is_literal(part, callable_names) for part in parts)
