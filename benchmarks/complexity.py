"""Wrong complexity verdicts in 300, with 4 busy processes."""

import subprocess
import sys
import time

from loopgauge.grading.bench import bench
from loopgauge.tasks.catalogue import load

VERDICTS = 300
# The body of `merge`, and whether it is better than quadratic.
SOLUTIONS = {
    "return list({*x, *y} - {None})": True,
    "return sorted(set(x + y) - {None})": True,
    "return [v for v in dict.fromkeys(x + y) if v is not None]": True,
    "seen = set()\n return [v for v in x + y if v not in seen and not seen.add(v)]": True,
    "import heapq\n return list(heapq.merge(sorted(x), sorted(y)))": True,
    "out = []\n for v in x + y:\n  if v not in out: out.append(v)\n return out": False,
    "return x + [v for v in y if v not in x]": False,
    "z = x + y\n return [v for i, v in enumerate(z) if z.index(v) == i]": False,
    "out = []\n for v in set(x + y): out = out + [v]\n return out": False,
    "return x + [v for v in y if all(v != w for w in x)]": False,
}
SPIN = "import time\nend = time.time() + 1200\nwhile time.time() < end: pass"

task, cases, wrong = load("loop-001"), list(SOLUTIONS.items()), 0
slopes = {True: [], False: []}
busy = [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(4)]
began = time.perf_counter()
try:
    for seed in range(VERDICTS):
        body, fast = cases[seed % len(cases)]
        with bench(task, seed, None) as tested:
            assert tested.load("<solution>", f"def merge(x, y):\n {body}", 10).ok
            verdict = tested.check("subquadratic", task.intent(seed))
        slopes[fast] += [verdict.slope] if verdict.slope else []
        if verdict.passed != fast:
            wrong += 1
            print(f"wrong: {body!r}: {verdict}")
finally:
    for process in busy:
        process.kill()
print(
    f"Wrong complexity verdicts with 4 busy processes: {wrong} in {VERDICTS}. "
    f"Slopes: at most {max(slopes[True]):.2f} for fast code, at least {min(slopes[False]):.2f} "
    f"for slow. {(time.perf_counter() - began) / VERDICTS:.2f} s a verdict."
)
