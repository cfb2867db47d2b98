"""Means and 95% intervals. The unit that is resampled is the task, never the episode."""

import math
from collections import defaultdict
from collections.abc import Iterable
from statistics import NormalDist, fmean, stdev

from loopgauge.protocol.base import Record

RESAMPLES, MOST_TASKS = 2000, 10_000
_REACH = 3.5  # standard deviations


class Estimate(Record):
    """The mean of the tasks' own means. One task gives no interval."""

    mean: float | None = None
    low: float | None = None
    high: float | None = None
    tasks: int = 0
    episodes: int = 0


def estimate(
    values: Iterable[tuple[str, float | None]], bounds: tuple[float, float] | None = None
) -> Estimate:
    """`values` pairs a task id with an episode's value; None is left out, not taken for 0."""
    known = [(task_id, value) for task_id, value in values if value is not None]
    if not (means := task_means(known)):
        return Estimate()
    low, high = interval(means, bounds) if len(means) > 1 else (None, None)
    return Estimate(mean=fmean(means), low=low, high=high, tasks=len(means), episodes=len(known))


def task_means(values: Iterable[tuple[str, float]]) -> list[float]:
    by_task: dict[str, list[float]] = defaultdict(list)
    for task_id, value in values:
        by_task[task_id].append(value)
    return [fmean(by_task[task_id]) for task_id in sorted(by_task)]


def interval(
    means: list[float], bounds: tuple[float, float] | None, among: int = 1
) -> tuple[float, float]:
    """A Bayesian bootstrap over tasks, with half a task added far out on either side.

    Plain resampling is too sure of itself on few tasks, and gives no width at all when every task
    scores the same. For pass or fail, the two half tasks make this the Jeffreys interval.
    `among` is the number of intervals that must all hold together, by Bonferroni's rule.
    """
    import numpy as np

    mean, reach = fmean(means), _REACH * stdev(means)
    low, high = mean - reach, mean + reach
    if bounds and reach <= 1e-9 and math.isfinite(bounds[1]):
        low, high = bounds
    elif bounds:
        low, high = max(low, bounds[0]), min(high, bounds[1])
    # Tasks with equal means are drawn as one, which is the same thing and much quicker.
    values, counts = np.unique(means, return_counts=True)
    size = RESAMPLES * among, len(values) + 2
    weights = np.random.default_rng(0).gamma([*counts, 0.5, 0.5], size=size)
    draws = weights @ [*values, low, high] / weights.sum(axis=1)
    low, high = np.quantile(draws, [0.025 / among, 1 - 0.025 / among]).tolist()
    return min(low, mean), max(high, mean)


def tasks_to_tell(
    differences: list[float], bounds: tuple[float, float] | None, among: int = 1
) -> int | None:
    """About how many tasks would show a mean difference like theirs, four times in five.

    None if they show it already, if there is none, or if it would take more than `MOST_TASKS`.
    """

    def tells(means: list[float]) -> bool:
        low, high = interval(means, bounds, among) if len(means) > 1 else (0, 0)
        return low * high > 0

    mean = fmean(differences) if differences else 0
    if abs(mean) < 1e-9 or tells(differences):
        return None
    spread = stdev(differences) if len(differences) > 1 else 0
    z = NormalDist().inv_cdf(1 - 0.025 / among) + NormalDist().inv_cdf(0.8)
    count = max((z * spread / mean) ** 2, len(differences) + 1)
    # With few tasks, or tasks that all agree, the interval is wider than that formula has it.
    while count <= MOST_TASKS and not tells(differences * math.ceil(count / len(differences))):
        count *= 1.25
    return int(float(f"{math.ceil(count):.2g}")) if count <= MOST_TASKS else None


def pass_at_k(attempts: int, successes: int, k: int) -> float:
    """The unbiased chance that at least one of k attempts succeeds."""
    return 1 - math.comb(attempts - successes, k) / math.comb(attempts, k)


def pass_all_k(attempts: int, successes: int, k: int) -> float:
    """The unbiased chance that all of k attempts succeed: pass^k."""
    return math.comb(successes, k) / math.comb(attempts, k)
