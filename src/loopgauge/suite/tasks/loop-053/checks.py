from datetime import date, timedelta

DUE = date(2024, 2, 20)


def day(days_late):
    return DUE + timedelta(days=days_late)


def check_rounding(t):
    for amount, late in ((999, 1), (1000, 1), (5000, 1), (900, 10), (2500, 2), (0, 30)):
        t.same(amount, DUE, [], day(late), grace=0)
    for _ in range(8):
        t.same(t.random.randint(1, 10**6), DUE, [], day(t.random.randint(1, 150)), grace=0)


def check_payments(t):
    t.same(80_000, DUE, [(day(3), 80_000)], day(30), grace=0)
    t.same(80_000, DUE, [(day(3), 95_000)], day(30), grace=0)
    t.same(80_000, DUE, [(day(9), 10_000), (day(-4), 5000), (day(9), 10_000)], day(30), grace=0)
    t.same(80_000, DUE, [(day(30), 10_000), (day(45), 70_000)], day(30), grace=0)
    for _ in range(10):
        payments = [(day(t.random.randint(-5, 70)), t.random.randint(0, 40_000)) for _ in range(4)]
        t.same(t.random.randint(50_000, 150_000), DUE, payments, day(60), grace=0)


def check_nothing_owed_yet(t):
    for late in (-10, 0, 1, 5):
        t.same(90_000, DUE, [], day(late))
    t.same(90_000, DUE, [], day(14), grace=14)
    t.same(90_000, DUE, [(day(2), 40_000), (day(5), 50_000)], day(90))


def check_limit(t):
    t.same(10_009, DUE, [], day(400))
    t.same(10_009, DUE, [], day(200), grace=0)
    t.same(100_000, DUE, [(day(20), 60_000)], day(300), grace=0)
    t.same(100_000, DUE, [(day(20), 60_000)], day(700))


def check_arguments(t):
    t.same(-1, DUE, [], day(20))
    t.same(1000, DUE, [], day(20), grace=-1)
    t.same(1000, DUE, [(day(1), -5)], day(20))
    t.same(1000, DUE, [(day(40), -5)], day(-3))


def check_grace_days(t):
    t.same(84_000, DUE, [], day(17))
    t.same(84_000, DUE, [], day(6))
    t.same(84_000, DUE, [(day(6), 84_000)], day(40))
    t.same(84_000, DUE, [(day(2), 60_000)], day(12))
    t.same(84_000, DUE, [(day(5), 83_000)], day(6))
    for _ in range(10):
        payments = [(day(t.random.randint(-2, 20)), t.random.randint(0, 30_000)) for _ in range(3)]
        t.same(100_000, DUE, payments, day(t.random.randint(15, 60)), t.random.randint(1, 14))
