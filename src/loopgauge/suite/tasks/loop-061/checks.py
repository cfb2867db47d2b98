REPS = ["Ann", "Bob", "Cy", "Dee", "Eli", "Fay"]


def normalize(result):
    """Reps who share a rank may come in any order."""
    if not isinstance(result, list):
        return None
    return [row[0] for row in result], sorted((list(row) for row in result), key=repr)


def rows(*pairs):
    return [
        {"order_id": f"S-{number}", "rep": rep, "amount": amount}
        for number, (rep, amount) in enumerate(pairs, 1)
    ]


def untied(t):
    """Distinct powers of two: no two reps can tie, whichever rows are negated or left out."""
    return rows(*((t.random.choice(REPS), 25 * 2**n) for n in t.random.sample(range(14), 10)))


def check_ranks_by_total(t):
    t.same([])
    t.same(rows(("Ann", 1)))
    t.same(rows(("Ann", 300), ("Bob", 500), ("Ann", 300), ("Cy", 40)))
    t.same(rows(*((f"Rep {n}", 100 + n) for n in range(25))))
    for _ in range(8):
        t.same(untied(t))


def check_equal_totals(t):
    t.same(rows(("Bob", 500), ("Ann", 500), ("Cy", 300)))
    t.same(rows(("Eli", 900), ("Dee", 200), ("Cy", 400), ("Dee", 200), ("Bob", 400), ("Ann", 1)))
    t.same(rows(("Cy", 70), ("Ann", 70), ("Bob", 70)))
    for _ in range(8):
        t.same(rows(*((rep, 100 * t.random.randint(1, 3)) for rep in t.random.sample(REPS, 6))))


def check_refunds(t):
    t.same(rows(("Ann", 900), ("Bob", 800), ("Ann", -200)))
    t.same(rows(("Ann", -300), ("Bob", 100)))
    t.same(rows(("Ann", 400), ("Ann", -400), ("Bob", 100)))
    t.same(rows(("Ann", 0), ("Bob", 100)))
    for _ in range(6):
        sales = untied(t)
        for sale in t.random.sample(sales, 3):
            sale["amount"] *= -1
        t.same(sales)


def check_repeated_orders(t):
    first, other = rows(("Ann", 500), ("Bob", 700))
    t.same([first, other, dict(first)])
    t.same([first, other, first | {"amount": 900}])
    t.same([first, other, first | {"rep": "Cy", "amount": 600}])
    for _ in range(6):
        t.same([sale | {"order_id": f"S-{t.random.randint(1, 6)}"} for sale in untied(t)])


def check_no_rep(t):
    t.same(rows(("Ann", 500), (None, 400), ("Bob", 900), (None, 300)))
    t.same(rows((None, 100)))
    for _ in range(6):
        sales = untied(t)
        for sale in t.random.sample(sales, 3):
            sale["rep"] = None
        t.same(sales)
