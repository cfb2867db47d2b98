STOCK = {"mug": 5, "pen": 2, "cap": 0}
SKUS = [*STOCK, "hat"]


def outcome(ledger, method, *arguments):
    try:
        return getattr(ledger, method)(*arguments)
    except ValueError:
        return "raises ValueError"
    except KeyError:
        return "raises KeyError"


def play(t, *steps, stock=STOCK):
    """Each call, and what is available after it, must be as with the reference."""
    ledgers = [module.StockLedger(dict(stock)) for module in (t.solution, t.reference)]
    for number, (method, *arguments) in enumerate(steps, 1):
        seen = []
        for ledger in ledgers:
            own = [dict(value) if isinstance(value, dict) else value for value in arguments]
            result = outcome(ledger, method, *own)
            seen.append((result, {sku: ledger.available(sku) for sku in SKUS}))
        call = f"{method}({', '.join(map(repr, arguments))})"
        assert seen[0] == seen[1], f"step {number}, {call}: expected {seen[1]}, got {seen[0]}"


def check_reserve(t):
    play(t, ("available", "mug"), stock={})
    play(t, ("reserve", "A", {"mug": 5, "pen": 2}), ("reserve", "B", {"mug": 1}))
    play(t, *(("reserve", order, {"mug": 2}) for order in "ABC"))


def check_all_or_nothing(t):
    play(t, ("reserve", "A", {"mug": 1, "pen": 3}), ("reserve", "A", {"mug": 5}))
    play(t, ("reserve", "A", {"pen": 3, "mug": 1}), ("release", "A"))
    play(t, ("reserve", "A", {"mug": 1, "hat": 1}), ("reserve", "B", {"pen": 1, "cap": 1}))


def check_release_and_ship(t):
    for end in ("release", "ship"):
        play(
            t,
            ("reserve", "A", {"mug": 2, "pen": 1}),
            ("reserve", "B", {"mug": 1}),
            (end, "A"),
            ("reserve", "A", {"mug": 2}),
            ("release", "B"),
            (end, "A"),
        )


def check_errors(t):
    for items in ({}, {"mug": 0}, {"mug": 1, "pen": -1}, {"mug": 99, "pen": 0}, {"hat": 0}):
        play(t, ("reserve", "A", items), ("reserve", "A", {"mug": 1}))
    for again in ({"pen": 1}, {"mug": 99}):
        play(t, ("reserve", "A", {"mug": 1}), ("reserve", "A", again), ("release", "A"))
    for end in ("release", "ship"):
        play(
            t, (end, "A"), ("reserve", "A", {"mug": 1}), (end, "A"), ("release", "A"), ("ship", "A")
        )


def check_copies_its_arguments(t):
    # Beside the solution, where it and its caller really hold the same dicts.
    unchanged, available = t.evaluate(
        """
stock, items = {"mug": 5}, {"mug": 2}
ledger = solution["StockLedger"](stock)
ledger.reserve("A", items)
ledger.ship("A")
ledger.reserve("B", items)
unchanged = stock == {"mug": 5} and items == {"mug": 2}
stock["mug"], items["mug"] = 50, 20
before = ledger.available("mug")
ledger.release("B")
unchanged, [before, ledger.available("mug")]
"""
    )
    assert unchanged, "the caller's dicts were changed"
    assert available == [1, 3], "the ledger changed when the caller changed its own dicts"


def check_mixed_orders(t):
    for _ in range(3):
        steps = []
        for _ in range(25):
            method = t.random.choice(["reserve", "reserve", "release", "ship"])
            skus = t.random.sample(list(STOCK), t.random.randint(1, 3))
            items = [{sku: t.random.randint(1, 6) for sku in skus}] if method == "reserve" else []
            steps.append((method, t.random.choice("ABC"), *items))
        play(t, *steps, stock={sku: t.random.randint(5, 20) for sku in STOCK})
