"""Time, memory and `report`, from 1,000 to 10,000 episodes of one turn each."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from slow_model import write_task
from workload import REFERENCE

LOOPGAUGE = [sys.executable, "-m", "loopgauge"]


def measure(*arguments: object) -> tuple[float, float]:
    """Seconds, and the peak resident MB of the largest process."""
    began = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([*LOOPGAUGE, *map(str, arguments)], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1024


with tempfile.TemporaryDirectory() as name:
    folder, times = Path(name), []
    task, script = write_task(folder), folder / "script.jsonl"
    script.write_text(json.dumps({"action": "submit", "code": REFERENCE}))
    for size in (1_000, 10_000):
        out = folder / str(size)
        options = [f"--agent=script:{script}", f"--tasks={task}", f"--seeds={size}", f"--out={out}"]
        took, memory = measure("run", *options)
        report, _ = measure("report", out, "--json", "--fail-under=final_correctness=1")
        times.append(took)
        print(
            f"{size:,} episodes: {took:.1f} s, {memory:.0f} MB, report {report:.1f} s", flush=True
        )
    print(f"Ten times the episodes took {times[1] / times[0]:.1f} times as long")
