DAY = 86400


def check_units(t):
    for seconds in (1, 59, 61, 3599, 3661, DAY - 1, DAY + 3661):
        t.same(seconds)
    for _ in range(20):
        hours, minutes, seconds = (t.random.randrange(1, top) for top in (24, 60, 60))
        t.same(t.random.randrange(7) * DAY + hours * 3600 + minutes * 60 + seconds)


def check_zero_units_left_out(t):
    for seconds in (0, 60, 600, 3600, 3605, 36000, DAY, DAY + 1, DAY + 60, DAY + 3601):
        t.same(seconds)


def check_days_are_largest(t):
    for days in (7, 31, 365, 1234, t.random.randrange(400, 10**5)):
        t.same(days * DAY + 3661)


def check_negative(t):
    for seconds in (-1, -DAY, -t.random.randrange(2, 10**6)):
        t.same(seconds)
