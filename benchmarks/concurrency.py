"""200 five-turn episodes at once, on a model that takes 2 s a reply, against the ideal 10 s."""

import compileall
import json
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from slow_model import run_command
from workload import EPISODES

import loopgauge

DELAY, TURNS, ROUNDS = 2, 5, 9


def verdicts(command: list[str], *options: str) -> list[object]:
    with tempfile.TemporaryDirectory() as out:
        done = subprocess.run([*command, f"--out={out}", *options], capture_output=True, check=True)
    episodes = json.loads(done.stdout)["episodes"]
    return [
        (e["outcome"], e["metrics"], e["edits"], {n: c["met"] for n, c in e["constraints"].items()})
        for e in episodes
    ]


# As an install does. A checkout under PYTHONDONTWRITEBYTECODE would be compiled at every start.
compileall.compile_dir(loopgauge.__path__[0], rx=re.compile("/suite/"), quiet=1)

with tempfile.TemporaryDirectory() as folder, run_command(Path(folder), DELAY) as slow:
    workload = [f"--tasks={folder}/task", f"--seeds={EPISODES}"]
    times = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        together = verdicts(slow, *workload, f"--jobs={EPISODES}")
        times.append(time.perf_counter() - began)
    took = statistics.median(times)
    print(f"{EPISODES} at once, whole process: {took:.1f} s, {took / DELAY / TURNS:.2f}x the ideal")
    print("That is the median of", ", ".join(f"{seconds:.1f}" for seconds in sorted(times)))

with tempfile.TemporaryDirectory() as folder, run_command(Path(folder), 0) as quick:
    alone = verdicts(quick, f"--tasks={folder}/task", f"--seeds={EPISODES}", "--jobs=1")
    same = sum(a == b for a, b in zip(together, alone, strict=True))
    print(f"Results the same as one at a time: {same} of {EPISODES}")
    for model in ("linear", "quadratic"):
        options = [f"--model=openai/{model}", "--tasks=loop-001", "--seeds=50"]
        runs = [verdicts(quick, *options, f"--jobs={jobs}") for jobs in (50, 1)]
        same = sum(a == b for a, b in zip(*runs, strict=True))
        solved = sum(outcome == "solved" for outcome, *_ in runs[0])
        print(f"With a complexity check, {model} code: {same} of 50 the same, {solved} solved")
