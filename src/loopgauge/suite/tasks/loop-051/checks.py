from datetime import datetime, timedelta

NOW = datetime(2025, 1, 15, 23)  # a Wednesday


def normalize(result):
    return sorted(result)


def days_ago(*days, hour=2):
    return [NOW.replace(hour=hour) - timedelta(days=n) for n in days]


def weeks_ago(*weeks):
    return days_ago(*(7 * n for n in weeks))


def months_ago(*months, day=8):
    return [datetime(2025 + (-n // 12), -n % 12 + 1, day, 2) for n in months]


def compare(t, backups, daily=0, weekly=0, monthly=0):
    t.same(t.random.sample(backups, len(backups)), NOW, daily, weekly, monthly)


def check_single_rules(t):
    compare(t, [], 7, 4, 6)
    compare(t, days_ago(0, 1, 2))
    compare(t, days_ago(0, 1, 2), daily=10)
    compare(t, days_ago(*range(40)), daily=t.random.randint(1, 35))
    compare(t, weeks_ago(*range(58)), weekly=t.random.randint(1, 8))
    compare(t, weeks_ago(*range(58)), weekly=55)
    compare(t, months_ago(*range(18)), monthly=t.random.randint(1, 10))
    compare(t, months_ago(*range(18)), monthly=14)


def check_representative(t):
    compare(t, days_ago(0, 1, 2) + days_ago(0, 1, 2, hour=16), daily=2)
    # Tuesdays to Fridays, of which one week spans the new year.
    compare(t, days_ago(0, 1, 5, 6, 8, 12, 13, 15, 20, 21), weekly=3)
    for _ in range(4):
        days = t.random.sample(range(1, 15), 3)
        compare(t, [b for day in days for b in months_ago(0, 1, 2, day=day)], monthly=2)


def check_empty_periods(t):
    compare(t, days_ago(0, 1, 5, 6, 7), daily=4)
    compare(t, days_ago(10, 11, 12, 13), daily=3)
    for _ in range(4):
        some = t.random.sample(range(10), 5)
        compare(t, days_ago(*some), daily=4)
        compare(t, weeks_ago(*some), weekly=4)
        compare(t, months_ago(*some), monthly=4)


def check_overlap(t):
    """Every period that a rule reaches holds exactly one backup."""
    compare(t, weeks_ago(*range(7)), daily=1, weekly=3)
    compare(t, months_ago(*range(7), day=15), daily=1, monthly=t.random.randint(1, 4))
    compare(t, months_ago(*range(7), day=15), weekly=1, monthly=t.random.randint(1, 4))


def check_week_start(t):
    """Counts the weeks alone, since which backup stands for a week is another constraint."""
    for back in (0, 14, 7 * t.random.randint(3, 20)):
        for days in ((3, 4), (2, 3), (3, 9), (4, 10)):  # day 3 is a Sunday
            backups = days_ago(*(back + day for day in days))
            expected = len(t.reference.backups_to_prune(list(backups), NOW, 0, 30, 0))
            actual = len(t.solution.backups_to_prune(list(backups), NOW, 0, 30, 0))
            assert actual == expected, f"weekly=30, {backups}: {actual} pruned, not {expected}"
