from datetime import date, timedelta

ROOMY = 1000  # a cap that no balance reaches


def normalize(result):
    return [normalize(item) for item in result] if isinstance(result, list | tuple) else result


def play(t, hired, cap, *calls):
    """Each call is a method's name and its dates. The statement is read at the last call's date."""

    def results_of_the_calls(module):
        account, seen = module.LeaveAccount(hired, cap), []
        for name, *days in calls:
            try:
                result = getattr(account, name)(*days)
                seen.append((name, None if name == "cancel" else result))
            except KeyError:
                seen.append((name, "KeyError"))
            except ValueError:
                seen.append((name, "ValueError"))
        return normalize([seen, account.statement(calls[-1][1])])

    t.agree(results_of_the_calls)


def d(month, day, year=2024):
    return date(year, month, day)


def check_accrual(t):
    play(t, d(3, 1), ROOMY, *[("balance", day) for day in (d(3, 1), d(3, 31), d(4, 1), d(4, 1))])
    play(t, d(1, 31), 25, ("balance", d(3, 31)), ("balance", d(9, 9)))
    for hired in (d(6, 1, 2019), d(6, 2, 2019), d(2, 29, 2020)):
        play(t, hired, ROOMY, ("balance", d(6, 1, 2020)), ("balance", d(8, 1)))


def check_carry_over(t):
    play(t, d(10, 15), ROOMY, ("balance", d(1, 1, 2025)), ("balance", d(4, 1, 2025)))
    play(t, d(12, 15), ROOMY, ("balance", d(4, 1, 2025)))
    for cap in (30, 45, 70):
        play(t, d(2, 5), cap, ("balance", d(3, 31, 2025)), ("balance", d(5, 1, 2026)))
    for last in (8, 11, 12, 15):
        booking = ("book", d(3, 29), d(7, 8), d(7, last))
        play(t, d(2, 5, 2023), ROOMY, booking, ("balance", d(4, 1)))


def check_booking(t):
    today = d(9, 4)
    play(
        t,
        d(1, 5),
        ROOMY,
        ("book", today, d(9, 3), d(9, 5)),
        ("book", today, d(9, 7), d(9, 8)),
        ("book", today, d(9, 12), d(9, 10)),
        ("book", today, today, today),
        ("book", today, d(9, 13), d(9, 17)),
        ("book", today, d(9, 17), d(9, 18)),
        ("book", today, d(9, 12), d(9, 18)),
        ("book", today, d(9, 21), d(10, 1)),
        ("book", today, d(9, 21), d(9, 30)),
        ("balance", today),
    )
    play(t, d(1, 5), 40, ("book", d(7, 1), d(12, 30), d(1, 2, 2025)), ("balance", d(2, 1, 2025)))


def check_cancelling(t):
    play(
        t,
        d(1, 5),
        ROOMY,
        ("book", d(6, 3), d(6, 10), d(6, 12)),
        ("cancel", d(6, 4), d(6, 11)),
        ("cancel", d(6, 9), d(6, 10)),
        ("cancel", d(6, 9), d(6, 10)),
        ("book", d(6, 9), d(6, 11), d(6, 13)),
        ("cancel", d(6, 11), d(6, 11)),
        ("cancel", d(7, 1), d(6, 11)),
    )
    booking = ("book", d(2, 5), d(6, 8), d(6, 12))
    for day in (d(3, 4), d(5, 6)):
        play(t, d(2, 5, 2023), ROOMY, booking, ("cancel", day, d(6, 8)), ("balance", d(6, 1)))
    play(t, d(1, 5), 40, ("book", d(6, 3), d(6, 10), d(6, 11)), ("cancel", d(6, 4), d(6, 10)))


def check_dates_in_order(t):
    play(t, d(5, 5), ROOMY, ("balance", d(5, 4)), ("balance", d(5, 5)))
    play(
        t,
        d(1, 5),
        ROOMY,
        ("book", d(6, 3), d(8, 5), d(8, 6)),
        ("balance", d(6, 20)),
        ("statement", d(6, 19)),
        ("book", d(6, 19), d(7, 1), d(7, 1)),
        ("cancel", d(6, 19), d(8, 5)),
        ("balance", d(6, 20)),
    )


def check_long_histories(t):
    for _ in range(5):
        hired = today = d(1, 1, 2021) + timedelta(days=t.random.randrange(700))
        calls = []
        for _ in range(8):
            today += timedelta(days=t.random.randint(45, 100))
            monday = today + timedelta(days=35 - today.weekday())
            calls.append(("book", today, monday, monday + timedelta(days=t.random.randrange(5))))
            if t.random.random() < 0.4:
                today += timedelta(days=t.random.randrange(28))
                calls.append(("cancel", today, monday))
        play(t, hired, ROOMY, *calls)


def check_refund_over_cap(t):
    start = d(11, 11)
    for cap, cancelled in ((40, d(7, 2)), (40, d(10, 2)), (t.random.randint(41, 49), d(8, 2))):
        play(
            t,
            d(1, 5),
            cap,
            ("book", d(6, 3), start, d(11, 13)),
            ("cancel", cancelled, start),
            ("balance", cancelled),
            ("balance", d(11, 1)),
            ("book", d(11, 4), start, start),
            ("balance", d(4, 1, 2025)),
        )
