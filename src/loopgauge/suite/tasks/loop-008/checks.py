from datetime import date


def check_calendar_months(t):
    t.same(date(2025, 11, 1), 3)
    t.same(date(2025, 12, 28), 14)
    t.same(date(2025, 2, 28), 2)
    t.same(date(2023, 6, 10), 3, every=12)
    t.same(date(2023, 6, 10), 2, every=18)
    for _ in range(15):
        start = date(t.random.randint(2000, 2040), t.random.randint(1, 12), t.random.randint(1, 28))
        t.same(start, t.random.randint(1, 8), t.random.choice([1, 2, 3, 6, 12]))


def check_short_month(t):
    """Only the last renewal is in a short month, so what follows one plays no part."""
    t.same(date(2025, 1, 31), 1)
    t.same(date(2024, 1, 31), 1)
    t.same(date(2100, 1, 29), 1)
    t.same(date(2025, 7, 31), 2)
    t.same(date(2024, 11, 30), 3)
    t.same(date(2024, 2, 29), 1, every=12)


def check_arguments(t):
    start = date(2025, 5, 20)
    t.same(start, 0)
    t.same(start, -1)
    t.same(start, 2, every=0)
    t.same(start, 2, every=-3)
    t.same(start, 0, every=0)


def check_after_short_month(t):
    t.same(date(2025, 1, 31), 3)
    t.same(date(2023, 8, 31), 20)
    t.same(date(2025, 3, 31), 4, every=3)
    t.same(date(2025, 1, 31), 3, every=2)
    t.same(date(2024, 2, 29), 4, every=12)
    for _ in range(10):
        month, day = t.random.choice([1, 3, 5, 7, 8, 10, 12]), t.random.randint(29, 31)
        t.same(date(t.random.randint(2000, 2040), month, day), 15, t.random.randint(1, 3))
