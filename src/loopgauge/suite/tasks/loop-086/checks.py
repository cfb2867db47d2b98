"""Only their own checks cut through a rolled-up bucket, or record into one."""

from copy import deepcopy
from functools import cache

AGGREGATES = ("sum", "count", "min", "max", "avg")
LABELS = [{}, {"host": "a"}, {"host": "a", "zone": "eu"}, {"zone": "eu", "host": "b"}]

ERRORS = (ValueError,)
MAKE_IDS = set()
VIEWS = {
    "samples": lambda pairs: sorted(map(tuple, pairs)),
    "series": lambda found: sorted(sorted(labels.items()) for labels in found),
    "query": lambda groups: {key: round(value, 6) for key, value in groups.items()},
}


class Id:
    """One thing's id in the reference and in the solution. It is only ever handed back."""

    def __init__(self, name, values):
        self.name, self.values = name, values

    def __repr__(self):
        return self.name


class Twin:
    """Makes each call on the reference and on the solution, and demands the same outcome.

    A call gives an `Id`, or the result as `VIEWS` reads it, or None if it raised.
    """

    def __init__(self, t, *args):
        self.apis = [m.MetricsAdapter(*deepcopy(args)) for m in (t.reference, t.solution)]
        self.bound = cache(lambda side, method: getattr(self.apis[side], method))
        self.log = [f"MetricsAdapter{args}"]

    def __getattr__(self, method):
        return lambda *args: self.call(method, args)

    def attempt(self, side, method, args):
        own = [a.values[side] if isinstance(a, Id) else deepcopy(a) for a in args]
        try:
            result = self.bound(side, method)(*own)
        except ERRORS as error:
            return None, next(kind.__name__ for kind in ERRORS if isinstance(error, kind))
        return result, None

    def call(self, method, args):
        self.log.append(f"{method}({', '.join(map(repr, args))})")
        results, errors = zip(*(self.attempt(side, method, args) for side in (0, 1)), strict=True)
        self.expect(*(error or "no error" for error in errors))
        if errors[0]:
            return None
        if method in MAKE_IDS:
            made = Id(f"id{len(self.log)}", results)
            self.log[-1] = f"{made} = {self.log[-1]}"
            return made
        expected, actual = map(VIEWS.get(method, lambda result: None), results)
        self.expect(expected, actual)
        return expected

    def expect(self, expected, actual):
        assert actual == expected, f"expected {expected}, got {actual} after {'; '.join(self.log)}"


def check_labels(t):
    store = Twin(t, 10, 100, 200)
    store.advance(9)
    more = [{"host": "b", "zone": "eu"}, {"host": "a,zone=eu"}, {"host": "c", "zone": ""}]
    for number, labels in enumerate(LABELS + more):
        store.record("hits", labels, number, 2**number)
    store.record("errors", {"host": "a"}, 1, 1000)
    for labels in [*LABELS, {"zone": "eu"}]:
        store.samples("hits", labels)
        store.query("hits", labels, 0, 10, "sum", [])
    store.query("hits", {"zone": ""}, 0, 10, "sum", ["host"])
    store.query("hits", {}, 0, 10, "sum", ["zone", "host"])
    store.query("hits", {}, 2, 4, "count", ["zone"])
    store.query("hits", {}, 8, 10, "count", [])
    for name in ("hits", "unknown"):
        store.series(name)
        store.query(name, {}, 0, 10, "median", [])
        store.query(name, {}, 0, 10, "max", ["rack"])
    Twin(t, 10, 100, 200).series("hits")


def check_reused_dicts(t):
    store, labels = t.solution.MetricsAdapter(10, 100, 200), {}
    for host in "ab":
        labels["host"] = host
        store.record("hits", labels, 0, 1)
    labels["host"] = "c"
    found = store.query("hits", {}, 0, 10, "count", ["host"])
    assert found == {("a",): 1, ("b",): 1}, f"one dict was reused for hosts a and b, giving {found}"


def check_exact_rollups(t):
    store = Twin(t, 10, 30, 200)
    store.advance(29)
    for time, value in [(25, -1), (3, -8), (3, -8), (9, -3), (10, -20), (0, -5), (29, -2)]:
        store.record("temp", {"host": "a"}, time, value)
    for value in (0, 7, t.random.randint(8, 99)):
        store.record("temp", {"host": "b"}, 15, value)
    for now in (29, 40, 50, 90):
        store.advance(now)
        for agg in AGGREGATES:
            store.query("temp", {}, 0, 30, agg, ["host"])
        store.query("temp", {}, 0, 20, "avg", [])


def check_retention(t):
    for raw_for, keep_for, times in [
        (25, 47, [34, 35, 44, 45, 56, 57, 66, 67]),
        (20, 20, [29, 30, 40]),
        (25, 47, [500]),
    ]:
        store = Twin(t, 10, raw_for, keep_for)
        store.advance(19)
        for host, time in (("a", 0), ("a", 9), ("a", 10), ("b", 4)):
            store.record("hits", {"host": host}, time, time + 1)
        for now in times:
            store.advance(now)
            store.samples("hits", {"host": "a"})
            store.series("hits")
            store.query("hits", {}, 0, 1000, "sum", ["host"])


def check_cut_buckets(t):
    store = Twin(t, 10, 50, 500)
    store.advance(39)
    for number, time in enumerate([1, 8, 12, 17, 23, 29, 31, 36]):
        store.record("hits", {}, time, 2**number)
    store.advance(80)
    for start, end in [(5, 30), (0, 15), (5, 25), (13, 16), (10, 11), (19, 20), (25, 35), (9, 21)]:
        store.query("hits", {}, start, end, "sum", [])


def check_late_samples(t):
    store = Twin(t, 10, 20, 60)
    store.advance(55)
    store.record("hits", {"host": "a"}, 52, 5)
    store.advance(100)
    for host, time in (("a", 55), ("a", 79), ("b", 41), ("c", 39), ("a", 80)):
        store.record("hits", {"host": host}, time, time)
        store.samples("hits", {"host": host})
    store.series("hits")
    for agg in AGGREGATES:
        store.query("hits", {}, 0, 110, agg, ["host"])


def check_mixed_use(t):
    store, now = Twin(t, 10, 25, 70), 0
    for _ in range(14):
        now += t.random.randint(1, 20)
        store.advance(now)
        oldest_raw = max(0, (now - 25) // 10 * 10)
        for time in (oldest_raw, t.random.randint(oldest_raw, now)):
            store.record("load", t.random.choice(LABELS), time, t.random.randint(-50, 50))
        start = t.random.randrange(0, oldest_raw + 1, 10)
        end = t.random.randint(oldest_raw + 1, now + 5)
        by = t.random.sample(["host", "zone"], t.random.randint(0, 2))
        store.query(
            "load", t.random.choice(LABELS[:2]), start, end, t.random.choice(AGGREGATES), by
        )
    store.series("load")
