"""Git on the host, for reading a user's repository or working in a scratch one."""

import contextlib
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from loopgauge.protocol.errors import InputError

# A partial clone would otherwise fetch what it lacks, into the repository.
_READ_ONLY = {"GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
_ELSEWHERE = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def git(folder: Path, *arguments: str, given: bytes = b"", or_else: str = "") -> bytes:
    variables = {name: value for name, value in os.environ.items() if name not in _ELSEWHERE}
    command = ["git", "-C", str(folder), "-c", "core.fsmonitor=", *arguments]
    try:
        done = subprocess.run(command, input=given, capture_output=True, env=variables | _READ_ONLY)
    except FileNotFoundError:
        raise InputError("This needs git, which is not installed.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise InputError(or_else or f"{folder}: git says: {said.removeprefix('fatal: ')}")
    return done.stdout


@contextlib.contextmanager
def scratch_repository() -> Iterator[Path]:
    """An empty, bare one."""
    with tempfile.TemporaryDirectory() as folder:
        git(Path(folder), "init", "--quiet", "--bare", "--template=")
        yield Path(folder)
