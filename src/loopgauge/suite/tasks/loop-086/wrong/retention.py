from collections import defaultdict
from dataclasses import dataclass
from math import inf

AGGREGATES = {
    "sum": lambda summary: summary.total,
    "count": lambda summary: summary.count,
    "min": lambda summary: summary.low,
    "max": lambda summary: summary.high,
    "avg": lambda summary: summary.total / summary.count,
}


@dataclass
class Summary:
    count: int = 0
    total: int = 0
    low: float = inf
    high: float = -inf

    @classmethod
    def of(cls, value):
        return cls(1, value, value, value)

    def absorb(self, other):
        self.count += other.count
        self.total += other.total
        self.low = min(self.low, other.low)
        self.high = max(self.high, other.high)


def counts_in(first, step, start, end):
    return start <= first < end


class Series:
    def __init__(self, step):
        self.step = step
        self.raw = []
        self.rolled = {}

    def compact(self, raw_from, keep_from):
        for time, value in self.raw:
            if time < raw_from:
                self.rolled.setdefault(time - time % self.step, Summary()).absorb(Summary.of(value))
        self.raw = [(time, value) for time, value in self.raw if time >= raw_from]
        self.rolled = {first: kept for first, kept in self.rolled.items() if first >= keep_from}

    def parts(self, start, end):
        for time, value in self.raw:
            if start <= time < end:
                yield Summary.of(value)
        for first, summary in self.rolled.items():
            if counts_in(first, self.step, start, end):
                yield summary


class MetricsAdapter:
    def __init__(self, step, raw_for, keep_for):
        self._step, self._raw_for, self._keep_for = (step, raw_for, keep_for)
        self._now = 0
        self._metrics = defaultdict(dict)

    def _horizon(self, age):
        return (self._now - age) // self._step * self._step

    def _compact(self, name):
        metric = self._metrics[name]
        for series in metric.values():
            series.compact(self._horizon(self._raw_for), self._horizon(self._keep_for))

    def advance(self, now):
        self._now = now
        for name in self._metrics:
            self._compact(name)

    def record(self, name, labels, time, value):
        late = time < self._horizon(self._raw_for)
        series = self._metrics[name].setdefault(frozenset(labels.items()), Series(self._step))
        series.raw.append((time, value))
        if late:
            self._compact(name)

    def samples(self, name, labels):
        series = self._metrics[name].get(frozenset(labels.items()))
        return list(series.raw) if series else []

    def series(self, name):
        return [dict(key) for key in self._metrics[name]]

    def query(self, name, match, start, end, agg, by):
        if agg not in AGGREGATES:
            raise ValueError(f"unknown aggregate: {agg}")
        groups = defaultdict(Summary)
        for key, series in self._metrics[name].items():
            if key.issuperset(match.items()):
                for part in series.parts(start, end):
                    groups[tuple(map(dict(key).get, by))].absorb(part)
        return {group: AGGREGATES[agg](summary) for group, summary in groups.items()}
