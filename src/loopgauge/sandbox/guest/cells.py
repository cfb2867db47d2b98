"""Running one cell, and describing its error without any frame of ours."""

import ast
import linecache
import os
import traceback
from typing import Any

_OURS = os.path.dirname(__file__)
_LONGEST = 4000


def remember(name: str, source: str) -> None:
    """Let tracebacks and `inspect` find source that is in no file."""
    lines = source.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    linecache.cache[name] = (len(source), None, [line + "\n" for line in lines], name)


def evaluate(name: str, source: str, namespace: dict[str, Any]) -> Any:
    """Run the source; return the value of its last statement, if that is an expression."""
    remember(name, source)
    tree = ast.parse(source, name)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        exec(compile(source, name, "exec", dont_inherit=True), namespace)
        return None
    tree.body.pop()
    statements = compile(tree, name, "exec", dont_inherit=True)
    expression = compile(ast.Expression(last.value), name, "eval", dont_inherit=True)
    exec(statements, namespace)
    return eval(expression, namespace)


def run(name: str, source: str, namespace: dict[str, Any], shown: bool = True) -> dict[str, Any]:
    """Unless its value is `shown`, no syntax tree is made, which is much of a short cell's cost."""
    try:
        if not shown:
            remember(name, source)
            exec(compile(source, name, "exec", dont_inherit=True), namespace)
            return {"value": None}
        value = evaluate(name, source, namespace)
        return {"value": None if value is None else shorten(repr(value))}
    except BaseException as error:
        return {"crash": describe(error)}


def describe(error: BaseException) -> dict[str, Any]:
    report = traceback.TracebackException.from_exception(error)
    pending = [report]
    while pending:
        part = pending.pop()
        part.stack[:] = [frame for frame in part.stack if not _is_ours(frame.filename)]
        pending += [other for other in (part.__cause__, part.__context__) if other]
        pending += part.exceptions or []
    frames = [(frame.filename, frame.lineno or 0) for frame in report.stack]
    if isinstance(error, SyntaxError) and isinstance(error.lineno, int):
        frames.append((str(error.filename), error.lineno))
    return {
        "type": type(error).__name__,
        "message": shorten(str(report), 500),
        "frames": frames[:1] + frames[1:][-20:],
        "traceback": shorten("".join(report.format())),
    }


def _is_ours(filename: str) -> bool:
    return filename.startswith((_OURS, "<loopgauge")) or filename == ast.__file__


def shorten(text: str, longest: int = _LONGEST) -> str:
    if len(text) <= longest:
        return text
    half = longest // 2
    return f"{text[:half]}\n[... {len(text) - 2 * half:,} characters cut ...]\n{text[-half:]}"
