from datetime import datetime, time, timedelta

OFFICE = [(day, time(9), time(17)) for day in range(5)]
NIGHTS = [(day, time(22), time(6)) for day in range(7)]


def at(day, hour=0):
    """Day 0 is a Monday, and the year changes on day 2."""
    return datetime(2024, 12, 30) + timedelta(days=day, hours=hour)


def days(*numbers):
    return {at(number).date() for number in numbers}


def check_business_hours(t):
    for opened in (at(0, 7), at(0, 9), at(0, 17), at(4, 16.5), at(5, 12)):
        for minutes in (1, 30, 480, 2400):
            t.same(opened, minutes, OFFICE, set(), [])
    t.same(at(0, 11), 150, [(0, time(13), time(17)), (0, time(9), time(12))], set(), [])


def check_overlapping_shifts(t):
    shifts = [(0, time(12), time(20)), (0, time(8), time(16)), (0, time(9), time(10))]
    for minutes in (200, 600, 721):
        t.same(at(0), minutes, shifts, set(), [])
    t.same(at(6), 600, [(6, time(22), time(6)), (0, time(4), time(12))], set(), [])


def check_night_shifts(t):
    for opened in (at(0, 2), at(0, 6), at(6, 23)):
        t.same(opened, 240, NIGHTS, set(), [])
    t.same(at(1, 3), 2000, [(0, time(8), time(8))], set(), [])
    t.same(at(0, 3), 1260, [(0, time(0), time(0))], set(), [])


def check_holidays(t):
    t.same(at(1, 16), 120, OFFICE, days(2, 3, 4), [])
    for opened in (at(1, 23), at(2, 1), at(2, 23), at(3, 1)):
        t.same(opened, 240, NIGHTS, days(2), [])
    t.same(at(0), 60, OFFICE[:1], days(*range(0, 70, 7)), [])


def check_pauses(t):
    for pauses in (
        [(at(0, 12), at(0, 13))],
        [(at(0, 11), at(0, 11))],
        [(at(-3), at(0, 11))],
        [(at(0, 11), at(0, 12)), (at(0, 10.5), at(1, 10)), (at(1, 10), at(1, 11))],
        [(at(0, 18), at(1, 8)), (at(-2), at(-1))],
        [(at(0, 11), at(45, 12))],
    ):
        for minutes in (120, 500):
            t.same(at(0, 10), minutes, OFFICE, set(), pauses)


def check_unfinished_pause(t):
    for since in (at(-1), at(0, 10), at(0, 11), at(0, 12), at(0, 20), at(5)):
        for minutes in (120, 421):
            t.same(at(0, 10), minutes, OFFICE, set(), [(since, None)])
    t.same(at(0, 10), 120, OFFICE, set(), [(at(0, 11), None), (at(0, 11), at(0, 12))])


def check_mixed_tickets(t):
    pick = t.random.randrange
    for _ in range(25):
        shifts = [(pick(7), time(pick(24), 30 * pick(2)), time(pick(24))) for _ in range(6)]
        starts = [at(pick(-1, 8), pick(24)) for _ in range(pick(5))]
        pauses = [(s, s + timedelta(hours=pick(40)) if pick(8) else None) for s in starts]
        t.same(at(pick(4), pick(24)), 30 * pick(1, 60), shifts, days(pick(9), pick(9)), pauses)
