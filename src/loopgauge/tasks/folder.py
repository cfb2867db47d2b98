"""A task as a folder on disk."""

import re
from pathlib import Path
from typing import Any

import yaml

from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.support.files import read_text
from loopgauge.support.python import require_python
from loopgauge.support.requirements import checked
from loopgauge.tasks import topics
from loopgauge.tasks.documents import read_document
from loopgauge.tasks.model import VISIBLE, Task, TaskFile
from loopgauge.tasks.rounds import rounds_problem
from loopgauge.tasks.tree_folders import read_tree, write_tree

_TASK_FILES = ("task.yaml", "task.yml", "task.json", "task.jsonc")
_PROGRAMS = ("reference.py", "checks.py", "starter.py", "shallow.py", "alternative.py")
_FOLDERS = ("wrong", "library", "data")
_TREES = ("repo", "reference", "hidden", "alternative", "shallow")
_MAX_DATA = 64 << 20


def task_file(folder: Path) -> Path | None:
    found = sorted(path for path in folder.iterdir() if path.name.lower() in _TASK_FILES)
    if len(found) > 1:
        raise InputError(f"{folder}: both {found[0].name} and {found[1].name} exist. Keep one.")
    return found[0] if found else None


def is_in_folder(path: Path) -> bool:
    return path.name.lower() in _TASK_FILES


def read_task(path: Path) -> Task:
    """Read a task file. If it is named task.*, the files beside it belong to the task."""
    fields = read_document(path, TaskFile)
    in_folder = is_in_folder(path)
    folders = {e.name.lower(): e for e in path.parent.iterdir() if e.is_dir()} if in_folder else {}
    given = fields.model_dump(exclude_unset=True)
    if fields.workspace or ("repo" in folders and folders.keys() & {"reference", "hidden"}):
        given |= _repository(fields, folders)
    own = ("data",) if "trees" in given else _FOLDERS
    task = Task.model_validate(
        {**given, "files": _read_files(path.parent, own) if in_folder else {}}
    )
    if problem := _inconsistency(task):
        raise InputError(f"{path}: {problem}")
    return task


def _repository(fields: TaskFile, folders: dict[str, Path]) -> dict[str, Any]:
    """A repository takes more turns and more time, unless the task says otherwise."""
    trees = {name: folders[name] for name in _TREES if name in folders}
    for name, folder in sorted(folders.items()):
        if not re.fullmatch(r"wrong|round-\d+", name):
            continue
        if folder.is_symlink():
            raise InputError(f"{folder}: is a link. Copy the files into the task's folder.")
        inner = [entry for entry in sorted(folder.iterdir()) if entry.is_dir()]
        if name == "wrong":
            trees |= {f"wrong/{entry.name}": entry for entry in inner}
        else:
            trees |= {f"{name}/{e.name.lower()}": e for e in inner if e.name.lower() in _TREES[1:]}
    rules = fields.interaction_protocol.model_dump(exclude_unset=True)
    return {
        "trees": {name: read_tree(folder) for name, folder in trees.items()},
        "workspace": fields.workspace or {},
        "interaction_protocol": {"max_turns": min(100 * (len(fields.rounds) + 1), 1000), **rules},
        "time_limit": fields.time_limit if "time_limit" in fields.model_fields_set else 30,
    }


def _read_files(folder: Path, folders: tuple[str, ...]) -> dict[str, str]:
    paths = {}
    for entry in sorted(folder.iterdir()):
        name = entry.name.lower()
        if name in _PROGRAMS:
            paths[name] = entry
        elif name in folders and entry.is_dir():
            for path in sorted(entry.rglob("*")):
                parts = path.relative_to(entry).parts
                if path.is_file() and not any(p.startswith((".", "__pycache__")) for p in parts):
                    paths["/".join([name, *parts])] = path
    files = {}
    for name, path in paths.items():
        # A shared task could otherwise pull one of the user's own files into the sandbox.
        if not path.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{path}: links to a file outside the task's folder.")
        files[name] = read_text(path, _MAX_DATA)
        if name.endswith(".py") and name != "starter.py":
            require_python(files[name], str(path))
    return files


def _inconsistency(task: Task) -> str | None:
    known = topics.names()
    for entry in (*task.hidden_constraints, *task.side_topics):
        if entry.topic and entry.topic not in known:
            return f"the bank has no topic {entry.topic!r}.{did_you_mean(entry.topic, known)}"
    if problem := _repository_problem(task) if task.workspace else _function_problem(task):
        return problem
    if problem := rounds_problem(task):
        return problem
    for number, test in enumerate(task.visible_tests, 1):
        require_python(test.call, f"{task.task_id}: visible test {number}")
        if test.expected is None and "reference.py" not in task.files:
            return f"visible test {number} needs `expected`, since there is no reference.py."
    if "checks.py" not in task.files:
        return None
    if not task.checks:
        return "checks.py defines no `check_NAME(t)` function."
    if VISIBLE in task.checks:
        return f"checks.py defines check_{VISIBLE}, a reserved name."
    if task.has_hidden_tests:  # a constraint may have its check there
        return None
    if not (task.entry_points or task.workspace):
        return "`entry_points` is missing: list the names that a solution must define."
    for name in task.constraints.keys() - task.checks:
        return f"checks.py has no check_{name}(t) for the constraint {name!r}."
    return None


def _function_problem(task: Task) -> str | None:
    if (task.fault and task.fault.places) or task.hidden_tests.checks or task.hidden_tests.left_out:
        return "`fault.places` and `hidden_tests` are for a task with a `workspace`."
    return None


def _repository_problem(task: Task) -> str | None:
    assert task.workspace
    if not (task.workspace.base or "repo" in task.trees):
        return "a task with a `workspace` needs a folder repo/ beside it, or `workspace.base`."
    if task.checkable and "reference" not in task.trees:
        return "the folder reference/ is missing. The checks compare with it."
    if task.entry_points or task.visible_tests or (task.fault and task.fault.lines):
        return (
            "`entry_points`, `visible_tests` and `fault.lines` are for function tasks. "
            "A repository has its tests in repo/, and its bug in `fault.places`."
        )
    for name in task.files.keys() & set(_PROGRAMS) - {"checks.py"}:
        return f"{name} is for function tasks. A repository task has a folder for it."
    for requirement in task.workspace.requirements:
        checked(requirement)
    return None


def write_task(task: Task, folder: Path) -> None:
    fields = task.model_dump(
        mode="json", exclude_defaults=True, exclude={"files", "trees", "released"}
    )
    for name, text in {"task.yaml": as_yaml(fields), **task.files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8", newline="\n")
    for name, tree in task.trees.items():
        write_tree(tree, folder / name)


def as_yaml(fields: dict[str, Any]) -> str:
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)
