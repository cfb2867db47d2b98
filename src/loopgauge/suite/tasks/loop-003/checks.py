from datetime import date, timedelta


def timesheet(random, first, days, entries):
    """Entries in no order, for a few people, on the days from `first` on."""
    return [
        f"{first + timedelta(random.randrange(days))},{random.choice(['ana', 'ben', 'chen'])},"
        f"{random.randrange(1, 12)}:{random.randrange(60):02}"
        for _ in range(entries)
    ]


def check_weekly_totals(t):
    t.same([])
    t.same(["2023-05-07,ben,0:45", "2023-05-08,ben,1:05", "2023-05-01,ana,10:00"])
    t.same(["2024-02-29,ana,3:00", "2024-03-01,ana,3:00", "2024-03-01,ana,3:00"])
    t.same(["2023-07-12,ana,2:00", "2022-07-13,ana,5:00"])
    for _ in range(5):
        t.same(timesheet(t.random, date(t.random.randrange(2015, 2035), 4, 1), 60, 12))


def check_overtime(t):
    full_week = [f"2023-09-{day},ana,8:00" for day in range(11, 16)]
    t.same(full_week)
    t.same([*full_week, "2023-09-17,ana,0:01"])
    t.same([*full_week, "2023-09-17,ben,5:00", "2023-09-18,ana,5:00"])
    for _ in range(5):
        t.same(timesheet(t.random, date(t.random.randrange(2015, 2035), 10, 1), 14, 45))


def check_early_january(t):
    for year in range(2015, 2035):
        t.same([f"{year}-01-0{t.random.randint(1, 3)},ana,8:00", f"{year}-01-01,ben,2:30"])


def check_late_december(t):
    for year in range(2015, 2035):
        t.same([f"{year}-12-{t.random.randint(29, 31)},ana,8:00", f"{year}-12-31,ben,2:30"])


def check_week_across_years(t):
    t.same([f"{date(2026, 12, 28) + timedelta(day)},ana,9:00" for day in range(6)])
    t.same(["2024-01-02,ana,30:00", "2024-12-31,ana,30:00", "2025-01-02,ana,12:00"])
    for year in t.random.sample(range(2015, 2035), 8):
        t.same(timesheet(t.random, date(year, 12, 24), 16, 50))
