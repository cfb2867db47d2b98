"""The changes as they leave the workbench: as a patch, as files, or into the project's folder."""

import io
import os
import secrets
import stat
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, Literal

from loopgauge.protocol.errors import InputError, WrongMoment
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.protocol.trees import Change, File, Tree, differences, folders_of
from loopgauge.support.git import git, scratch_repository
from loopgauge.support.phrases import phrase
from loopgauge.tasks.tree_folders import read_file
from loopgauge.workspaces.repository.trees import Trees

Standing = Literal["applied", "waiting", "conflict"]
_MODES = {"file": 0o100644, "exec": 0o100755, "link": 0o120000}


def last_test(trees: Trees, played: Trajectory) -> dict[str, Any] | None:
    """The latest run of tests on the very files that stand now."""
    for turn in reversed(played.turns):
        runs = [run for run in turn.runs if run.counts and run.until == ()]
        by_command = turn.action and turn.action.action == "run_tests"
        other_runner = by_command and all(run.counts is None for run in turn.runs)
        if (runs or other_runner) and all(
            trees.file(path, turn.number) == trees.file(path) for path in trees.touched
        ):
            counts = runs[-1].counts if runs else None
            passed = {"failed", "started"}.isdisjoint(counts or ())
            passed &= turn.observation.ok or not by_command  # the command may do more than pytest
            return {"turn": turn.number, "counts": counts, "passed": passed}
    return None


def as_patch(old: Tree, new: Tree, prefix: str = "") -> bytes:
    """For `git apply`. `prefix` is the project's place in its repository."""
    changes, stream = differences(old, new), io.BytesIO()
    for side in ("old", "new"):
        stream.write(f"commit refs/heads/{side}\ncommitter - <> 0 +0000\ndata 0\n".encode())
        for change in changes:
            if file := getattr(change, side):
                quoted = "".join(f"\\{byte:03o}" for byte in os.fsencode(prefix + change.path))
                head = f'M {_MODES[file.kind]:o} inline "{quoted}"\ndata {len(file.data)}\n'
                stream.write(head.encode() + file.data + b"\n")
    with scratch_repository() as scratch:
        git(scratch, "fast-import", "--quiet", given=stream.getvalue())
        return git(scratch, "-c", "core.quotePath=off", "diff-tree", "-p", "--binary", "old", "new")


def as_archive(tree: Tree) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for path, file in sorted(tree.items()):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = _MODES[file.kind] << 16
            archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def standings(folder: Path, trees: Trees) -> dict[str, Standing]:
    """A file there may be replaced if the episode holds that very version, so nothing is lost."""
    found: dict[str, Standing] = {}
    going = {path for path in trees.touched if trees.file(path) is None}
    for path, history in trees.touched.items():
        start, now = trees.start.get(path), trees.file(path)
        try:
            there = _in_folder(folder, path, going)
        except (OSError, InputError):
            standing: Standing = "conflict" if now else "applied"
        else:
            known = there in (start, *(file for _, file in history))
            standing = "applied" if there == now else "waiting" if known else "conflict"
        if start != now or standing == "waiting":
            found[path] = standing
    return found


def _in_folder(folder: Path, path: str, going: Collection[str]) -> File | None:
    """Raises where the path leads through a link or a file, or into git's own folder."""
    if ".git" in path.casefold().split("/"):
        raise InputError(path)
    for above in folders_of(path):
        if os.path.lexists(folder / above) and not _is_folder(folder / above):
            if above in going:
                return None
            raise InputError(path)
    if _is_folder(place := folder / path):
        inside = {each.relative_to(folder).as_posix() for each in _files_in(place)}
        if inside <= set(going):
            return None
    return read_file(place) if os.path.lexists(place) else None


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _files_in(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        yield from _files_in(path) if _is_folder(path) else [path]


def apply_to(folder: Path, trees: Trees, paths: Collection[str] | None) -> list[str]:
    """Nothing is written if one of the files has changed there. Gives those that were written."""
    if not folder.is_dir():
        raise InputError(phrase("{folder}: there is no such folder.", folder=folder))
    found = standings(folder, trees)
    if unknown := set(paths or ()) - found.keys():
        raise InputError(phrase("{path!r} is not among the changes.", path=min(unknown)))
    chosen = {path: found[path] for path in sorted(found if paths is None else paths)}
    if refused := [path for path, standing in chosen.items() if standing == "conflict"]:
        raise WrongMoment(
            phrase(
                "Nothing was written. Changed in {folder} since the copy was made: {paths}. "
                "Leave those out, or download the patch and merge it.",
                folder=folder,
                paths=", ".join(refused[:10]),
            )
        )
    changes = [Change(path=p, new=trees.file(p)) for p in chosen if chosen[p] == "waiting"]
    written: list[str] = []
    try:
        for change in sorted(changes, key=lambda change: change.new is not None):
            _write(folder, change.path, change.new)
            written.append(change.path)
    except (OSError, InputError) as error:
        why = phrase(getattr(error, "strerror", None) or "") or phrase(
            "something else is in its way"
        )
        done = ", ".join(written) or phrase("none")
        raise InputError(
            phrase(
                "{path} cannot be written: {why}. Written so far: {done}.",
                path=change.path,
                why=why,
                done=done,
            )
        ) from None
    return written


def _write(folder: Path, path: str, file: File | None) -> None:
    old, place = _in_folder(folder, path, ()), folder / path
    if file is None:
        place.unlink()
        for above in reversed(folders_of(path)):
            if any((folder / above).iterdir()):
                break
            (folder / above).rmdir()
        return
    place.parent.mkdir(parents=True, exist_ok=True)
    draft = place.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        if file.kind == "link":
            draft.symlink_to(os.fsdecode(file.data))
        else:
            draft.write_bytes(file.data)
            mode = stat.S_IMODE((place if old and old.kind != "link" else draft).stat().st_mode)
            if not old or old.kind != file.kind:
                mode = mode | (mode & 0o444) >> 2 if file.kind == "exec" else mode & ~0o111
            draft.chmod(mode)
        draft.replace(place)
    finally:
        draft.unlink(missing_ok=True)
