"""Tests that a dataset gives as `assert` statements."""

import ast
import warnings
from collections.abc import Sequence
from typing import Any

MOST_VISIBLE = 3

_CHECKS = '''\
def check_tests(t):
    """The tests get the reference's helpers, so a solution cannot bend them."""
    scope = vars(t.reference) | {{name: getattr(t.solution, name) for name in {names!r}}}
    exec(compile(t.file("tests.py"), "data/tests.py", "exec"), scope)
'''


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # old code has escapes such as "\d"
        return ast.parse(source)


def hidden_tests(entry_points: Sequence[str], tests: str) -> dict[str, str]:
    return {"checks.py": _CHECKS.format(names=list(entry_points)), "data/tests.py": tests}


def visible_test(statement: ast.Assert, setup: str = "") -> dict[str, Any]:
    match statement.test:
        case ast.Compare(left, [ast.Eq()], [right]):
            return {"call": setup + ast.unparse(left), "expected": setup + ast.unparse(right)}
    return {"call": f"{setup}bool({ast.unparse(statement.test)})", "expected": "True"}
