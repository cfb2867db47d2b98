"""Finds the examples in a question: calls of the task's functions on literal values.

An example may first name some values and call their methods, as a class needs.
"""

import ast
import re
from collections.abc import Sequence

from loopgauge.support.python import UNREADABLE, parse

MOST_CALLS = 3
_CONSTRUCTORS = {"Decimal", "date", "datetime", "time", "timedelta", "float", "set", "frozenset"}
_LITERAL_NODES = (
    ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.UnaryOp, ast.USub, ast.UAdd,
    ast.Load, ast.keyword,
)  # fmt: skip
_JSON_WORDS = {"null": None, "true": True, "false": False}
_END = re.compile(r"[)\]]|; ?\w+\.\w+\b(?![(.])")
_LONGEST, _MOST_STATEMENTS = 2000, 12


def find_calls(question: str, entry_points: Sequence[str]) -> list[tuple[str, str]]:
    """Each call as it was written, and as code that is safe to run on the reference."""
    found: dict[str, str] = {}
    position = 0
    called = rf"(?:{'|'.join(entry_points) or '(?!)'})\("
    starts = re.compile(rf"(?<![\w.])(?:{called}|[a-z]\w* ?= ?(?:[\[{{]|{called}))", re.ASCII)
    for _ in range(20):
        if not (start := starts.search(question, position)):
            break
        position = start.start() + 1
        text = question[start.start() : start.start() + _LONGEST]
        # The longest prefix that parses takes in a chain such as `Cache(2).get("a")`.
        for end in reversed([m.end() for m in _END.finditer(text)][:90]):
            try:
                code = _as_example(text[:end], entry_points)
            except UNREADABLE:
                break
            if code:
                found.setdefault(code, text[:end])
                position = start.start() + end
                break
    return [(written, code) for code, written in found.items()]


def calls_in(code: str, entry_points: Sequence[str]) -> int:
    """How much of the limit an example uses: calls count alike side by side and nested."""
    nodes = ast.walk(parse(code) or ast.Pass())
    called = (node.func for node in nodes if isinstance(node, ast.Call))
    return sum(isinstance(name, ast.Name) and name.id in entry_points for name in called)


def _as_example(text: str, entry_points: Sequence[str]) -> str | None:
    tree = parse(text)
    if not tree or len(tree.body) > _MOST_STATEMENTS:
        return None
    match tree.body:
        case [ast.Expr(ast.Call() as call)] if call.args or call.keywords or "." in text:
            pass
        case [_, *_, ast.Expr()] if any(f"{name}(" in text for name in entry_points):
            pass
        case _:
            return None
    calls = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    methods = sum(isinstance(called, ast.Attribute) for called in calls)
    if methods > _MOST_STATEMENTS or calls_in(text, entry_points) > MOST_CALLS:
        return None
    statements = _JsonWords().visit(tree).body
    callables, variables = {*entry_points, *_CONSTRUCTORS}, set[str]()
    for statement in statements:
        match statement:
            case ast.Expr(value) if _is_shown(value, callables, variables):
                pass
            case ast.Assign([ast.Name(name)], value) if _is_literal(value, callables, variables):
                variables.add(name)
            case _:
                return None
    return "; ".join(map(ast.unparse, statements))


class _JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(_JSON_WORDS[node.id]) if node.id in _JSON_WORDS else node


def _is_shown(node: ast.AST, callable_names: set[str], variables: set[str]) -> bool:
    """A public attribute may be shown, but never passed on or followed further."""
    match node:
        case ast.Attribute(ast.Name(name), attribute):
            return name in variables and not attribute.startswith("_")
        case ast.Tuple(items) | ast.List(items):
            return all(_is_shown(item, callable_names, variables) for item in items)
    return _is_literal(node, callable_names, variables)


def _is_literal(node: ast.AST, callable_names: set[str], variables: set[str]) -> bool:
    """Nothing else is run: an example must not be able to read the reference's own source."""
    parts: list[ast.AST] = list(ast.iter_child_nodes(node))
    match node:
        case ast.Call(ast.Name(name)) if name in callable_names:
            parts = parts[1:]
        case ast.Name(name):
            return name in variables
        case ast.Call(ast.Attribute(ast.Call() | ast.Name() as owner, method)):
            if method.startswith(("_", "format")):  # a format string can walk attributes
                return False
            parts = [owner, *parts[1:]]
        case ast.Constant(value) if value is ...:
            return False
        case _ if not isinstance(node, _LITERAL_NODES):
            return False
    return all(_is_literal(part, callable_names, variables) for part in parts)
