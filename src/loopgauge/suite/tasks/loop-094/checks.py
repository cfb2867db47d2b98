def check_bytes(t):
    for size in (0, 1, 999, t.random.randint(2, 998), -1, -5000):
        t.same(size)


def check_unit_names(t):
    """These sizes read the same with steps of 1000 and of 1024."""
    for size in (1024, 1530, 3040, 1_048_576, 1_330_000, 1_140_000_000):
        t.same(size)


def check_unit_step(t):
    t.same(7_340_032)
    for step in (1000, 1024):
        for power in range(1, 6):
            unit = step**power
            rounds_up = unit - unit // step // 20
            for size in (unit - 1, unit, rounds_up, rounds_up - 1, unit * 9 // 4):
                t.same(size)
    for digits in range(4, 15):
        t.same(t.random.randrange(10 ** (digits - 1), 10**digits))
