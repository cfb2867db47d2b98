from datetime import date, timedelta

START = date(2023, 6, 1)


def run(module, steps):
    """A step ends with its day, counted from START. The account is read after each one."""
    account = module.PointsAccount()
    for method, *arguments, offset in steps:
        day = START + timedelta(days=offset)
        try:
            result = getattr(account, method)(*arguments, day)
        except KeyError:
            result = "raises KeyError"
        except ValueError:
            result = "raises ValueError"
        else:
            result = None if method in ("cancel", "refund") else result
        expiring = [((last - START).days, points) for last, points in account.expiring(day)]
        yield {"result": result, "balance": account.balance(day), "expiring": expiring}


def play(t, *steps):
    results = zip(run(t.reference, steps), run(t.solution, steps), strict=True)
    for number, (expected, actual) in enumerate(results, 1):
        assert actual == expected, (
            f"with days counted from {START}, {steps[:number]}: expected {expected}, got {actual}"
        )


def buy(order, points, day):
    return "purchase", order, points * 100, day


def refund(order, points, day):
    return "refund", order, points * 100, day


def check_earning_and_expiry(t):
    small = [("purchase", "A", 1099, 0), ("purchase", "B", 99, 0), ("purchase", "C", 250, 0)]
    play(t, *small, ("purchase", "D", 50, 3), buy("E", 7, 9), ("balance", 364), ("balance", 365))
    play(t, buy("A", 50, 0), buy("B", 10, 1), ("redeem", "R", 11, 365), ("redeem", "R", 10, 365))


def check_redeeming(t):
    play(t, buy("A", 50, 0), buy("B", 30, 10), ("redeem", "R", 60, 364), ("balance", 365))
    steps, day = [], 0
    for number in range(20):
        day += t.random.choice([0, 20, 90, 150])
        if t.random.random() < 0.55:
            steps.append(("purchase", f"O{number}", t.random.randint(50, 9000), day))
        else:
            steps.append(("redeem", f"R{number}", t.random.randint(1, 70), day))
    play(t, *steps)


def check_whole_refund(t):
    orders = [buy("A", 50, 0), ("purchase", "B", 3075, 10), buy("C", 20, 20)]
    play(t, *orders, ("redeem", "R", 40, 30), ("refund", "B", 3075, 40), ("balance", 365))


def check_errors(t):
    play(
        t, buy("A", 50, 0), buy("A", 9, 0), refund("B", 1, 0), refund("A", 51, 0), refund("A", 0, 0)
    )
    play(t, buy("A", 50, 0), refund("A", 50, 1), refund("A", 1, 2), buy("A", 5, 3))
    twice = [("redeem", "R", 10, 0), ("redeem", "R", 5, 0), ("cancel", "R", 0), ("cancel", "R", 0)]
    play(t, buy("A", 50, 0), ("cancel", "R", 0), *twice, ("redeem", "R", 50, 0))


def check_partial_refund(t):
    play(t, ("purchase", "A", 1020, 0), ("refund", "A", 250, 1), ("refund", "A", 770, 2))
    play(t, buy("A", 9, 0), buy("B", 3, 5), *[("refund", "B", 75, 6)] * 5)
    for _ in range(2):
        parts = [t.random.randint(1, 2500) for _ in range(3)]
        play(t, ("purchase", "A", sum(parts), 0), *(("refund", "A", part, 9) for part in parts))


def check_spent_points(t):
    spent = [buy("A", 50, 0), ("redeem", "R", 40, 1)]
    play(t, *spent, refund("A", 50, 2), ("redeem", "S", 1, 2), buy("B", 25, 3), buy("C", 25, 4))
    play(t, *spent, refund("A", 50, 2), buy("B", 60, 500), ("balance", 900))
    for points in (10, t.random.randint(30, 90)):
        play(t, *spent, buy("B", 15, 5), buy("C", points, 6), refund("A", 50, 7), buy("D", 40, 8))
    play(t, buy("A", 50, 0), ("redeem", "R", 50, 1), buy("B", 80, 300), refund("A", 50, 400))


def check_expired_points(t):
    for day in (364, 365, t.random.randint(366, 500)):
        play(t, buy("A", 50, 0), buy("B", 30, 200), buy("C", 60, 210), refund("A", 50, day))
    play(t, buy("A", 50, 0), buy("B", 30, 200), refund("A", 50, 400), buy("C", 60, 401))


def check_returned_points(t):
    spent = [buy("A", 50, 0), buy("B", 30, 100), ("redeem", "R", 60, 150)]
    for day in (160, 364, 365, t.random.randint(366, 460), 600):
        play(t, *spent, ("cancel", "R", day), ("redeem", "S", 25, day), ("balance", day + 31))
