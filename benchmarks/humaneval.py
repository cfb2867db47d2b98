"""Grading HumanEval's canonical solutions, whole process, against the official harness."""

import gzip
import json
import sys
import tempfile
import time
from pathlib import Path

from measure import options, race, timed

given = options(__doc__)
problems = given.data / "HumanEval.jsonl.gz"
with tempfile.TemporaryDirectory() as folder, gzip.open(problems) as lines:
    samples = Path(folder, "samples.jsonl")
    with samples.open("w") as file:
        for problem in map(json.loads, lines):
            sample = {"task_id": problem["task_id"], "completion": problem["canonical_solution"]}
            print(json.dumps(sample), file=file)
    ours = [sys.executable, "-m", "loopgauge", "grade", samples, "--tasks", problems, "--jobs=2"]
    official = (
        "from human_eval.evaluation import evaluate_functional_correctness as evaluate\n"
        f"print('pass@1:', evaluate({str(samples)!r}, [1], 2, 3.0, {str(problems)!r})['pass@1'])"
    )
    race(
        "Grading HumanEval with 2 workers, seconds",
        lambda: timed(ours, time.perf_counter, "pass@1: 1.0"),
        lambda: timed([given.peers, "-c", official], time.perf_counter, "pass@1: 1.0"),
        rounds=5,
    )
