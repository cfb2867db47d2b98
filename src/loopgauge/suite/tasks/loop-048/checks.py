from datetime import datetime, timedelta
from itertools import accumulate

MORNING, LATE = datetime(2025, 5, 6, 6), datetime(2025, 5, 31, 23)


def normalize(result):
    return sorted(list(visit) for visit in result)


def compare(t, rows, start=MORNING, timeout=30):
    """Each row is (minutes after the start, user, device)."""
    ids = t.random.sample(range(1, 500), len(rows))
    clicks = [
        {"id": number, "user": user, "device": device, "at": start + timedelta(minutes=minute)}
        for number, (minute, user, device) in zip(ids, rows, strict=True)
    ]
    t.random.shuffle(clicks)
    t.same(clicks, timedelta(minutes=timeout))


def by_mira(*minutes):
    return [(minute, "mira", "a") for minute in minutes]


def some_clicks(t, visitors):
    """Pauses are multiples of 7 minutes, so none is exactly the timeout."""
    minutes = accumulate(t.random.choices([7, 7, 14, 35], k=12))
    return [(minute, *t.random.choice(visitors)) for minute in minutes]


def check_runs_of_clicks(t):
    compare(t, [])
    compare(t, by_mira(0))
    compare(t, by_mira(*range(0, 400, 20)))
    compare(t, by_mira(0, 24 * 60 + 5))
    compare(t, by_mira(0, 4, 10, 12), timeout=5)
    for _ in range(6):
        compare(t, some_clicks(t, [("mira", "a"), ("tom", "b"), ("wen", "c")]))


def check_exact_timeout(t):
    for timeout in (30, t.random.randint(2, 90)):
        for pause in (timeout - 0.25, timeout, timeout + 0.25):
            compare(t, by_mira(0, 1, 1 + pause), timeout=timeout)


def check_signed_out(t):
    compare(t, [(0, None, "a"), (5, None, "b"), (10, None, "a"), (90, None, "a")])
    compare(t, [(0, None, "a"), (5, "mira", "a"), (10, None, "a"), (15, "mira", "a")])
    compare(t, [(0, "kiosk", "a"), (5, None, "kiosk")])
    for _ in range(5):
        compare(t, some_clicks(t, [("mira", "a"), (None, "a"), (None, "b")]))


def check_devices(t):
    compare(t, [(0, "mira", "a"), (5, "mira", "b"), (10, "mira", "a")])
    compare(t, [(0, "mira", "a"), (20, "mira", "b"), (40, "mira", "a")])
    compare(t, [(0, "mira", "a"), (5, "tom", "a")])
    for _ in range(5):
        compare(t, some_clicks(t, [("mira", "a"), ("mira", "b"), ("tom", "c")]))


def check_midnight(t):
    compare(t, by_mira(45, 55, 65, 75), LATE)
    compare(t, by_mira(59, 60, 61), LATE)
    for _ in range(4):
        compare(t, some_clicks(t, [("mira", "a"), ("tom", "b")]), LATE)
