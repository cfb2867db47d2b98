"""A file as a person sees it in the page's editor, and their text as an action."""

import codecs
import re
import shlex
from collections import Counter
from typing import Any

from loopgauge.protocol.actions import Action, Content, FilePath, RunShell, WriteFile
from loopgauge.protocol.errors import InputError, NotFound, WrongMoment
from loopgauge.protocol.trajectory import Language
from loopgauge.protocol.trees import File, Tree, folders_of, is_inside
from loopgauge.sandbox.guest.shell.layout import WORKSPACE
from loopgauge.server.api import RequestBody
from loopgauge.support.lines import LineMatcher
from loopgauge.support.phrases import phrase, say
from loopgauge.support.python import split_lines
from loopgauge.workspaces.linter import ruff

_LARGEST = 800_000  # bytes, so that an edit fits an action and a request
_LONGEST_COMMAND = 200_000


class Edit(RequestBody):
    path: FilePath
    text: Content | None  # None deletes the file
    base: str | None = None  # the id of the file that was edited; None for a new one


def opened(tree: Tree, path: str, language: Language) -> dict[str, Any]:
    """`text` has plain newlines. `fixed` says why it cannot be edited, if it cannot."""
    if not (file := tree.get(path)):
        raise NotFound(phrase("There is no file {path!r}.", path=path))
    text = "\n".join(split_lines(file.text or "")) if len(file.data) <= _LARGEST else ""
    why = _why_fixed(file)
    return {"path": path, "id": file.id, "text": text, "fixed": why and say(why, language)}


def _why_fixed(file: File) -> str | None:
    if file.text is None:
        return phrase("It is a link.") if file.kind == "link" else phrase("It is binary.")
    if len(file.data) > _LARGEST:
        return phrase("It is too large for the editor.")
    is_utf8 = len(file.data.decode(errors="ignore").encode()) == len(file.data)
    return None if is_utf8 else phrase("It is not UTF-8.")


def lint_marks(path: str, text: str) -> list[dict[str, Any]]:
    found = ruff(text) if path.endswith(".py") else []
    reexports = path.endswith("__init__.py")
    marks = [{"line": line, "code": code, "message": message} for line, code, message in found]
    return [mark for mark in marks if not (reexports and mark["code"] == "F401")]


def as_action(edit: Edit, tree: Tree) -> WriteFile | RunShell:
    path, old = edit.path, tree.get(edit.path)
    if not is_inside(path) or any(folder in tree for folder in folders_of(path)):
        raise InputError(phrase("{path!r} cannot be a file's name here.", path=path))
    if (old and old.id) != edit.base:
        if edit.base:
            raise WrongMoment(
                phrase("{path} has changed since you opened it. Nothing was saved.", path=path)
            )
        raise WrongMoment(phrase("{path} is there already. Nothing was saved.", path=path))
    if edit.text is None:
        return RunShell(command=f"rm {shlex.quote(f'{WORKSPACE}/{path}')}")
    if why := old and _why_fixed(old):
        raise InputError(phrase("{path} cannot be edited here. {why}", path=path, why=why))
    return WriteFile(path=path, content=_as_saved(edit.text, old.data) if old else edit.text)


def as_one_action(edits: list[Edit], tree: Tree) -> Action:
    """Several files are written by one command, as an agent could, so that they cost one turn."""
    actions = [as_action(edit, tree) for edit in edits]
    if len(actions) == 1:
        return actions[0]
    command = " &&\n".join(map(_as_command, actions))
    if len(command) > _LONGEST_COMMAND or "\0" in command:
        raise InputError(
            phrase("These files cannot be saved in one turn. Close some, and save the rest.")
        )
    return RunShell(command=command)


def _as_command(action: WriteFile | RunShell) -> str:
    if isinstance(action, RunShell):
        return action.command
    path = f"{WORKSPACE}/{action.path}"
    folder, content = shlex.quote(path.rpartition("/")[0]), shlex.quote(action.content)
    return f"mkdir -p {folder} && printf %s {content} >{shlex.quote(path)}"


def _as_saved(text: str, old: bytes) -> str:
    """A line that was left alone keeps its ending, and any other gets the file's usual one."""
    mark = "\ufeff" * old.startswith(codecs.BOM_UTF8)
    pieces = re.split(r"(\r\n|\r|\n)", old.decode("utf-8-sig"))
    before, endings, lines = pieces[::2], pieces[1::2], split_lines(text)
    usual = Counter(endings or "\n").most_common(1)[0][0]
    blocks = LineMatcher(before[:-1], lines[:-1]).get_matching_blocks()
    kept = {block.b + n: endings[block.a + n] for block in blocks for n in range(block.size)}
    ended = (line + kept.get(index, usual) for index, line in enumerate(lines[:-1]))
    return "".join([mark, *ended, lines[-1]])
