from collections import Counter
from datetime import date

import tallyfold
from tallyfold import Line

MONTH, END = "2025-03", date(2025, 3, 31)
PREVIEW, RUN, UNDO, STATUS = ((name, MONTH) for name in ("preview", "run", "undo", "status"))


def march(day):
    return date(2025, 3, day)


def new_book(base="EUR", **roles):
    book = tallyfold.Book(base, {"unrealised_gain": "7100", "unrealised_loss": "7200", **roles})
    book.open("3000", "equity")
    for code in ("7100", "7110"):
        book.open(code, "income")
    for code in ("7200", "7210"):
        book.open(code, "expense")
    return book


def hold(book, code, base, foreign, currency="USD", kind="asset", day=None, draft=False, **options):
    if code not in book.accounts:
        book.open(code, kind, currency, **options)
    book.post(day or march(10), [Line(code, base, foreign), Line("3000", -base)], draft=draft)


def dollar_book(rate="0.95", **roles):
    book = new_book(**roles)
    hold(book, "1100", 9000, 10000)
    book.quote("USD", END, "closing", rate)
    return book


def revalued_book():
    book = dollar_book()
    lines = [Line("1100", 500, 0), Line("7100", -500)]
    book.reverse(book.post(END, lines, tag=f"reval:{MONTH}"), date(2025, 4, 1))
    return book


def effects(text):
    """What a book comes to, however its lines are arranged and its entries numbered."""
    book, net = tallyfold.loads(text), Counter()
    posted = [entry for entry in book.entries if entry.state == "posted"]
    for entry in posted:
        for line in entry.lines:
            net[f"{entry.day} {line.account} base"] += line.base
            net[f"{entry.day} {line.account} foreign"] += line.foreign
    return {
        "movements": {key: amount for key, amount in sorted(net.items()) if amount},
        "tags": sorted((str(e.day), e.tag) for e in posted if e.tag and e.reverses is None),
        "reversals": sorted(str(entry.day) for entry in posted if entry.reverses is not None),
        "drafts": sum(entry.state == "draft" for entry in book.entries),
        "locked": sorted(book.locked),
    }


def outcome(revaluer, method, month):
    try:
        result = getattr(revaluer, method)(month)
    except LookupError:
        result = "raises LookupError"
    except PermissionError:
        result = "raises PermissionError"
    return result, effects(revaluer.save())


def play(t, book, *steps):
    text = tallyfold.dumps(book)
    theirs, ours = t.solution.Revaluer(text), t.reference.Revaluer(text)
    for number, (method, month) in enumerate(steps, 1):
        actual, expected = outcome(theirs, method, month), outcome(ours, method, month)
        call = f"step {number}, {method}({month!r})"
        assert actual[0] == expected[0], f"{call}: expected {expected[0]}, got {actual[0]}"
        assert actual[1] == expected[1], f"{call}: expected the book {expected[1]}, got {actual[1]}"


def check_adjustments(t):
    play(t, new_book(), PREVIEW, RUN, STATUS, UNDO)
    play(t, dollar_book("0.9"), RUN, STATUS)
    book = dollar_book("0.925")
    hold(book, "1110", 0, 20)
    hold(book, "2100", -1, -20, kind="liability")
    hold(book, "1120", 37, 0)
    hold(book, "1200", 400, 0, currency="EUR")
    play(t, book, PREVIEW)
    for month, day in [("2024-02", date(2024, 2, 29)), ("2024-12", date(2024, 12, 31))]:
        book = new_book()
        hold(book, "1100", t.random.randint(1, 8000), 10000, day=date(2024, 1, 5))
        book.quote("USD", day, "closing", "0.9")
        play(t, book, ("run", month))


def check_balances(t):
    for day, draft in [(END, False), (date(2025, 4, 1), False), (march(12), True)]:
        book = dollar_book()
        hold(book, "1100", 4000, 5000, day=day, draft=draft)
        play(t, book, PREVIEW)
    book = dollar_book()
    hold(book, "1100", 4000, 5000)
    book.void(book.entries[-1].id)
    play(t, book, PREVIEW)


def check_monetary(t):
    book = dollar_book()
    book.open("1500", "asset", historical=True)
    book.open("1510", "asset", parent="1500")
    hold(book, "1511", 100, 200, parent="1510")
    hold(book, "1512", 100, 300, parent="1510", historical=False)
    hold(book, "1513", 100, 400, parent="1512")
    hold(book, "1600", 100, 500, historical=True)
    for code, kind in [("2100", "liability"), ("3100", "equity"), ("4000", "income")]:
        hold(book, code, -100, -600, kind=kind)
    hold(book, "5000", 100, 700, currency="CHF", kind="expense")
    play(t, book, PREVIEW)


def check_choice_of_quote(t):
    for quotes in (
        [(END, "closing", "0.91"), (END, "spot", "0.92"), (END, "average", "0.93")],
        [(END, "closing", "0.91"), (END, "closing", "0.92")],
        [(march(28), "closing", "0.91"), (march(27), "closing", "0.92"), (END, "spot", "0.93")],
        [(march(27), "closing", "0.91"), (date(2025, 4, 1), "closing", "0.92")],
        [(march(26), "closing", "0.91"), (END, "spot", "0.92")],
        [],
    ):
        book = new_book()
        hold(book, "1100", 9000, 10000)
        for quote in quotes:
            book.quote("USD", *quote)
        play(t, book, PREVIEW)


def check_conversion(t):
    for base, currency, rate, options in [
        ("EUR", "JPY", "0.6173", {"per": 100}),
        ("EUR", "USD", "1.0815", {"indirect": True}),
        ("EUR", "KWD", "3.0021", {}),
        ("JPY", "USD", "149.53", {}),
        ("JPY", "KWD", "0.2061", {"per": 100, "indirect": True}),
    ]:
        book = new_book(base)
        hold(book, "1100", 5000, t.random.randint(10**4, 10**7), currency)
        hold(book, "2100", -5000, -t.random.randint(10**4, 10**7), currency, "liability")
        book.quote(currency, END, "closing", rate, **options)
        play(t, book, PREVIEW)


def check_foreign_unmoved(t):
    for rate in ("0.95", "0.81"):
        book = dollar_book(rate)
        book.quote("USD", march(3), "spot", "0.9")
        play(t, book, RUN, PREVIEW, STATUS)


def check_offset_accounts(t):
    for roles in ({}, {"unrealised_gain/USD": "7110"}, {"unrealised_loss/GBP": "7210"}):
        book = dollar_book(**roles)
        hold(book, "2100", -1800, -2000, kind="liability")
        hold(book, "1200", 1100, 1000, "GBP")
        hold(book, "1210", 1300, 1000, "GBP")
        book.quote("GBP", END, "closing", "1.19")
        play(t, book, RUN)


def check_reversal_voided(t):
    play(t, dollar_book(), RUN, RUN, UNDO, UNDO, RUN, STATUS)
    play(t, revalued_book(), UNDO, STATUS)
    for rate in ("0.85", "0.9"):
        book = revalued_book()
        book.quote("USD", END, "closing", rate)
        play(t, book, RUN, STATUS)


def check_status(t):
    book = revalued_book()
    play(t, book, STATUS, PREVIEW, ("status", "2025-02"), ("undo", "2025-04"))
    hold(book, "1100", 100, 200, day=march(20))
    play(t, book, STATUS, RUN, STATUS)
    book.quote("USD", date(2025, 4, 30), "closing", "0.97")
    play(t, book, ("run", "2025-04"), UNDO, ("status", "2025-04"), RUN, ("undo", "2025-04"))


def check_failure_changes_nothing(t):
    for month in (MONTH, "2025-04"):
        book = dollar_book()
        book.lock(month)
        play(t, book, PREVIEW, RUN, STATUS)
        book = revalued_book()
        hold(book, "1100", 100, 200)
        book.lock(month)
        play(t, book, PREVIEW, RUN, UNDO, STATUS)
    book = revalued_book()
    hold(book, "1300", 100, 100, "CHF")
    play(t, book, RUN, UNDO)
