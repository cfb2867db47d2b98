ORDERS = ["WEB-2025-0000001", "WEB-2025-0000002", "WEB-2025-00000021", "T17", "T1"]

# The table is built beside the code that reads it.
RUN = """
def run(reconcile, lines, sealed, journal, withdrawn):
    import rowbank

    table = rowbank.Table(["order", "sku", "quantity"], sealed)
    for values in journal:
        table.add(*values)
    for number in withdrawn:
        table.withdraw(number)
    return reconcile(list(lines), table)
"""


def compare(t, lines, sealed, journal=(), withdrawn=()):
    here, data = {}, (lines, sealed, journal, withdrawn)
    exec(RUN, here)
    expected = here["run"](t.reference.reconcile, *data)
    actual = t.evaluate(f"{RUN}\nrun(solution['reconcile'], *{data!r})")
    assert actual == expected, (
        f"lines {lines}, sealed rows {sealed}, journal {journal}, withdrawn {withdrawn}: "
        f"expected {expected}, got {actual}"
    )


def rows(random, count, quantities=(-1, 1, 1, 2, 3)):
    skus = ["mug", "pen", "cap"]
    return [
        (random.choice(ORDERS), random.choice(skus), random.choice(quantities))
        for _ in range(count)
    ]


def check_differences(t):
    compare(t, [], [("T1", "mug", 1)])
    compare(t, [("T1", "mug", 2)], [])
    compare(t, [("T1", "mug", 1)] * 2, [("T1", "mug", 2), ("T1", "pen", 1), ("T1", "pen", -1)])
    for _ in range(8):
        compare(t, rows(t.random, 7, (1, 2)), rows(t.random, 14))


def check_withdrawn_rows(t):
    compare(t, [("T1", "mug", 2)], [("T1", "mug", 2)] * 2 + [("T1", "pen", 1)], withdrawn=[0, 2])
    for _ in range(5):
        withdrawn = t.random.sample(range(14), 5)
        compare(t, rows(t.random, 7, (1, 2)), rows(t.random, 14), withdrawn=withdrawn)


def check_journal(t):
    compare(t, [("T1", "mug", 2)], [("T1", "mug", 1)], [("T1", "mug", 1), ("T1", "pen", 4)])
    for _ in range(5):
        compare(t, rows(t.random, 7, (1, 2)), rows(t.random, 8), rows(t.random, 6))


def a_standing_order(n, random):
    """The references are short, so an index of any usual width tells them apart."""
    import rowbank

    lines = [("B1" if i % 2 else f"T{i}", f"sku{i}", 2) for i in range(n)]
    sent = [(order, sku, 1 if random.random() < 0.05 else 2) for order, sku, _ in lines]
    return lines, rowbank.Table(["order", "sku", "quantity"], sent)


def web_orders(n, random):
    import rowbank

    lines = [(f"WEB-2025-{i // 2:07}", f"sku{i % 997}", 2) for i in range(n)]
    sent = [(order, sku, 1 if random.random() < 0.05 else 2) for order, sku, _ in lines]
    return lines, rowbank.Table(["order", "sku", "quantity"], sent)


def check_speed(t):
    t.scales(a_standing_order)


def check_bucket_width(t):
    t.scales(web_orders)
