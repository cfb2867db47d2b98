"""Python that a user or an agent has written, read but not run."""

import ast
import contextlib
import hashlib
import os
import re
import threading
import warnings
from collections.abc import Iterator

from loopgauge.protocol.errors import InputError
from loopgauge.support.phrases import phrase

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# What reading hostile code can raise: it may be nested deeply, or hold a huge number.
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
MOST_PARSED = 2 << 20  # of an agent's code: a syntax tree takes hundreds of times its text's room
_NAME = "<loopgauge source>"
_QUIET = ("ignore", None, Warning, re.compile(_NAME), 0)
# Python 3.11 raises SystemError if two threads build syntax trees at once.
_parsing = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_parsing._at_fork_reinit)  # type: ignore[attr-defined]


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    """Not `catch_warnings`, which on several threads leaves the caller's filters changed."""
    filters: list[object] = warnings.filters  # type: ignore[assignment]
    filters.insert(0, _QUIET)
    try:
        yield
    finally:
        with contextlib.suppress(ValueError):
            filters.remove(_QUIET)


def require_python(source: str, place: str) -> ast.Module:
    try:
        with _parsing, _quietly():
            return ast.parse(source, _NAME)
    except UNREADABLE as error:
        line, reason = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        raise InputError(
            phrase(
                "{place}, line {line}: not valid Python: {reason}.",
                place=place,
                line=line,
                reason=reason,
            )
        ) from None


def parse(source: str) -> ast.Module | None:
    try:
        return require_python(source, "")
    except InputError:
        return None


def split_lines(code: str) -> list[str]:
    """Lines as Python numbers them, which `str.splitlines` does not."""
    return code.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def first_line(node: ast.stmt) -> int:
    return min([node.lineno, *(d.lineno for d in getattr(node, "decorator_list", ()))])


def children(node: ast.AST) -> list[ast.AST]:
    """As `ast.iter_child_nodes`, without its two generators for each node."""
    found = []
    for field in node._fields:
        value = getattr(node, field, None)
        if isinstance(value, ast.AST):
            found.append(value)
        elif type(value) is list:
            found += [item for item in value if isinstance(item, ast.AST)]
    return found


def digest(tree: ast.AST) -> str:
    """Equal for equal syntax. Unlike `ast.dump`, it takes any depth and any size of number."""
    parts: list[str] = []
    pending: list[object] = [tree]
    while pending:
        item = pending.pop()
        if isinstance(item, ast.AST):
            parts.append(type(item).__name__)
            pending += [getattr(item, name, None) for name in item._fields]
        elif isinstance(item, list):
            parts.append(f"[{len(item)}")
            pending += item
        else:
            parts.append(hex(item) if type(item) is int else ascii(item))
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=12).hexdigest()
