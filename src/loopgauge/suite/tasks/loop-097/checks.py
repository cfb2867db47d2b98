TIERS = [(0, 5), (1_000_000, 8), (2_500_000, 12)]


def check_rounding(t):
    t.same([("ana", amount) for amount in (9, 10, 30, 50, 49, 10, 10)], TIERS)
    for _ in range(5):
        deals = [("ana", t.random.randint(1, 90_000)) for _ in range(8)]
        t.same(deals, [(0, t.random.randint(1, 15))])


def check_amounts(t):
    t.same([], TIERS)
    t.same([("ana", 0), ("ana", 400), ("ana", 0)], TIERS)
    t.same([("ana", -1)], TIERS)
    t.same([("ana", 5000), ("ana", -100)], TIERS)


def check_running_totals(t):
    """Deals may end on a threshold, but none crosses one."""
    t.same([("ana", 1_000_000), ("raj", 700), ("ana", 1_500_000), ("ana", 9_000_000)], TIERS)
    for _ in range(10):
        tiers = [(0, t.random.randint(0, 3)), (20_000, 6), (50_000, 11), (60_000, 4)]
        t.random.shuffle(tiers)
        t.same([(t.random.choice(["ana", "raj", "mei"]), 10_000) for _ in range(20)], tiers)


def check_crossing_deal(t):
    t.same([("ana", 910_000), ("ana", 430_000), ("ana", 180_000)], TIERS)
    for amount in (1_000_001, 1_200_000, 2_000_000, 2_500_000, 2_600_000, 4_000_000):
        t.same([("raj", amount), ("raj", 1000)], TIERS)
    t.same([("mei", 999_990), ("mei", 17)], TIERS)
    for _ in range(10):
        reps = t.random.choices(["ana", "raj"], k=10)
        t.same([(rep, t.random.randint(1, 1_200_000)) for rep in reps], t.random.sample(TIERS, 3))
