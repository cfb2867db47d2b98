from datetime import date, timedelta

# When 1 April is a Friday, Saturday, Sunday or Monday, both rules give the same start.
SETTLED = [year for year in range(1995, 2090) if date(year, 4, 1).weekday() in (4, 5, 6, 0)]


def start_of(year):
    april = date(year, 4, 1)
    return april + timedelta(days=-april.weekday() % 7)


def check_weeks_and_quarters(t):
    start = start_of(t.random.choice(SETTLED))
    for days in (0, 6, 7, 62, 63, 90, 91, 181, 182, 272, 273, 356):
        t.same(start + timedelta(days=days))
    for year in t.random.sample(SETTLED, 15):
        t.same(start_of(year) + timedelta(days=t.random.randrange(357)))


def check_turn_of_year(t):
    for day in (date(2023, 12, 31), date(2024, 1, 1), date(2024, 2, 29)):
        t.same(day)
    for year in (2017, 2018, 2019, 2023, 2024):
        for days in range(-3, 2):
            t.same(start_of(year) + timedelta(days=days))


def check_year_start(t):
    t.same(date(2025, 7, 2))
    for year in (2020, 2021, 2022, 2025, 2026, 2027, 2028):
        for days in range(-4, 8):
            t.same(date(year, 4, 1) + timedelta(days=days))
    for _ in range(20):
        t.same(date(1995, 1, 1) + timedelta(days=t.random.randrange(35_000)))
