from datetime import datetime, timedelta

# The local times at which the clocks jump forward, and at which the repeated hour begins.
SPRING = [
    ("berlin", "2025-03-30 02:00"),
    ("london", "2026-03-29 01:00"),
    ("new_york", "2027-03-14 02:00"),
    ("sydney", "2025-10-05 02:00"),
]
AUTUMN = [
    ("berlin", "2026-10-25 02:00"),
    ("london", "2025-10-26 01:00"),
    ("new_york", "2025-11-02 01:00"),
    ("sydney", "2026-04-05 02:00"),
]
# The local times at which three hours of maintenance begin.
MAINTENANCE = ["2025-02-18 20:00", "2026-08-18 20:00"]
SITES = ["berlin", "london", "new_york", "singapore", "sydney"]
EARLY = "2024-01-01 00:00"


def shift(text, **by):
    return f"{datetime.fromisoformat(text) + timedelta(**by):%Y-%m-%d %H:%M}"


def planned(module, reminders):
    book = module.Reminders()
    for reminder in reminders:
        book.add(*reminder)
    return book


def listed(book, after, limit):
    return [tuple(run) for run in book.next_runs(after, limit)]


def compare(t, reminders, after=EARLY, limit=6, skips=()):
    def next_runs(module):
        book = planned(module, reminders)
        for name, run in skips:
            book.skip(name, run)
        return listed(book, after, limit)

    t.agree(next_runs)


def check_periods(t):
    compare(t, [])
    compare(t, [("rent", "2024-01-31 09:00", "berlin", 1, "months")])
    compare(t, [("pills", "2025-06-02 08:00", "singapore", 5, "hours", 10, 3)])
    compare(t, [("bins", "2025-06-02 08:00", "singapore", 1, "days")], "2025-06-03 00:00", 2)
    for zone, change in SPRING + AUTUMN:
        start = shift(change, days=-2, hours=t.random.randint(5, 18))
        compare(t, [("a", start, zone, t.random.randint(1, 3), t.random.choice(["days", "weeks"]))])


def check_editing(t):
    def skip_replace_and_remove(module):
        book = planned(
            module, [(name, "2025-07-01 09:00", "london", 1, "days", 0, 3) for name in "bca"]
        )
        book.skip("b", "2025-07-02 08:00")
        seen = [listed(book, EARLY, 20)]
        book.remove("a")
        book.add("c", "2025-07-01 16:00", "singapore", 1, "weeks")
        return [*seen, listed(book, EARLY, 5)]

    t.agree(skip_replace_and_remove)
    compare(t, [("a", "2025-07-01 09:00", "paris", 1, "days")])
    compare(t, [("a", "2025-07-01 09:00", "london", 0, "days")])


def check_elapsed_hours(t):
    for zone, change in SPRING + AUTUMN:
        start = shift(change, minutes=-t.random.randint(10, 170))
        compare(t, [("a", start, zone, t.random.choice([1, 2, 8]), "hours")])


def check_lead(t):
    for zone, change in SPRING + AUTUMN:
        start = shift(change, days=-1, hours=t.random.randint(3, 9))
        compare(t, [("a", start, zone, 1, "days", t.random.choice([720, 1440]))], limit=3)
        compare(t, [("a", shift(change, days=1, hours=7), zone, 1, "months", 2880)], limit=2)


def check_offset_argument(t):
    """Times near a change that the clocks show exactly once."""
    for zone, change in SPRING + AUTUMN:
        minutes = [-t.random.randint(200, 540), -30, -1, 60, 90, t.random.randint(120, 330)]
        reminders = [(str(m), shift(change, days=-1, minutes=m), zone, 1, "days") for m in minutes]
        compare(t, reminders, limit=18)


def check_workday_argument(t):
    """Early and late in the day, the site's date is not that of UTC. No clocks change here."""
    for zone in SITES:
        for date in ("2025-04-28", "2025-12-22"):
            starts = [f"{date} {hour}:{t.random.randint(10, 50)}" for hour in ("00", "12", "23")]
            every = t.random.randint(1, 2)
            compare(t, [(start, start, zone, every, "workdays") for start in starts], limit=21)


def check_maintenance_times(t):
    for zone in SITES:
        for begin in MAINTENANCE:
            minutes = [-240, -1, 0, t.random.randint(1, 178), 179, 180, 215, 540, 660]
            reminders = [(str(m), shift(begin, minutes=m), zone, 1, "days", 0, 2) for m in minutes]
            reminders.append(("lead", shift(begin, hours=4), zone, 1, "days", 120, 2))
            compare(t, reminders, limit=20)


def check_skipping(t):
    for zone, change in SPRING + AUTUMN:
        start = shift(change, days=-1, minutes=t.random.choice([-45, 75]))
        reminders = [("backup", start, zone, 1, "days")]
        run, name = listed(planned(t.reference, reminders), EARLY, 2)[1]
        compare(t, reminders, limit=3, skips=[(name, run)])


def check_order(t):
    compare(
        t,
        [
            ("b", "2025-10-26 01:30", "berlin", 1, "days"),
            ("c", "2025-10-26 00:30", "london", 1, "days"),
            ("a", "2025-10-26 07:30", "singapore", 1, "days"),
        ],
    )


def check_changeover(t):
    for zone, change in SPRING + AUTUMN:
        minutes = t.random.randint(5, 55)
        compare(t, [("a", shift(change, days=-1, minutes=minutes), zone, 1, "days")], limit=3)
        compare(t, [("a", shift(change, weeks=-1), zone, 1, "weeks", 15)], limit=3)
