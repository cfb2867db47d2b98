"""A tree of files as a folder on disk, byte for byte."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path

from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import MAX_FILE, MAX_FILES, MAX_TREE, File, Tree, is_inside
from loopgauge.support.phrases import phrase

# Working in the folder makes these, and that must not change the task.
NOT_PART = {".git", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"}


class Tally:
    """Counts files against the limits of a tree, before they are read."""

    def __init__(self, where: object) -> None:
        self._where, self._files, self._bytes = where, 0, 0

    def count(self, path: str, size: int) -> None:
        self._files, self._bytes = self._files + 1, self._bytes + size
        if not is_inside(path):
            problem = f"{path!a} cannot be a file's name in a task"
        elif size > MAX_FILE:
            problem = phrase(
                "{path} is larger than the limit of {size} MB for a file",
                path=path,
                size=MAX_FILE >> 20,
            )
        elif self._files > MAX_FILES:
            problem = phrase(
                "it holds more than the limit of {max_files:,} files", max_files=MAX_FILES
            )
        elif self._bytes > MAX_TREE:
            problem = phrase(
                "its files come to more than the limit of {size} MB", size=MAX_TREE >> 20
            )
        else:
            return
        raise InputError(phrase("{where}: {problem}.", where=self._where, problem=problem))


def read_tree(folder: Path) -> dict[str, File]:
    """A link is kept as a link, and never followed."""
    if folder.is_symlink():
        raise InputError(f"{folder}: is a link. Copy the files into the task's folder.")
    return read_files(folder, _entries(folder, ""))


def read_files(folder: Path, entries: Iterable[tuple[str, Path]]) -> dict[str, File]:
    """Each entry is a file's name in the tree, and where it is."""
    tally = Tally(folder)
    try:
        listed = sorted(entries)
        for name, path in listed:
            tally.count(name, path.lstat().st_size)
        return {name: read_file(path) for name, path in listed}
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be read: {error.strerror}.") from None


def read_file(path: Path) -> File:
    mode = path.lstat().st_mode
    if stat.S_ISLNK(mode):
        return File.of(os.readlink(os.fsencode(path)), "link")
    if not stat.S_ISREG(mode):
        raise InputError(f"{path}: is not a regular file, so a task cannot hold it.")
    return File.of(path.read_bytes(), "exec" if mode & 0o100 else "file")


def _entries(folder: Path, prefix: str) -> Iterator[tuple[str, Path]]:
    for path in folder.iterdir():
        if path.name in NOT_PART:
            continue
        if path.is_symlink() or not path.is_dir():
            yield prefix + printable(path.name), path
        elif prefix or not (path / "pyvenv.cfg").exists():
            yield from _entries(path, f"{prefix}{printable(path.name)}/")


def write_tree(tree: Tree, folder: Path) -> None:
    """Links come last, so that nothing is written through one."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = {name: folder / os.fsdecode(name.encode()) for name in tree}
    for path in paths.values():
        path.parent.mkdir(parents=True, exist_ok=True)
    for name, file in sorted(tree.items(), key=lambda item: item[1].kind == "link"):
        if file.kind == "link":
            paths[name].symlink_to(os.fsdecode(file.data))
        else:
            paths[name].write_bytes(file.data)
            paths[name].chmod(0o755 if file.kind == "exec" else 0o644)
