"""A task that a person types in: a description, with a project's files or with pasted code."""

import ast
import builtins
import re
import sys
from collections.abc import Sequence

from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import File, Tree
from loopgauge.support.phrases import phrase
from loopgauge.support.python import DEFINITIONS, parse, require_python
from loopgauge.tasks.model import Task, WorkspaceSettings

TASK_ID = "your-task"
_TESTING = {"pytest", "pytest_asyncio", "anyio"}
_MODULE_PATH = re.compile(r"(?:[^\W\d]\w*/)*(?!test_)[^\W\d]\w*\.py")


def own_task(description: str, tree: Tree, settings: WorkspaceSettings, max_turns: int) -> Task:
    if not description.strip():
        raise InputError(phrase("Describe the task first."))
    return Task.model_validate(
        {
            "task_id": TASK_ID,
            "description": description,
            "interaction_protocol": {"max_turns": max_turns},
            "workspace": settings,
            "trees": {"repo": tree},
        }
    )


def pasted_files(
    code: str, tests: str, path: str, packages: Sequence[str]
) -> tuple[Tree, WorkspaceSettings]:
    """Two files. Unless `path` names the code's, the tests' imports do."""
    code, tests = code.removeprefix("\ufeff"), tests.removeprefix("\ufeff")
    syntax = require_python(tests, phrase("Tests"))
    free = _free_names(syntax)
    if path and not _MODULE_PATH.fullmatch(path):
        raise InputError(
            phrase("File name: {path!r} is not a module's, such as solution.py.", path=path)
        )
    module = path[:-3].replace("/", ".") or _module_under_test(syntax, code, free, packages)
    files = {f"{module.replace('.', '/')}.py": code}
    if syntax.body:
        imports = "" if not free else _import_of(free, module)
        files[f"test_{module.rpartition('.')[2]}.py"] = _as_pytest(tests, syntax, imports)
    needed = list(packages)
    if any(isinstance(n, ast.AsyncFunctionDef) and _is_test(n) for n in ast.walk(syntax)):
        needed.append("anyio" if "mark.anyio" in tests else "pytest-asyncio")
        if not re.search(r"mark\.a(?:nyio|syncio)", tests):
            files["pytest.ini"] = "[pytest]\nasyncio_mode = auto\n"
    tree = {name: File.of(text) for name, text in files.items()}
    return tree, WorkspaceSettings(requirements=tuple(needed), install=False)


def _module_under_test(
    tests: ast.Module, code: str, free: set[str], packages: Sequence[str]
) -> str:
    used: dict[str, set[str]] = {}  # of each module that the tests import
    for node in ast.walk(tests):
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            used.setdefault(node.module, set()).update(alias.name for alias in node.names)
        for alias in node.names if isinstance(node, ast.Import) else ():
            reached = re.findall(rf"\b{alias.asname or alias.name}\.(\w+)", ast.unparse(tests))
            used.setdefault(alias.name, set()).update(reached)
    given = {re.split(r"[^\w-]", each)[0].replace("-", "_").lower() for each in packages}
    known = {*sys.stdlib_module_names, *_TESTING, *given}
    unknown = [name for name in used if name.partition(".")[0] not in known]
    defined = set(re.findall(r"^(?:async def |def |class )?(\w+)", code, re.M))
    matching = [name for name in unknown if used[name] & defined]
    own = matching or (unknown if not free else [])
    return own[0] if len(own) == 1 else "solution"


def _free_names(tests: ast.Module) -> set[str]:
    """Those that the tests use, and neither define nor import."""
    bound, loaded = {*dir(builtins), "__file__"}, set[str]()
    for node in ast.walk(tests):
        if isinstance(node, ast.Name):
            (loaded if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        elif isinstance(node, ast.alias):
            bound.add((node.asname or node.name).partition(".")[0])
        else:  # a definition, a parameter, or `except ... as`
            bound.add(node.arg if isinstance(node, ast.arg) else getattr(node, "name", ""))
    return set() if "*" in bound else loaded - bound


def _import_of(free: set[str], module: str) -> str:
    """A star, so that a name that is yet to be written fails only the tests that use it."""
    private = ", ".join(sorted(name for name in free if name.startswith("_")))
    sources = {"pytest": "import pytest\n"} if "pytest" in free else {}
    lines = [f"from {module} import {names}\n" for names in ("*", private) if names]
    return "".join([*sources.values(), *lines])


def _as_pytest(source: str, tests: ast.Module, imports: str) -> str:
    """A pytest file is kept as it is. Checks that stand outside any function are put in one."""
    if any(map(_is_loose_check, tests.body)):
        source = _with_functions(tests)
    elif not any(map(_is_test, ast.walk(tests))):
        raise InputError(
            phrase("Tests: none was found. Paste a pytest file, or `assert f(1) == 2`.")
        )
    body = (parse(source) or tests).body
    first = [s for s in body if isinstance(s, ast.ImportFrom) and s.module == "__future__"]
    lines = source.splitlines(keepends=True)
    place = first[-1].end_lineno or 0 if first else 0
    return "".join([*lines[:place], imports, *lines[place:]])


def _is_test(node: ast.AST) -> bool:
    return isinstance(node, DEFINITIONS) and node.name.startswith("test")


def _is_loose_check(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Compare)
    if isinstance(statement, DEFINITIONS) or "__main__" in ast.unparse(statement).split("\n")[0]:
        return False
    raises = isinstance(statement, ast.With) and "raises" in ast.unparse(statement.items[0])
    return raises or any(isinstance(node, ast.Assert) for node in ast.walk(statement))


def _with_functions(tests: ast.Module) -> str:
    """Each check is a test of its own, unless there are steps between them to keep in order."""
    defined = (s for s in tests.body if isinstance(s, DEFINITIONS))
    shared = {n.id for each in defined for n in ast.walk(each) if isinstance(n, ast.Name)}
    top, steps = list[ast.stmt](), list[ast.stmt]()
    for statement in tests.body:
        targets = statement.targets if isinstance(statement, ast.Assign) else ()
        is_shared = not shared.isdisjoint(map(ast.unparse, targets))
        if is_shared or isinstance(statement, (*DEFINITIONS, ast.Import, ast.ImportFrom)):
            top.append(statement)
        elif isinstance(statement, ast.Expr) and _is_loose_check(statement):
            steps.append(ast.copy_location(ast.Assert(statement.value, None), statement))
        else:
            steps.append(statement)
    for group in [[step] for step in steps] if all(map(_is_loose_check, steps)) else [steps]:
        place = f"{group[0].lineno}{f'_{group[0].col_offset}' * bool(group[0].col_offset)}"
        function = require_python(f"def test_line_{place}(): pass", "").body[0]
        assert isinstance(function, ast.FunctionDef)
        function.body = group
        top.append(function)
    return ast.unparse(ast.Module(top, [])) + "\n"
