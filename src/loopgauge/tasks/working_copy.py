"""A folder that somebody works in, as a tree: its files, less those that git ignores."""

import os
from collections.abc import Iterator
from pathlib import Path

from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import File, folders_of
from loopgauge.support.git import git, scratch_repository
from loopgauge.support.phrases import phrase
from loopgauge.tasks.tree_folders import NOT_PART, read_files

# Unless git tracks them, these stay out even where nothing says to ignore them.
_UNWANTED = (*NOT_PART, ".env", ".env.*", "node_modules/", ".tox/", ".nox/", "*.egg-info/")
_LIST = ("ls-files", "-zco", "--exclude-standard", *(f"--exclude={name}" for name in _UNWANTED))


def read_working_copy(folder: Path, without: Path) -> dict[str, File]:
    """`without` is a folder that may lie within it, and is no part of it."""
    if not folder.is_dir():
        raise InputError(phrase("{folder}: there is no such folder.", folder=folder))
    folder, without = folder.resolve(), without.resolve()
    names = set(_names(folder))
    apart = {name.removesuffix("/pyvenv.cfg") for name in names if name.endswith("/pyvenv.cfg")}
    if without.is_relative_to(folder):
        apart.add(without.relative_to(folder).as_posix())
    # Git's index may still list files below what has since become a link.
    apart |= {
        each for each in {f for n in names for f in folders_of(n)} if (folder / each).is_symlink()
    }
    kept = [name for name in names if apart.isdisjoint(folders_of(name))]
    try:
        return read_files(folder, ((name, folder / name) for name in kept))
    except InputError as error:
        raise InputError(
            phrase("{error} Have git ignore what the agent does not need.", error=str(error))
        ) from None


def _names(folder: Path) -> Iterator[str]:
    listed = git(folder, *_LIST) if place_in_repository(folder) is not None else b""
    if not listed:  # no repository has it, but it may have a .gitignore all the same
        with scratch_repository() as empty:
            listed = git(folder, f"--git-dir={empty}", "--work-tree=.", *_LIST)
    for name in map(os.fsdecode, listed.split(b"\0")[:-1]):
        path = folder / name
        if path.is_symlink() or path.is_file():
            yield name
        elif (path / ".git").exists():  # a submodule, or another repository
            yield from (f"{name.rstrip('/')}/{inner}" for inner in _names(path))


def place_in_repository(folder: Path) -> str | None:
    """From the repository's top, with a final slash unless it is the top. None if it is in none."""
    if not any((each / ".git").exists() for each in (folder, *folder.parents)):
        return None
    return os.fsdecode(git(folder, "rev-parse", "--show-prefix").rstrip(b"\n"))
