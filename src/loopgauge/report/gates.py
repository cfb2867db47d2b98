"""Thresholds on a run, and on what changed between two, for a team's CI."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from loopgauge.metrics.statistics import interval, tasks_to_tell
from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.protocol.replies import total
from loopgauge.protocol.results import METRICS
from loopgauge.report.comparison import Comparison, bounds_of
from loopgauge.report.summary import Summary
from loopgauge.runs.spending import SPENDING, amount


class Gate(NamedTuple):
    metric: str
    limit: float
    is_floor: bool


def parse_gates(under: Sequence[str], over: Sequence[str]) -> list[Gate]:
    sides = ((under, True), (over, False))
    names = (*METRICS, *SPENDING)
    return [Gate(*metric_and_value(t, names), is_floor) for texts, is_floor in sides for t in texts]


def parse_growths(texts: Sequence[str]) -> list[tuple[str, float]]:
    """Each a percentage, whose sign must be written, as 1.2 could well mean 20%."""
    for text in texts:
        if not text.strip().endswith("%"):
            raise InputError(f"{text!r} must end in %, such as cost=20% or tokens=20%.")
    return [metric_and_value(text.strip().removesuffix("%"), SPENDING) for text in texts]


def metric_and_value(text: str, names: Sequence[str] = METRICS) -> tuple[str, float]:
    metric, _, number = (part.strip() for part in text.partition("="))
    if metric not in names:
        raise InputError(f"There is no metric {metric!r}.{did_you_mean(metric, names)}")
    try:
        limit = float(number)
    except ValueError:
        limit = math.nan
    if not math.isfinite(limit):
        raise InputError(f"{text!r} must be METRIC=VALUE, such as {metric}=0.8.")
    return metric, limit


def missed(gates: Sequence[Gate], summary: Summary) -> list[str]:
    """A gate on a metric with no value is missed: a check that cannot fail is no check."""
    found = []
    for metric, limit, is_floor in gates:
        spent = total(summary.spending.values())
        mean = amount(spent, metric) if metric in SPENDING else summary.metrics[metric].mean
        if mean is None:
            found.append(f"{metric} has no value in this run, so it cannot meet {limit:g}.")
        elif (limit - mean if is_floor else mean - limit) > 1e-9:
            side = "under" if is_floor else "over"
            found.append(f"{metric} is {figure(metric, mean)}, {side} {limit:.10g}.")
    return found


def figure(name: str, value: float, sign: str = "") -> str:
    return format(value, sign + {"tokens": ",.0f", "cost": ".4f"}.get(name, ".3f"))


class Verdict(NamedTuple):
    missed: list[str]
    doubts: list[str]  # what looks worse, on too few tasks to tell


def regressions(changes: Mapping[str, list[float]], *, with_doubts: bool = True) -> Verdict:
    """`changes` has each metric's difference on each task. The intervals are widened so that all
    of them hold together, 95 times in 100.
    """
    verdict, among = Verdict([], []), max(sum(len(each) > 1 for each in changes.values()), 1)
    for name, differences in changes.items():
        worse, bounds = 1 if name == "turns_to_solve" else -1, bounds_of(name)
        if not differences or worse * (mean := fmean(differences)) < 1e-9:
            continue
        low, high = interval(differences, bounds, among) if len(differences) > 1 else (0, 0)
        if low * high > 0:
            told = f"{mean:+.2f}, and between {low:+.2f} and {high:+.2f}"
            verdict.missed.append(f"{name} is worse: {told}, allowing for {among} metrics.")
        elif with_doubts and (needed := tasks_to_tell(differences, bounds, among)):
            verdict.doubts.append(
                f"{name} is {mean:+.2f}, which {len(differences):,} tasks cannot tell from chance. "
                f"It would take about {needed:,}."
            )
    return verdict


def grown(limits: Sequence[tuple[str, float]], comparison: Comparison) -> list[str]:
    found = []
    for name, percent in limits:
        change = comparison.spending.get(name)
        if not change or change.first is None or change.second is None:
            found.append(f"{name} is not known for both runs, so it cannot meet {percent:g}%.")
        elif change.second > change.first * (1 + percent / 100) + 1e-12:
            told = f"from {figure(name, change.first)} to {figure(name, change.second)}"
            found.append(f"{name} for an episode went {told}, which is over {percent:g}% more.")
    return found
