"""Time, memory and `report`, from 1,000 to 10,000 episodes of one turn each."""

import json
import sys
import tempfile
from pathlib import Path

from measure import time_and_peak
from slow_model import write_task
from workload import REFERENCE

LOOPGAUGE = [sys.executable, "-m", "loopgauge"]

with tempfile.TemporaryDirectory() as name:
    folder, times = Path(name), []
    task, script = write_task(folder), folder / "script.jsonl"
    script.write_text(json.dumps({"action": "submit", "code": REFERENCE}))
    for size in (1_000, 10_000):
        out = folder / str(size)
        options = [f"--agent=script:{script}", f"--tasks={task}", f"--seeds={size}", f"--out={out}"]
        took, memory = time_and_peak(*LOOPGAUGE, "run", *options)
        report, _ = time_and_peak(
            *LOOPGAUGE, "report", out, "--json", "--fail-under=final_correctness=1"
        )
        times.append(took)
        print(
            f"{size:,} episodes: {took:.1f} s, {memory:.0f} MB, report {report:.1f} s", flush=True
        )
    print(f"Ten times the episodes took {times[1] / times[0]:.1f} times as long")
