"""How long it takes to grade a project's episode: those of a stored run, one at a time.

    python benchmarks/project_grading.py RUN

Nothing that was worked out at the hand-overs is reused, so this is longer than in play. Packages
are installed before the clock starts. It exits with 1 if the median is a minute or more.
"""

import statistics
import sys
import time
from pathlib import Path

from loopgauge.env.assessment import assess
from loopgauge.runs.config import Key
from loopgauge.runs.selection import make_ready
from loopgauge.runs.store import Store

if len(sys.argv) != 2:
    sys.exit(__doc__)
times = []
with Store(Path(sys.argv[1])) as store:
    for stored in (result for result in store.results() if result.rounds):
        task, played = store.task(stored.task_id), store.trajectory(Key.of(stored))
        make_ready([task], played.sandbox)
        began = time.perf_counter()
        _, result = assess(task, played, None, None, None, False)
        times.append(time.perf_counter() - began)
        same = "the same" if result.metrics == stored.metrics else "OTHER"
        print(f"{stored.task_id}: {times[-1]:.0f} s, {same} metrics", flush=True)
print(f"Median of {len(times)}: {statistics.median(times):.0f} s; longest {max(times):.0f} s")
sys.exit(statistics.median(times) >= 60)
