"""Python that a user has written, read but not run."""

import ast
import warnings

from loopgauge.protocol.errors import InputError


def require_python(source: str, place: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, reason = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        raise InputError(f"{place}, line {line}: not valid Python: {reason}.") from None
