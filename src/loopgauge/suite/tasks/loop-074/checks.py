from datetime import date, timedelta

START = date(2025, 5, 17)


def normalize(plan):
    """Pairs may be lists or tuples, but the cents must be ints."""
    return [(due, cents, isinstance(cents, int)) for due, cents in plan]


def check_schedule(t):
    t.same(9000, 3, date(2024, 2, 15))
    t.same(120000, 12, date(2025, 11, 30))
    for count in range(2, 13):
        first_due = START + timedelta(days=t.random.randrange(900))
        t.same(count * t.random.randint(2500, 40000), count, first_due)


def check_eligibility(t):
    for price, count in [(5000, 2), (5004, 12), (4998, 2), (4999, 3), (0, 2), (-6000, 3)]:
        t.same(price, count, START)
    for count in (-2, 0, 1, 13):
        t.same(26000, count, START)


def check_odd_cents(t):
    t.same(10000, 3, START)
    t.same(5001, 2, START)
    t.same(5999, 12, START)
    for count in range(3, 13):
        t.same(count * t.random.randint(2500, 40000) + t.random.randrange(1, count), count, START)
