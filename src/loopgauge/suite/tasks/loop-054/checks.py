from itertools import accumulate

FIXED_RESULTS = {"unknown": None, "free": 0, "bare": {}}

# Runs beside the solution, since the proxy would copy every result on its way here.
EDIT_THE_RESULTS = """
cache = solution["CatalogCache"](lambda sku: {"tags": ["new"]}, 60, 5, lambda: 0)
cache.get("mug")["tags"].append("after miss")
cache.get("mug")["tags"].append("after hit")
cache.get("mug")["tags"]
"""


def play(module, steps, ttl, capacity):
    """What each `get` returned, and when `fetch` was called. A step `-sku` invalidates."""
    now, fetched, results = 0, [], []

    def fetch(sku):
        fetched.append((now, sku))
        if sku == "broken":
            raise ConnectionError("the catalogue is down")
        return FIXED_RESULTS.get(sku, f"{sku} v{len(fetched)}")

    cache = module.CatalogCache(fetch, ttl, capacity, lambda: now)
    for step in steps:
        now, sku = step
        if sku.startswith("-"):
            cache.invalidate(sku[1:])
            continue
        try:
            results.append(cache.get(sku))
        except ConnectionError:
            results.append("ConnectionError")
    return {"results": results, "fetched": fetched}


def compare(t, steps, ttl=1000, capacity=10):
    steps = list(steps)
    expected = play(t.reference, steps, ttl, capacity)
    actual = play(t.solution, steps, ttl, capacity)
    assert actual == expected, (
        f"ttl={ttl}, capacity={capacity}, (time, sku) steps {steps}: "
        f"expected {expected}, got {actual}"
    )


def check_caches_until_expiry(t):
    compare(t, [(0, "a"), (1, "b"), (5, "a"), (40, "a"), (41, "a"), (42, "b")], ttl=10)
    compare(t, enumerate("aabba"), capacity=1)
    compare(t, enumerate(["broken", "a", "broken", "a"]))


def check_invalidate(t):
    compare(t, enumerate(["-a", "a", "b", "-a", "-a", "a", "b"]))
    compare(t, enumerate(["a", "b", "-b", "c", "a", "c"]), capacity=2)
    for _ in range(3):
        compare(t, enumerate(t.random.choices(["a", "b", "c", "-a", "-b"], k=12)))


def check_eviction(t):
    compare(t, enumerate("abacab"), capacity=2)
    compare(t, enumerate("aaabcab"), capacity=2)
    compare(t, enumerate("abbacba"), capacity=2)
    for _ in range(5):
        compare(t, enumerate(t.random.choices("abcde", k=20)), capacity=3)


def check_expiry_instant(t):
    for ttl in (60, 0.5, t.random.randint(2, 500)):
        start = t.random.randrange(1000)
        for age in (ttl - 0.25, ttl, ttl + 0.25):
            compare(t, [(start, "a"), (start + age, "a")], ttl=ttl)


def check_none_results(t):
    compare(t, enumerate(["unknown", "unknown", "a", "unknown", "a"]))
    compare(t, enumerate(["free", "bare", "free", "bare"]))
    compare(t, [(0, "unknown"), (50, "unknown")], ttl=10)


def check_shared_results(t):
    shared = t.intent["shared_results"] == "same_object"
    expected = ["new", "after miss", "after hit"] if shared else ["new"]
    tags = t.evaluate(EDIT_THE_RESULTS)
    assert tags == expected, f"after callers edit two results: expected {expected}, got {tags}"


def check_renewal(t):
    compare(t, [(0, "a"), (50, "a"), (100, "a"), (150, "a"), (300, "a")], ttl=60)
    for _ in range(5):
        times = accumulate(t.random.choices([3, 3, 6], k=14))  # no age is ever exactly 10
        compare(t, [(time, t.random.choice("ab")) for time in times], ttl=10)
