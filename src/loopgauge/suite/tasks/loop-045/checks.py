def normalize(result):
    """A pair may be a list or a tuple."""
    return {product: tuple(pair) for product, pair in result.items()}


def spell(random, user):
    start = random.randrange(20)
    return random.choice(["cad", "gis"]), user, start, start + random.randint(1, 8)


def check_peak(t):
    t.same([])
    t.same([("cad", "a", 0, 1)])
    t.same([("cad", "b", 5, 9), ("cad", "a", 0, 5), ("cad", "c", 9, 12)])
    t.same([("cad", "a", 20, 30), ("cad", "b", 25, 26), ("cad", "c", 1, 9), ("cad", "d", 8, 9)])
    for _ in range(10):
        t.same([spell(t.random, f"u{i}") for i in range(14)])


def check_several_machines(t):
    t.same([("cad", "a", 0, 9), ("cad", "a", 0, 9), ("gis", "a", 0, 9)])
    t.same([("cad", "a", 0, 20), ("cad", "a", 2, 4), ("cad", "b", 10, 12)])
    t.same([("cad", "a", 5, 9), ("cad", "a", 0, 5), ("cad", "b", 4, 7)])
    for _ in range(10):
        t.same([spell(t.random, t.random.choice("abcd")) for _ in range(16)])


def a_busy_product(n, random):
    spells = []
    for i in range(n):
        start = 1_700_000_000 + 8 * i + random.randrange(40)
        spells.append(("cad", f"u{i}", start, start + 3 * n + random.randrange(40)))
    return (spells,)


def check_speed(t):
    t.scales(a_busy_product, min_n=4096)
