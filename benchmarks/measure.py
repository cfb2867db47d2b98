"""What the benchmarks share."""

import argparse
import contextlib
import ctypes
import os
import re
import statistics
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

HERE = Path(__file__).parent
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def options(description: str | None, only: Sequence[str] = ()) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, help="the folder of the public datasets")
    peers = HERE.parent / ".venv-peers/bin/python"
    parser.add_argument("--peers", default=peers, help="a Python that has the peers installed")
    if only:
        parser.add_argument("--only", choices=only, help="run just this part")
    return parser.parse_args()


def machine_cpu() -> float:
    """Busy seconds of the whole machine, so that Linux's own work on namespaces is counted."""
    user, nice, system, _, _, irq, softirq = map(int, Path("/proc/stat").read_text().split()[1:8])
    return (user + nice + system + irq + softirq) / os.sysconf("SC_CLK_TCK")


class DescendantsClock:
    """CPU seconds of this thread and of all that it starts from now on, whatever else is running.

    It is Linux's task clock, since `getrusage` misses a process that ends with its namespace.
    """

    def __init__(self) -> None:
        software, task_clock, inherited_and_unprivileged = 1, 1, 0b1100010
        event = struct.pack("IIQ24xQ16x", software, 64, task_clock, inherited_and_unprivileged)
        perf_event_open = {"x86_64": 298, "aarch64": 241}[os.uname().machine]
        self._counter = ctypes.CDLL(None).syscall(perf_event_open, event, 0, -1, -1, 0)
        if self._counter < 0:
            sys.exit("CPU time cannot be counted. Run: sysctl kernel.perf_event_paranoid=2")

    def __call__(self) -> float:
        return int.from_bytes(os.read(self._counter, 8), sys.byteorder) / 1e9


def megabytes(start: Callable[[], contextlib.AbstractContextManager[object]], count: int) -> float:
    """What the whole machine loses for each one, with page tables and Linux's own structures."""

    def used() -> int:
        time.sleep(2)
        info = dict(re.findall(r"(\w+): +(\d+)", Path("/proc/meminfo").read_text()))
        parts = ("AnonPages", "Shmem", "Slab", "PageTables", "KernelStack", "Percpu")
        return sum(int(info[part]) for part in parts)

    before = used()
    with contextlib.ExitStack() as idle:
        for _ in range(count):
            idle.enter_context(start())
        return (used() - before) / 1024 / count


def timed(command: Sequence[object], clock: Callable[[], float], expect: str) -> float:
    """Run a whole process. Its output must show that it did the work."""
    start = clock()
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if clock is machine_cpu:
        time.sleep(0.5)  # namespaces are torn down in the background
    took = clock() - start
    if done.returncode or expect not in done.stdout:
        sys.exit(f"{command} did not print {expect!r}:\n{done.stdout}\n{done.stderr}")
    return took


def time_and_peak(*command: object) -> tuple[float, float]:
    """Of a whole process: seconds, and the peak resident MB of the largest process."""
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(list(map(str, command)), stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def race(what: str, ours: Callable[[], float], peer: Callable[[], float], rounds: int) -> None:
    """Take turns, after one round of warming up, and print the medians and their ratio."""
    pairs = [(ours(), peer()) for _ in range(rounds + 1)][1:]
    mine, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
    print(
        f"{what}: ours {mine:.3g}, peer {theirs:.3g}, ratio {theirs / mine:.2f}x ({rounds} rounds)"
    )
