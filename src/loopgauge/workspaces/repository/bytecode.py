"""Python's compiled files for a tree. Without them, each fresh copy compiles what it imports."""

import threading
from collections import OrderedDict

from loopgauge.protocol.trees import File, Tree
from loopgauge.sandbox.shell import Refused, Shell, ShellEnded
from loopgauge.sandbox.shell_tiers import Folders
from loopgauge.tasks.roles import TestFiles, is_prose

_MOST_FILES, _MOST_KEPT = 400, 8000
_OUT = ".compiled"
# Each holds its source's hash, so Python uses it for that source and no other. Nothing is run.
_COMPILE = f"""\
import importlib.util, pathlib, py_compile, warnings
warnings.simplefilter("ignore")
for path in list(pathlib.Path().rglob("*.py")):
    name = pathlib.Path(importlib.util.cache_from_source(path)).name
    py_compile.compile(
        str(path), f"{_OUT}/{{path}}/{{name}}", str(path.absolute()), quiet=2,
        invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH,
    )
"""
_kept: OrderedDict[tuple[object, str, File], Tree] = OrderedDict()
_lock = threading.Lock()


def bytecode(folders: Folders, tree: Tree) -> Tree:
    tests = TestFiles(tree)
    paths = [p for p in tree if p.endswith(".py") and p not in tests and not is_prose(p)]
    paths = [path for path in paths if tree[path].kind != "link"][:_MOST_FILES]
    with _lock:
        found = {path: _kept.get((folders.python, path, tree[path])) for path in paths}
    if new := {path: tree[path] for path in paths if found[path] is None}:
        found |= _compiled(folders, new)
        with _lock:
            _kept.update({(folders.python, p, file): found[p] or {} for p, file in new.items()})
            while len(_kept) > _MOST_KEPT:
                _kept.popitem(last=False)
    return {path: file for each in found.values() for path, file in (each or {}).items()}


def _compiled(folders: Folders, sources: Tree) -> dict[str, Tree]:
    try:
        with Shell(folders, sources) as shell:
            shell.run("python -I -S -", 60, given=_COMPILE)
            made = shell.export(_OUT)
    except (ShellEnded, Refused):  # it is only ever a saving
        return {}
    found: dict[str, Tree] = {}
    for path, file in made.items():
        source, _, name = path.removeprefix(f"{_OUT}/").rpartition("/")
        found[source] = {f"{source[: source.rfind('/') + 1]}__pycache__/{name}": file}
    return found
