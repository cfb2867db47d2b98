"""How often the 95% intervals cover the true value, in simulated runs.

Tasks differ in difficulty and have several episodes each, as in a real run.
"""

import numpy as np

from loopgauge.metrics.statistics import estimate

RUNS = 4000
rng = np.random.default_rng(2024)


def solved_once(tasks):
    rate = rng.uniform(0.1, 0.9)
    return rng.random((tasks, 1)) < rate, rate, (0, 1)


def solved_over_seeds(tasks):
    return rng.random((tasks, 3)) < rng.beta(0.7, 1.3, (tasks, 1)), 0.35, (0, 1)


def graded_score(tasks):
    ease = rng.beta(5, 2, (tasks, 1))
    return rng.beta(4 * ease, 4 * (1 - ease), (tasks, 3)), 5 / 7, (0, 1)


def turns(tasks):
    return 2 + rng.poisson(rng.gamma(4, 1, (tasks, 1)), (tasks, 3)), 6, None


def paired_difference(tasks):
    ease = rng.beta(2, 2, (tasks, 1))
    first, second = (1.0 * (rng.random((tasks, 3)) < rate) for rate in (0.8 * ease, ease))
    return second - first, 0.1, (-1, 1)


for simulate in (solved_once, solved_over_seeds, graded_score, turns, paired_difference):
    cells = []
    for size in (10, 30, 100):
        covered = 0
        for _ in range(RUNS):
            table, truth, bounds = simulate(size)
            rows = enumerate(table.tolist())
            found = estimate(((str(task), value) for task, row in rows for value in row), bounds)
            covered += found.low <= truth <= found.high
        cells.append(f"{size} tasks {covered / RUNS:.1%}")
    print(f"{simulate.__name__.replace('_', ' ')}: {', '.join(cells)}")
