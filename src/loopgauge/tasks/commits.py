"""A commit of a git repository, as two trees and a message. The repository is only read."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import File
from loopgauge.support.git import git
from loopgauge.tasks.tree_folders import Tally

_KINDS = {b"100755": "exec", b"120000": "link"}
_TRAILER = re.compile(r"^(?:[\w-]+-by|Change-Id):.*\n?", re.M | re.I)


class Commit(NamedTuple):
    name: str  # its short hash
    message: str
    before: dict[str, File]
    after: dict[str, File]
    submodules: list[str]
    home: Path  # the top of the repository


def read_commit(repository: Path, revision: str) -> Commit:
    """A merge is compared with its first parent."""
    if not repository.is_dir():
        raise InputError(f"{repository}: there is no such folder. Name a git repository on disk.")
    git(repository, "rev-parse", "--git-dir")
    bare = git(repository, "rev-parse", "--is-inside-work-tree").strip() != b"true"
    top = git(repository, "rev-parse", "--absolute-git-dir" if bare else "--show-toplevel")
    verify = ("rev-parse", "--verify", "--quiet", "--end-of-options")
    missing = f"{repository} has no commit {revision!r}."
    commit = git(repository, *verify, f"{revision}^{{commit}}", or_else=missing).decode().strip()
    orphan = f"{commit[:10]} has no parent here: it is the first commit, or the clone is shallow."
    parent = git(repository, *verify, f"{commit}^", or_else=orphan).decode().strip()
    log = ("log", "-1", "--format=%B", "--encoding=UTF-8", "--no-show-signature", commit)
    message = _TRAILER.sub("", git(repository, *log).decode(errors="replace").replace("\r", ""))
    known: dict[tuple[bytes, bytes], File] = {}
    (before, submodules), (after, _) = (_tree(repository, each, known) for each in (parent, commit))
    home = Path(os.fsdecode(top.rstrip(b"\r\n")))
    return Commit(commit[:10], message.strip(), before, after, submodules, home)


def _tree(
    repository: Path, commit: str, known: dict[tuple[bytes, bytes], File]
) -> tuple[dict[str, File], list[str]]:
    tally, entries, submodules = Tally(f"{repository}, at {commit[:10]}"), {}, []
    for row in git(repository, "ls-tree", "-rzl", "--full-tree", commit).split(b"\0")[:-1]:
        facts, _, name = row.partition(b"\t")
        (mode, kind, blob, size), path = facts.split(), name.decode(errors="surrogateescape")
        if kind != b"blob":
            submodules.append(path)
        elif not size.isdigit():
            raise InputError(f"{repository} lacks the content of {path}. Use a full clone.")
        else:
            tally.count(path, int(size))
            entries[path] = (mode, blob)
    wanted = list({entry for entry in entries.values() if entry not in known})
    data = git(repository, "cat-file", "--batch", given=b"".join(b + b"\n" for _, b in wanted))
    position = 0
    for mode, blob in wanted:
        start = data.index(b"\n", position) + 1
        end = start + int(data[position:start].split()[2])
        known[mode, blob], position = File.of(data[start:end], _KINDS.get(mode, "file")), end + 1
    return {path: known[entry] for path, entry in sorted(entries.items())}, submodules
