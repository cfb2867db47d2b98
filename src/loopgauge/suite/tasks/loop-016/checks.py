PATHS = ["a", "a/b", "a/b/c", "a/b/c/d", "a/bc", "ab", "ab/c", "b", "b/a"]


def play(module, capacity, calls):
    cache, results = module.TagCache(capacity), []
    for name, *arguments in calls:
        result = getattr(cache, name)(*arguments)
        results.append(None if name == "put" else result)
    return results


def compare(t, calls, capacity=50):
    expected, actual = play(t.reference, capacity, calls), play(t.solution, capacity, calls)
    for i, call in enumerate(calls):
        assert actual[i] == expected[i], (
            f"{call}: expected {expected[i]!r}, got {actual[i]!r}, "
            f"with capacity {capacity}, after {calls[:i]}"
        )


def stream(random, length, tags, ttls):
    calls, now = [], 0
    names = ["put", "get", "renew", "invalidate", "count"]
    for i, name in enumerate(random.choices(names, [8, 5, 2, 1, 4], k=length)):
        now += random.random() < 0.4
        key, ttl = random.choice("pqrstu"), random.choice(ttls)
        arguments = {
            "put": (key, f"v{i}", random.choices(tags, k=random.randrange(4)), ttl),
            "get": (key,),
            "renew": (key, ttl),
            "invalidate": (random.choice(tags),),
            "count": (random.choice([None, *tags]),),
        }
        calls.append((name, *arguments[name], now))
    return calls


def gets(keys, now):
    return [("get", key, now) for key in keys]


def check_expiry(t):
    puts = [("put", key, key, ["x"], 10, 0) for key in "pqr"]
    later = [("put", "p", "", ["x"], 50, 1), ("renew", "q", 2, 1), *gets("pq", 2), *gets("q", 3)]
    last = [("renew", "r", 9, 10), ("count", "x", 10), *gets("pr", 10), ("count", None, 51)]
    compare(t, puts + later + last)
    compare(t, stream(t.random, 60, ["x", "y"], [1, 2, 4, 9]))


def check_invalidate(t):
    puts = [("put", "p", "1", ["x", "y", "x"], 99, 0), ("put", "q", "2", ["x"], 99, 0)]
    retag = [("put", "q", "3", ["z"], 99, 0), ("invalidate", "x", 0), ("count", "y", 0)]
    again = [("put", "p", "4", ["x"], 99, 0), ("invalidate", "y", 0), *gets("pq", 0)]
    compare(t, puts + retag + again)
    compare(t, stream(t.random, 60, ["x", "y", "z"], [500]))


def check_capacity(t):
    """Expired and replaced entries free their room, so nothing else has to go."""
    puts = [("put", "p", "1", ["x"], 90, 0), ("put", "q", "2", ["x"], 5, 1)]
    more = [("put", "r", "3", ["x"], 50, 6), ("put", "r", "4", ["x"], 50, 7), *gets("pqr", 7)]
    compare(t, [*puts, *more, ("put", "s", "5", ["x"], 1, 8), ("count", "x", 8)], capacity=2)
    compare(t, [*puts, *gets("pq", 2), ("count", None, 2)], capacity=1)


def check_eviction(t):
    for ttls in [(90, 50, 70), (50, 70, 90), (60, 60, 60)]:
        puts = [("put", key, key, ["x"], ttl, 0) for key, ttl in zip("qpr", ttls, strict=True)]
        for use in [("get", "q", 1), ("renew", "q", 59, 1)]:
            compare(t, [*puts, use, ("put", "s", "s", [], 5, 2), *gets("pqrs", 2)], capacity=3)
    for _ in range(2):
        compare(t, stream(t.random, 50, ["x", "y"], [4, 20, 21, 40]), capacity=3)


def check_tag_paths(t):
    puts = [("put", tag, tag, [tag], 99, 0) for tag in PATHS]
    counts = [("count", tag, 0) for tag in PATHS]
    compare(t, [*puts, *counts, ("invalidate", "a/b", 0), *counts])
    compare(t, stream(t.random, 70, PATHS, [500]))


def a_busy_hour(n, random):
    pages = [
        (f"/p/{i}", [f"catalog/d{i % 7}/s{i % 50}", f"product/{i:06}", "shop"], ttl)
        for i, ttl in enumerate(random.choices([3, 3 * n, 4 * n, 5 * n], k=n))
    ]
    return (pages,)


def serve(module, pages):
    """Returns only figures that depend neither on the eviction rule nor on how tags nest."""
    cache, seen = module.TagCache(len(pages) // 3 + 2), 0
    for now, (key, tags, ttl) in enumerate(pages):
        cache.put(key, key, tags, ttl, now)
        if now % 8 == 0:
            seen += cache.invalidate(tags[1], now)
        elif now % 8 == 1:
            seen += cache.renew(key, 2 * len(pages), now)
        else:
            seen += cache.get(key, now) == key
        seen += cache.count("shop", now) == cache.count(None, now)
        cache.count("catalog" if now % 2 else "product", now)
    return seen, cache.count(None, 9 * len(pages))


def check_speed(t):
    t.scales(a_busy_hour, serve, min_n=4096)
