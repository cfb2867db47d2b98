from datetime import datetime, timedelta

MONDAY = datetime(2024, 2, 26)
DAILY = [0, 1, 2, 3, 4, 5, 6]
NIGHT = (DAILY, "23:00", "06:30", 9)


def reading(day, hour, minutes, wh):
    start = MONDAY + timedelta(days=day, hours=hour)
    return start, start + timedelta(minutes=minutes), wh


def check_splitting(t):
    t.same([], [NIGHT], 30, 45)
    t.same([reading(0, 10, 60, 2000)], [], 30, 0)
    for hour in (6, 6.5, 22, 22.5, 23, 23.75):
        t.same([reading(1, hour, 60, 8000)], [NIGHT], 30, 0)
    t.same([reading(2, 12, 9 * 1440, 216_000)], [NIGHT], 30, 0)
    assert isinstance(t.solution.electricity_bill([reading(0, 1, 5, 70)], [], 30, 5), int), (
        "the bill must be of type int"
    )


def check_band_days(t):
    bands = [([4], "22:00", "07:00", 5), ([6], "20:00", "02:00", 11), ([2], "08:00", "08:00", 17)]
    for day in range(7):
        t.same([reading(day, 1, 120, 4000)], bands, 30, 0)
        t.same([reading(day, 21, 120, 4000)], bands, 30, 0)
    t.same([reading(4, 12, 3 * 1440, 72_000)], [([5, 6], "00:00", "00:00", 8)], 30, 0)
    t.same([reading(0, 17, 600, 10_000)], [([0], "18:00", "00:00", 50)], 30, 0)


def check_overlapping_bands(t):
    free = ([1], "05:00", "09:00", 0)
    for bands in ([NIGHT, free], [free, NIGHT]):
        t.same([reading(1, 4, 360, 12_000)], bands, 30, 0)


def check_daily_charge(t):
    t.same([reading(0, 23, 60, 0)], [], 30, 45)
    t.same([reading(0, 23, 61, 0)], [], 30, 45)
    t.same([reading(9, 0, 30, 0), reading(0, 1, 30, 0), reading(0, 5, 30, 0)], [], 30, 45)
    t.same([reading(2, 0, 3 * 1440, 0)], [], 30, 45)


def check_rounding(t):
    t.same([reading(0, 10, 30, 100)], [], 25, 0)
    t.same([reading(0, hour, 30, 10) for hour in range(10)], [], 25, 0)
    t.same([reading(0, 22.5, 90, 7)], [NIGHT], 30, 0)
    for minutes in (7, 21, 49, 93, 131):
        t.same([reading(0, 10, minutes, 100 + 200 * t.random.randrange(40))], [], 35, 0)


def check_mixed_tariffs(t):
    def clock():
        return f"{t.random.randrange(24):02}:{t.random.choice([0, 10, 30, 47]):02}"

    for _ in range(8):
        bands = [
            (
                t.random.sample(DAILY, t.random.randint(1, 6)),
                clock(),
                clock(),
                t.random.randrange(60),
            )
            for _ in range(3)
        ]
        readings = [
            reading(
                day, t.random.randrange(24), t.random.randint(1, 1400), t.random.randrange(30_000)
            )
            for day in t.random.sample(range(0, 14, 2), 4)
        ]
        t.same(readings, bands, 28, 41)
