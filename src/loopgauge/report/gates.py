"""Thresholds on a run's metrics, for a team's CI."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.protocol.results import METRICS
from loopgauge.report.summary import Summary


class Gate(NamedTuple):
    metric: str
    limit: float
    is_floor: bool


def parse_gates(under: Sequence[str], over: Sequence[str]) -> list[Gate]:
    sides = ((under, True), (over, False))
    return [Gate(*metric_and_value(text), is_floor) for texts, is_floor in sides for text in texts]


def metric_and_value(text: str) -> tuple[str, float]:
    metric, _, number = (part.strip() for part in text.partition("="))
    if metric not in METRICS:
        raise InputError(f"There is no metric {metric!r}.{did_you_mean(metric, METRICS)}")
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
        mean = summary.metrics[metric].mean
        if mean is None:
            found.append(f"{metric} has no value in this run, so it cannot meet {limit:g}.")
        elif (limit - mean if is_floor else mean - limit) > 1e-9:
            found.append(f"{metric} is {mean:.3f}, {'under' if is_floor else 'over'} {limit:g}.")
    return found
