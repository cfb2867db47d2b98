"""Only their own checks sell more than is held, or compare `gains` for a period with a loss of one
kind and a gain of the other.
"""

from datetime import date, timedelta

START = date(2001, 1, 10)


def normalize(result):
    """Pairs may be tuples or lists."""
    return [normalize(item) for item in result] if isinstance(result, list | tuple) else result


def play(module, calls):
    book, results = module.LotBook(), []
    for name, *arguments in calls:
        try:
            result = getattr(book, name)(*arguments)
        except ValueError:
            result = "ValueError"
        results.append(None if name == "buy" else normalize(result))
    return results


def compare(t, calls):
    expected, actual = play(t.reference, calls), play(t.solution, calls)
    for i, call in enumerate(calls):
        assert actual[i] == expected[i], (
            f"{call}: expected {expected[i]}, got {actual[i]}, after {calls[:i]}"
        )


def day(step):
    """Steps are 50 days long, so no two of these days are close to a year apart."""
    return START + timedelta(50 * step)


def queries(random, symbol, now):
    first, last = sorted(random.choices(range(-1, now + 2), k=2))
    return [
        ("holding", symbol),
        ("aged_shares", symbol, day(random.randint(-1, now + 1))),
        ("gains", day(first), day(last), *random.choice([(), (symbol,)])),
    ]


def check_trades_and_queries(t):
    """A sale finds one open lot, or takes them all, so the order of matching plays no part."""
    compare(t, queries(t.random, "A", 0))
    for trend in (1, -1):  # only gains, and then only losses
        calls, now, price = [], 0, 1000
        for symbol in "ABAAB":
            for name, shares in [("buy", 5), ("sell", 2), ("buy", 4), ("sell", 7)]:
                now += t.random.choice([0, 1, 5, 9])
                price += trend * t.random.randint(1, 40)
                calls.append((name, day(now), symbol, shares, price))
                calls += queries(t.random, t.random.choice([symbol, "A"]), now)
            calls += [("gains", day(now), day(now)), ("gains", day(0), day(now), symbol)]
        compare(t, calls)


def check_matching(t):
    calls = [("buy", day(9 * i), "A", 2, price) for i, price in enumerate([20, 30, 10, 30])]
    for _ in range(3):
        calls += [("sell", day(28), "A", 1, 50), ("aged_shares", "A", day(9)), ("holding", "A")]
    compare(t, calls)
    for _ in range(2):
        calls, now, held = [], 0, {"A": 0, "B": 0}
        for name in ["buy"] * 4 + t.random.choices(["buy", "sell"], k=16):
            now += t.random.choice([0, 0, 1, 3])
            symbol, shares = t.random.choice("AAAB"), t.random.randint(1, 6)
            if name == "sell" and shares <= held[symbol]:
                held[symbol] -= shares
                calls += [("sell", day(now), symbol, shares, 60), *queries(t.random, symbol, now)]
            else:
                held[symbol] += shares
                calls.append(("buy", day(now), symbol, shares, 10 * t.random.randint(1, 5)))
        compare(t, calls)


def check_oversold(t):
    compare(t, [("sell", day(0), "A", 2, 5), ("holding", "A"), ("gains", day(0), day(0))])
    for now in (1, 9):
        after = [("holding", "A"), ("aged_shares", "A", day(now)), ("gains", day(0), day(now))]
        calls = [("buy", day(0), "A", 5, 100), ("buy", day(0), "B", 9, 100)]
        calls += [("sell", day(now), "A", t.random.randint(6, 9), 130), *after]
        compare(t, [*calls, ("buy", day(now), "A", 4, 110), *after])


def check_netting(t):
    for short, long in [(-30, 80), (-80, 30), (30, -80), (80, -30), (-50, 50), (-20, -40)]:
        calls = [("buy", day(0), symbol, 1, 100 - long) for symbol in "AB"]
        calls += [("buy", day(9), symbol, 1, 100 - short) for symbol in "AC"]
        calls += [("sell", day(10), "A", 2, 100), ("gains", day(10), day(10), "A")]
        calls += [("sell", day(11), "B", 1, 100), ("sell", day(12), "C", 1, 100)]
        calls += [("gains", day(first), day(12)) for first in (10, 11, 12)]
        compare(t, [*calls, ("gains", day(0), day(12), "B")])


def check_holding_period(t):
    others = [date(year, t.random.randint(3, 12), t.random.randint(1, 28)) for year in (2017, 2019)]
    for bought in [date(2020, 1, 31), date(2021, 12, 31), date(2023, 3, 1), *others]:
        anniversary = bought.replace(year=bought.year + 1)
        sales = [("sell", anniversary + timedelta(days), "A", 1, 130) for days in (-1, 0, 1)]
        compare(t, [("buy", bought, "A", 5, 100), *sales])


def a_long_history(n, random):
    from datetime import date

    first, span = date(1995, 1, 1).toordinal(), min(n, 11000)
    trades = []
    for i in range(n):
        today = i * span // n
        days = [today, random.randint(0, today // 2), random.randint(today // 2, today)]
        symbol = "IDX" if i % 16 > 3 else f"S{i // 16}"
        days = [date.fromordinal(first + offset) for offset in days]
        trades.append((i % 4 == 3, symbol, random.randint(100, 9999), *days))
    return (trades,)


def replay(module, trades):
    """Returns only figures that are the same under every reading."""
    book, realised, shares, mismatches = module.LotBook(), 0, 0, 0
    for selling, symbol, price, today, early, late in trades:
        if selling:
            realised += sum(book.sell(today, symbol, 4, price))
        else:
            book.buy(today, symbol, 3, price)
        held = book.holding(symbol)[0]
        shares += held
        mismatches += not 0 <= book.aged_shares(symbol, late) <= held
        book.gains(early, late, symbol if price % 2 else None)
    mismatches += sum(book.gains(trades[0][3], today)) != realised
    cost = sum(book.holding(symbol)[1] for symbol in {trade[1] for trade in trades})
    return shares, realised - cost, mismatches


def check_speed(t):
    t.scales(a_long_history, replay, min_n=4096)
