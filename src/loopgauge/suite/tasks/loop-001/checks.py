from collections import Counter


def normalize(result):
    """Order is free, but how often an item appears is not."""
    return Counter(result) if isinstance(result, list) else None


def check_keeps_every_item(t):
    t.same([], [])
    t.same([0], [])
    t.same(["b", ""], ["a"])
    for _ in range(10):
        items = t.random.sample(range(-50, 50), 12)
        cut = t.random.randrange(13)
        t.same(items[:cut], items[cut:])


def check_drop_none(t):
    t.same([1, None], [2])
    t.same([0], [None, 3])
    t.same([None], [])
    t.same(["a", None, ""], ["b", None])


def check_dedupe(t):
    t.same([1, 2], [2])
    t.same([3, 3], [])
    t.same(["a"], ["b", "a", "b"])
    for _ in range(10):
        t.same(t.random.choices(range(9), k=8), t.random.choices(range(9), k=8))


def distinct_numbers(n, random):
    start = random.randrange(10**6)
    return list(range(start, start + n, 2)), list(range(start + 1, start + n, 2))


def check_subquadratic(t):
    t.scales(distinct_numbers)
