from datetime import UTC, datetime, timedelta, timezone

START = datetime(2024, 2, 26, tzinfo=UTC)
HOUR = 3600


def mornings(t, days):
    """One to three distinct events on each day, at hours when every reading agrees on the date."""
    log = [
        (START + timedelta(day, second)).isoformat()
        for day in days
        for second in t.random.sample(range(HOUR, 15 * HOUR), t.random.randint(1, 3))
    ]
    t.random.shuffle(log)
    return log


def check_counts_by_day(t):
    t.same([])
    t.same(["2024-01-01T10:00:00+02:00", "2023-12-31T07:00:00-03:00"])
    for _ in range(10):
        t.same(mornings(t, range(t.random.randint(1, 6))))


def check_whose_day(t):
    t.same(["2024-03-05T23:30:00-05:00"])
    t.same(["2024-01-01T01:00:00+05:30"])
    t.same(["2024-02-29T23:59:59+00:00", "2024-03-01T00:00:00+00:00"])
    t.same(["2024-07-09T15:59:59+00:00", "2024-07-09T16:00:00+00:00"])
    for _ in range(10):
        log = mornings(t, range(4))  # every day has an event, wherever the others fall
        for second in t.random.sample(range(24 * HOUR, 72 * HOUR), 6):
            zone = timezone(timedelta(hours=t.random.choice([-8, -3.5, 1, 5.75, 13])))
            log.append((START + timedelta(seconds=second)).astimezone(zone).isoformat())
        t.same(list(dict.fromkeys(log)))


def check_repeated_entries(t):
    t.same(["2024-03-05T09:30:00+01:00"] * 3)
    for _ in range(5):
        log = mornings(t, range(3))
        t.same(log + t.random.choices(log, k=3))


def check_unreadable_entries(t):
    for bad in ("n/a", "", "2024-02-30T10:00:00+00:00", "2024-02-2"):
        log = mornings(t, range(2))
        log.insert(t.random.randint(0, len(log)), bad)
        t.same(log)


def check_quiet_days(t):
    t.same(["2024-03-01T10:00:00+00:00", "2024-02-28T10:00:00+00:00"])
    t.same(["2023-12-30T10:00:00+00:00", "2024-01-02T09:00:00+00:00"])
    for _ in range(5):
        t.same(mornings(t, t.random.sample(range(12), 3)))
