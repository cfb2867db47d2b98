"""A kernel's folder on the host's disk, in the tiers that cannot mount a private one."""

import contextlib
import os


def size(folder: str) -> int:
    """Bytes in use, counting a block for every entry."""
    total, pending = 0, [folder]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                total += max(4096, entry.stat(follow_symlinks=False).st_size)
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
    return total


def remove(folder: str) -> None:
    import shutil
    import subprocess

    with contextlib.suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.path.exists(folder):  # the code left folders that are locked, or nested very deep
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], stderr=subprocess.DEVNULL, check=False)
