"""The statements that plainly do nothing, read from the syntax alone."""

import ast
from collections.abc import Iterable, Iterator, Set

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LEAVING = (ast.Return, ast.Raise, ast.Continue, ast.Break)
_EFFECTS = (ast.Call, ast.Await, ast.Yield, ast.YieldFrom, ast.NamedExpr)


def dead_statements(tree: ast.AST) -> set[ast.stmt]:
    """What follows a `return`, stands under `if False`, is defined again, or is only a value."""
    dead: set[ast.stmt] = set()
    for node in ast.walk(tree):
        for block in (getattr(node, name, None) for name in ("body", "orelse", "finalbody")):
            if isinstance(block, list):
                ends = (place for place, each in enumerate(block, 1) if isinstance(each, _LEAVING))
                dead.update(block[next(ends, len(block)) :])
        match node:
            case ast.If(ast.Constant(value)) if value:
                dead.update(node.orelse)
            case ast.If(ast.Constant(value)) | ast.While(ast.Constant(value)) if not value:
                dead.update(node.body if node.orelse else [node])
            case ast.Expr() if not any(isinstance(part, _EFFECTS) for part in ast.walk(node)):
                dead.add(node)
            case ast.Module(body=body) | ast.ClassDef(body=body):
                dead.update(_shadowed(body))
    return dead


def _shadowed(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A function that is defined again before anything could have kept hold of it."""
    again: set[str] = set()
    for node in reversed(body):
        if isinstance(node, _FUNCTIONS) and not node.decorator_list:
            if node.name in again:
                yield node
            again.add(node.name)
            again -= _names(part for value in node.args.defaults for part in ast.walk(value))
        elif again:
            again -= _names(ast.walk(node))


def live_nodes(tree: ast.AST, unused: Set[str] = frozenset()) -> Iterator[ast.AST]:
    """As `ast.walk`, less dead statements and the top-level functions that are `unused`."""
    dead, pending = dead_statements(tree), [tree]
    dead.update(node for node in _functions(tree) if node.name in unused)
    while pending:
        if (node := pending.pop()) not in dead:
            yield node
            pending += ast.iter_child_nodes(node)


def unused_functions(trees: Iterable[ast.Module], wanted: Set[str]) -> set[str]:
    """The top-level functions that neither those `wanted` nor any other statement leads to."""
    uses: dict[str, set[str]] = {}
    pending = list(wanted)
    for tree in trees:
        functions = set(_functions(tree))
        for node in tree.body:
            names = _names(live_nodes(node))
            if isinstance(node, _FUNCTIONS) and node in functions:
                uses.setdefault(node.name, set()).update(names)
            else:
                pending += names
    while pending:
        pending += uses.pop(pending.pop(), ())
    return set(uses)


def _functions(tree: ast.AST) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    """A decorator may register a function, so that it runs without being named."""
    body = tree.body if isinstance(tree, ast.Module) else ()
    return [node for node in body if isinstance(node, _FUNCTIONS) and not node.decorator_list]


def _names(nodes: Iterable[ast.AST]) -> set[str]:
    """Each word that could lead to a function: a name, an attribute, an import, a string."""
    fields = (value for node in nodes for _, value in ast.iter_fields(node))
    return {value for value in fields if isinstance(value, str)}
