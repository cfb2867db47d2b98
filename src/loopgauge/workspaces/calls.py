"""Whether Python puts code to work, or only names it."""

import ast
import re
import shlex
from collections.abc import Container, Iterator

from loopgauge.support.dead_code import live_nodes
from loopgauge.support.python import DEFINITIONS, parse

# What these are given is looked at, and not run.
_INSPECTING = {
    *("print", "pprint", "repr", "str", "type", "help", "dir", "vars", "id", "len", "bool"),
    *("callable", "hasattr", "getattr", "isinstance", "__import__", "import_module", "reload"),
    *("getsource", "getdoc", "getfile", "signature"),
}
_PYTHON = r"\bpython[\d.]*(?: +-[A-Za-bd-z]+)*"
_ARGUMENT = re.compile(_PYTHON + r""" +-c +('[^']*'|"(?:[^"\\]|\\.)*")(?![^\s;|&)])""", re.S)
_HEREDOC = re.compile(_PYTHON + r"""(?: +-)? *<<-? *['"]?(\w+)[^\n]*\n(.*?)^\1$""", re.S | re.M)


def called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _working_calls(statement: ast.AST) -> Iterator[ast.Call]:
    if isinstance(statement, DEFINITIONS) or isinstance(
        getattr(statement, "value", None), ast.Lambda
    ):
        return
    for node in live_nodes(statement):
        if isinstance(node, ast.Call) and called_name(node) not in _INSPECTING:
            yield node


def exercises(statement: ast.stmt, names: Container[str]) -> bool:
    """Whether it calls one of the names, or hands one to something that may."""
    loops = (n for n in ast.walk(statement) if isinstance(n, ast.For | ast.comprehension))
    calls = list(_working_calls(statement))
    parts = [*calls, *(loop.iter for loop in loops if calls)]  # as in `for test in (a, b): test()`
    return any(isinstance(n, ast.Name) and n.id in names for p in parts for n in ast.walk(p))


def starts_unittest(statement: ast.stmt) -> bool:
    """It finds its tests by itself, so that the statement names none."""
    return any(ast.unparse(call.func) == "unittest.main" for call in _working_calls(statement))


def is_idle(source: str) -> bool:
    """Whether a program does no more than import, define and look at things."""
    tree = parse(source)
    return tree is not None and not any(any(_working_calls(node)) for node in tree.body)


def inline_programs(command: str) -> list[str]:
    """The Python that a shell command spells out, after `-c` or in a here-document."""
    given = [shlex.split(quoted)[0] for quoted in _ARGUMENT.findall(command)]
    return given + [body for _, body in _HEREDOC.findall(command)]
