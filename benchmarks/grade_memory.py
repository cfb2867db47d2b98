"""The peak memory of `grade` on 100,000 samples, against a peer that only reads them.

The samples are Code Llama's. In `--distinct` of them a comment makes the program a new one, which
must be run; 100,000 takes a quarter of an hour. The peer is the official harness's reader.
"""

import argparse
import itertools
import json
import sys
import tempfile
from pathlib import Path

from measure import HERE, time_and_peak

COUNT = 100_000

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True)
parser.add_argument("--peers", default=HERE.parent / ".venv-peers/bin/python")
parser.add_argument("--distinct", type=int, default=COUNT)
given = parser.parse_args()
real = map(json.loads, (given.data / "codellama-samples.jsonl").read_text().splitlines())
with tempfile.TemporaryDirectory() as folder:
    samples = Path(folder, "samples.jsonl")
    with samples.open("w") as file:
        for number, sample in zip(range(COUNT), itertools.cycle(real)):
            mark = f"\n# {number}\n" * (number < given.distinct)
            print(json.dumps(sample | {"completion": sample["completion"] + mark}), file=file)
    tasks = given.data / "HumanEval.jsonl.gz"
    _, ours = time_and_peak(sys.executable, "-m", "loopgauge", "grade", samples, "--tasks", tasks)
    assert sum(1 for _ in open(f"{samples}_results.jsonl")) == COUNT  # noqa: SIM115
    reads = "import sys, human_eval.evaluation as e; held = list(e.stream_jsonl(sys.argv[1]))"
    _, peer = time_and_peak(given.peers, "-c", reads, samples)
print(f"{COUNT:,} samples: ours {ours:.0f} MB, peer {peer:.0f} MB, ratio {peer / ours:.2f}x")
