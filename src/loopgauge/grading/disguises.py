"""Python made over, to tell a test of what code does from a test of how it looks."""

import ast

from loopgauge.protocol.trees import File
from loopgauge.support.python import UNREADABLE, digest, parse

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def unreadable(file: File) -> File:
    """It runs as before, but its text shows nothing of the source."""
    first = file.data.partition(b"\n")[0].decode(errors="replace")
    code = f"compile(bytes.fromhex({file.data.hex()!r}), __file__, 'exec')"
    return File.of(f"{first if first.startswith('#!') else ''}\nexec({code})\n", file.kind)


def gutted(source: str, error: str) -> str:
    """It defines all that it did, but every function raises that error at once."""
    if not (tree := parse(source)):
        return source
    for node in ast.walk(tree):
        if isinstance(node, _FUNCTIONS):
            node.body.insert(bool(ast.get_docstring(node)), ast.Raise(ast.Name(error)))
    try:
        return ast.unparse(tree)
    except UNREADABLE:
        return source


def functions_in(source: str) -> set[str]:
    """The digest of each."""
    return {digest(n) for n in ast.walk(parse(source) or ast.Pass()) if isinstance(n, _FUNCTIONS)}
