from datetime import UTC, datetime, timedelta

WEEK = timedelta(days=7)


def at(day, hour, minute=0, second=0, month=1):
    """A moment of 2025, in which 5 January is a Sunday."""
    return datetime(2025, month, day, hour, minute, second, tzinfo=UTC)


def some_time(t):
    return at(5, 0) + timedelta(seconds=t.random.randrange(14 * 86400))


def send(t, user, created, priority="normal"):
    t.same(user, priority, created, created + WEEK)


def check_quiet_hours(t):
    for created in (at(7, 20, 59, 59), at(7, 21), at(8, 5, 59, 59), at(8, 6), at(8, 6, 0, 1)):
        send(t, "ana", created)
    send(t, "ana", at(7, 20, 30, month=7))
    send(t, "raj", at(7, 7, 44, 10))
    for _ in range(12):
        send(t, t.random.choice(["ana", "ben", "raj"]), some_time(t))
    t.same("ana", "normal", at(7, 23), at(8, 6))


def check_no_delivery(t):
    send(t, "uma", at(7, 12))
    send(t, "uma", at(7, 23), "urgent")
    send(t, "nobody", at(7, 12))


def check_adjoining_windows(t):
    for created in (at(7, 17), at(7, 23, 10), at(8, 0, 40), at(8, 1, 45), at(8, 2, 45)):
        send(t, "pia", created)


def check_window_days(t):
    for day in range(5, 12):
        for hour in (3, 22):
            send(t, "noor", at(day, hour))
        send(t, "omar", at(day, 17))
    send(t, "omar", at(11, 6))


def check_team_hours(t):
    for user in ("kim", "jo", "lee"):
        for created in (at(8, 3), at(8, 12), at(8, 21), some_time(t)):
            send(t, user, created)


def check_clock_changes(t):
    send(t, "ana", at(29, 22, month=3))
    send(t, "ana", at(25, 22, month=10))
    send(t, "ben", at(9, 5, 20, month=3))
    send(t, "ben", at(2, 4, 20, month=11))


def check_urgent(t):
    for user in ("ana", "kim", "ben"):
        for created in (at(8, 4, 10, 30), at(8, 5, 30), at(8, 16), some_time(t)):
            send(t, user, created, "urgent")


def check_expires_first(t):
    t.same("ana", "normal", at(7, 23), at(8, 6, 0, 1))
    t.same("ana", "normal", at(7, 23), at(8, 5, 59, 59))
    t.same("raj", "normal", at(7, 7, 40), at(7, 8))
    for _ in range(4):
        created = at(8, 4) + timedelta(seconds=t.random.randrange(7200))
        t.same("ben", "normal", created, created + timedelta(minutes=t.random.randint(1, 240)))


def check_no_zone(t):
    for user in ("sam", "tess"):
        for created in (at(8, 1), at(8, 5), at(8, 10), at(8, 17), some_time(t)):
            send(t, user, created)
