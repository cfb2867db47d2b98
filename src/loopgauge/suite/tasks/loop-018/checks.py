def normalize(result):
    """A pair may be a list or a tuple."""
    return {centre: tuple(pair) for centre, pair in result.items()}


def forest(random, tops):
    ids = [f"c{number}" for number in random.sample(range(100), 12)]
    centres = []
    for i, centre in enumerate(ids):
        parent = random.choice(ids[:i] if i and random.random() < 0.75 else tops)
        centres.append((centre, parent, random.choice([None, None, 0, 100, 300, 900])))
    random.shuffle(centres)
    return centres, [(random.choice(ids), 50 * random.randint(-1, 3)) for _ in range(15)]


def check_spent(t):
    t.same([], [])
    t.same([("a", None, None)], [])
    t.same(
        [("c", "b", None), ("b", "a", None), ("a", None, None), ("z", None, None)],
        [("c", 5), ("c", 5), ("b", -30), ("a", 1)],
    )


def check_headroom(t):
    t.same([("a", None, 100), ("b", "a", None), ("c", "b", 500)], [("c", 100)])
    t.same([("a", None, 900), ("b", "a", 0), ("c", "a", 10)], [("c", 40)])
    for _ in range(12):
        t.same(*forest(t.random, [None]))


def check_closed_parents(t):
    t.same([("a", "gone", None)], [("a", 7)])
    t.same([("a", "gone", 10), ("b", "gone", 99), ("c", "a", None)], [("c", 30), ("b", 4)])
    for _ in range(6):
        t.same(*forest(t.random, [None, "gone", "shut"]))


def a_long_contract(n, random):
    """Three quarters of the centres are one chain, listed from its foot; the rest hang off it."""
    ids = [f"c{i}" for i in range(n)]
    centres = [(ids[0], None, 90 * n)]
    for i in range(1, n):
        parent = ids[i - 2 if i % 4 == 0 else i - 1]
        centres.append((ids[i], parent, random.randrange(200 * n) if i % 3 else None))
    centres.reverse()
    return centres, [(centre, random.randint(1, 99)) for centre in ids]


def check_speed(t):
    t.scales(a_long_contract, min_n=4096)
