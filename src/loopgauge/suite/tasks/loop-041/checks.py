from datetime import datetime, timedelta

APRIL = datetime(2025, 4, 1), datetime(2025, 5, 1)
PERIODS = [
    APRIL,
    (datetime(2024, 2, 1), datetime(2024, 3, 1)),
    (datetime(2025, 12, 15), datetime(2026, 1, 15)),
    (datetime(2023, 7, 9), datetime(2024, 7, 9)),
]


def some_period(t):
    """Its two ends, its length in days, and a midnight inside it."""
    start, end = t.random.choice(PERIODS)
    days = (end - start).days
    return start, end, days, start + timedelta(days=t.random.randrange(1, days))


def check_pro_rata(t):
    t.same(3000, *APRIL, APRIL[0])
    t.same(0, *APRIL, datetime(2025, 4, 9))
    for start, end in PERIODS:
        t.same((end - start).days * 70, start, end, start + timedelta(days=7))
    for _ in range(10):
        start, end, days, midnight = some_period(t)
        t.same(days * t.random.randint(10, 400), start, end, midnight)
    refund = t.solution.cancellation_refund(3000, *APRIL, datetime(2025, 4, 16))
    assert isinstance(refund, int), "the refund must be of type int"


def check_part_day(t):
    """Every hour, or every second, costs whole cents, so that nothing is rounded."""
    t.same(7200, *APRIL, datetime(2025, 4, 1, 9))
    t.same(7200, *APRIL, datetime(2025, 4, 30, 18))
    t.same(30 * 86_400, *APRIL, datetime(2025, 4, 12, 8, 20, 15))
    for _ in range(10):
        start, end, days, midnight = some_period(t)
        cancelled = midnight + timedelta(hours=t.random.randint(1, 23))
        t.same(days * 24 * t.random.randint(1, 9), start, end, cancelled)


def check_part_cents(t):
    for paid, day in [(1000, 21), (1000, 11), (1001, 16), (1003, 16), (999, 30)]:
        t.same(paid, *APRIL, datetime(2025, 4, day))
    for _ in range(12):
        start, end, _, midnight = some_period(t)
        t.same(t.random.randint(100, 50_000), start, end, midnight)


def check_outside_period(t):
    t.same(3000, *APRIL, APRIL[1])
    for _ in range(4):
        start, end, days, _ = some_period(t)
        beyond = timedelta(days=t.random.randint(1, 40))
        t.same(days * 100, start, end, start - beyond)
        t.same(days * 100, start, end, end + beyond)
