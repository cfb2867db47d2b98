from decimal import Decimal


def check_rate_in_force(t):
    rates = [("USD", 20, Decimal("0.5")), ("USD", 10, Decimal("2")), ("GBP", 15, Decimal("3"))]
    t.same([], [])
    t.same([("EUR", 1, -40), ("EUR", 1, 0), ("USD", 1, 40), ("USD", 1, 0)], [])
    t.same([("USD", at, 100) for at in (21, 9, 20, 10, 19, 10**9)], rates)
    t.same([("GBP", 14, 100), ("CHF", 30, 100), ("GBP", 15, 0)], rates)
    for _ in range(8):
        rates = [
            (currency, since, Decimal(t.random.randint(1, 300)) / 100)
            for currency in ("USD", "GBP")
            for since in t.random.sample(range(20), 5)
        ]
        t.random.shuffle(rates)
        currencies = t.random.choices(["USD", "GBP", "EUR", "SEK"], [4, 3, 1, 1], k=12)
        t.same([(code, t.random.randrange(22), 300) for code in currencies], rates)


def check_corrections(t):
    for sent in ("132", "321", "213"):
        rates = [("USD", 10, Decimal(rate)) for rate in sent]
        rates.insert(2, ("USD", 5, Decimal(9)))
        t.same([("USD", 11, 100), ("USD", 7, 100)], rates)


def check_rounding(t):
    t.same([("USD", 1, amount) for amount in range(-7, 8)], [("USD", 0, Decimal("0.5"))])
    t.same([("USD", 1, 100), ("USD", 1, -100)], [("USD", 0, Decimal("1.005"))])
    for _ in range(5):
        rate = Decimal(t.random.randint(1, 2_000_000)).scaleb(-6)
        payments = [("JPY", 1, t.random.randint(-(10**7), 10**7)) for _ in range(8)]
        t.same(payments, [("JPY", 0, rate)])


def a_year_of_dollars(n, random):
    from decimal import Decimal

    levels = [Decimal(level) / 100 for level in range(85, 99)]
    rates = [("USD", 60 * minute, random.choice(levels)) for minute in range(n)]
    random.shuffle(rates)
    return [("USD", 60 * random.randrange(n) + 7, 100 * (i + 1)) for i in range(n)], rates


def check_speed(t):
    t.scales(a_year_of_dollars, min_n=4096)
