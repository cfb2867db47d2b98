"""A repository task's trees: the start, and each solution as files and edits laid over another."""

import re

from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import File, Tree, laid_over
from loopgauge.tasks.model import Intent, Task

EDIT, DELETE = ".ed", ".delete"
_INTENT = re.compile(rb"""\bINTENT\[["'](\w+)["']\]""")
_COMMAND = re.compile(rb"(\d+)(?:,(\d+))?([acd])\s*")
_LINE = re.compile(rb"[^\n]*\n|[^\n]+")


def start_of(task: Task) -> Tree:
    """For a task whose base, if it has one, has been fetched."""
    own = task.trees.get("repo", {})
    return own if task.released is None else _overlay(task, task.released, "repo", {})


def solution_of(task: Task, intent: Intent, name: str = "reference") -> Tree:
    """A wrong solution is laid over the reference, and any other over the start. In a project,
    each round's is laid over the one before, and a shallow patch over the reference before.
    """
    number = task.round or task.last_round
    if name.startswith("wrong/"):
        demand = task.demands.get(name.removeprefix("wrong/").partition("-")[0])
        return _stacked(task, intent, [*layers("reference", demand.round if demand else 1), name])
    if name == "shallow":
        return _stacked(task, intent, [*layers("reference", number - 1), layers(name, number)[-1]])
    return _stacked(task, intent, layers(name, number))


def with_hidden(task: Task, intent: Intent) -> Tree:
    return solution_of(task, intent, "hidden")


def layers(name: str, number: int) -> list[str]:
    """The folders of that name, up to a round."""
    return [name if each == 1 else f"round-{each}/{name}" for each in range(1, number + 1)]


def touched_by(task: Task, name: str) -> set[str]:
    """The paths that one of the task's folders changes, in its rounds so far."""
    folders = layers(name, task.round or task.last_round)
    paths = (path for folder in folders for path in task.trees.get(folder, ()))
    return {path.removesuffix(EDIT).removesuffix(DELETE) for path in paths}


def _stacked(task: Task, intent: Intent, names: list[str]) -> Tree:
    tree = start_of(task)
    for name in names:
        tree = _overlay(task, tree, name, intent)
    return tree


def _overlay(task: Task, below: Tree, name: str, intent: Intent) -> Tree:
    def reading(match: re.Match[bytes]) -> bytes:
        known = intent.get(match[1].decode())
        return f'"{known}"'.encode() if known else match[0]

    kept, above = dict(below), {}
    for path, file in task.trees.get(name, {}).items():
        if intent and b"INTENT[" in file.data:
            file = File.of(_INTENT.sub(reading, file.data), file.kind)
        target, place = path.rpartition(".")[0], f"{task.task_id}: {name}/{path}"
        if path in below or not path.endswith((EDIT, DELETE)):
            above[path] = file
        elif target not in below:
            raise InputError(f"{place}: there is no {target} for it to change.")
        elif path.endswith(DELETE):
            del kept[target]
        else:
            above[target] = File.of(
                _edited(below[target].data, file.data, place), below[target].kind
            )
    return laid_over(kept, above)


def _edited(data: bytes, script: bytes, place: str) -> bytes:
    """The script is what `diff -e` writes, in any order. Its numbers are those of the old file."""
    lines, hunks = _LINE.findall(data), []
    ending = b"\r\n" if lines and lines[0].endswith(b"\r\n") else b"\n"
    rows = enumerate(script.removeprefix(b"\xef\xbb\xbf").splitlines(), 1)
    for number, row in rows:
        if not row.strip():
            continue
        if not (command := _COMMAND.fullmatch(row)):
            raise InputError(f"{place}, line {number}: expected a command such as 3,5c, 7a or 9d.")
        first, last, new = int(command[1]), int(command[2] or command[1]), []
        if command[3] != b"d":
            while (text := next(rows, (0, None))[1]) != b".":
                if text is None:
                    raise InputError(f"{place}, line {number}: its text must end with a lone dot.")
                new.append(text + ending)
        start = last if command[3] == b"a" else first - 1
        if not 0 <= start <= last <= len(lines):
            raise InputError(f"{place}, line {number}: the file has lines 1 to {len(lines)}.")
        hunks.append((start, last, new, number))
    limit = len(lines)
    for start, last, new, number in sorted(hunks, reverse=True):
        if last > limit:
            raise InputError(f"{place}, line {number}: it overlaps another command.")
        if new and start and not lines[start - 1].endswith(b"\n"):
            lines[start - 1] += ending
        lines[start:last], limit = new, start
    return b"".join(lines)
