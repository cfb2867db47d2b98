"""How often `compare --fail-on-regression` fires, in simulated pairs of runs.

Both agents play the same tasks once. The six metrics hang together as real ones do: turns exist
only where both solved the task, and clarification and diagnosis only on some tasks.
"""

import argparse

import numpy as np

from loopgauge.report.gates import regressions

rng = np.random.default_rng(2026)


def play(ease, vague):
    size = len(ease)
    solved = rng.random(size) < ease
    return {
        "final_correctness": 1.0 * solved,
        "turns_to_solve": np.where(solved, 2 + rng.poisson(8 - 6 * ease), np.nan),
        "clarification_quality": np.where(vague, rng.binomial(4, 0.4 + 0.5 * solved) / 4, np.nan),
        "error_diagnosis_score": np.where(rng.random(size) < 0.5, rng.random(size) < ease, np.nan),
        "tool_use_score": rng.binomial(2, 0.8, size) / 2,
        "path_quality": np.where(solved, 1, rng.beta(4, 2, size)) * 0.7 ** rng.poisson(0.2, size),
    }


def fires(tasks, loss):
    ease, vague = rng.beta(2.1, 0.9, tasks), rng.random(tasks) < 0.45
    first, second = play(ease, vague), play(ease * (1 - loss / 0.7), vague)
    changes = {name: second[name] - first[name] for name in first}
    known = {name: each[~np.isnan(each)].tolist() for name, each in changes.items()}
    return bool(regressions(known, with_doubts=False).missed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    runs = parser.parse_args().runs
    for loss in (0, 0.2):
        shares = {n: sum(fires(n, loss) for _ in range(runs)) / runs for n in (10, 30, 100)}
        cells = ", ".join(f"{tasks} tasks {share:.1%}" for tasks, share in shares.items())
        print(f"Solves 0.70, then {0.7 - loss:.2f}: {cells}", flush=True)
