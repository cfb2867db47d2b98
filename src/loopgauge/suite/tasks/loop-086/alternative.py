"""Partitioned by time, not by series: each bucket is a table of rows, squeezed when it ages."""

import json
from itertools import groupby


def fold(rows):
    _, _, _, counts, sums, lows, highs = zip(*rows, strict=True)
    return {"count": sum(counts), "sum": sum(sums), "min": min(lows), "max": max(highs)}


def squeezed(rows):
    runs = groupby(sorted(rows, key=lambda row: row[:2]), key=lambda row: row[:2])
    return [(*key, None, *fold(list(run)).values()) for key, run in runs]


class MetricsAdapter:
    def __init__(self, step, raw_for, keep_for):
        self.step, self.raw_for, self.keep_for = step, raw_for, keep_for
        self.now, self.tables = 0, {}

    def age(self, bucket):
        return self.now - (bucket + 1) * self.step

    def advance(self, now):
        self.now = now
        self.tables = {
            bucket: squeezed(rows) if self.age(bucket) >= self.raw_for else rows
            for bucket, rows in self.tables.items()
            if self.age(bucket) < self.keep_for
        }

    def record(self, name, labels, time, value):
        bucket = time // self.step
        if self.age(bucket) < self.raw_for or INTENT["late_samples"] == "merged":
            row = name, json.dumps(labels, sort_keys=True), time, 1, value, value, value
            self.tables.setdefault(bucket, []).append(row)
            self.advance(self.now)
        elif INTENT["late_samples"] == "refused":
            raise ValueError(time)

    def scan(self, name):
        for bucket, rows in self.tables.items():
            yield from ((bucket, json.loads(row[1]), row) for row in rows if row[0] == name)

    def samples(self, name, labels):
        rows = [row for _, own, row in self.scan(name) if own == labels]
        return [[row[2], row[4]] for row in reversed(rows) if row[2] is not None]

    def series(self, name):
        return list({row[1]: labels for _, labels, row in self.scan(name)}.values())

    def query(self, name, match, start, end, agg, by):
        if agg not in ("sum", "count", "min", "max", "avg"):
            raise ValueError(agg)
        down, up = (lambda x: x // self.step), (lambda x: -(-x // self.step))
        buckets = {
            "by_start": range(up(start), up(end)),
            "left_out": range(up(start), down(end)),
            "any_overlap": range(down(start), up(end)),
        }[INTENT["cut_buckets"]]
        groups = {}
        for bucket, labels, row in self.scan(name):
            inside = bucket in buckets if row[2] is None else start <= row[2] < end
            if inside and labels | match == labels:
                groups.setdefault(tuple(labels.get(label) for label in by), []).append(row)
        folded = {key: fold(rows) for key, rows in groups.items()}
        return {key: f.get(agg, f["sum"] / f["count"]) for key, f in folded.items()}
