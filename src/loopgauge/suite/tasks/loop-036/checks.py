def percent(size, code="SPRING"):
    return {"code": code, "percent_off": size}


def fixed(cents, code="WELCOME"):
    return {"code": code, "cents_off": cents}


def costing(cents):
    return [{"price": cents, "quantity": 1}]


def basket(t):
    """Round prices, so that two percentages in steps of ten leave whole cents."""
    return [
        {"price": 1000 * t.random.randint(5, 30), "quantity": t.random.randint(1, 4)}
        for _ in range(t.random.randint(1, 4))
    ]


def check_one_coupon(t):
    t.same([], [])
    t.same(costing(199) * 2, [])
    t.same(costing(800), [percent(100)])
    t.same(costing(800), [fixed(800)])
    for _ in range(6):
        t.same(basket(t), [percent(t.random.choice([25, 50, 75]))])
        t.same(basket(t), [fixed(t.random.randint(1, 4000))])
    total = t.solution.order_total(costing(800), [percent(25)])
    assert isinstance(total, int), "the total must be of type int"


def check_stacking(t):
    t.same(costing(10_000), [fixed(2000), percent(25)])
    t.same(costing(10_000), [percent(25), fixed(2000)])
    t.same(costing(10_000), [percent(25), percent(50, "STAFF")])
    t.same(costing(10_000), [fixed(300), fixed(700, "SORRY")])
    for _ in range(10):
        coupons = [
            percent(t.random.choice([10, 20, 30])),
            percent(t.random.choice([10, 20, 40]), "STAFF"),
            fixed(100 * t.random.randint(1, 9)),
        ]
        t.random.shuffle(coupons)
        t.same(basket(t), coupons)


def check_part_cents(t):
    t.same(costing(999), [percent(15)])
    t.same(costing(1001), [percent(25)])
    t.same(costing(1001), [percent(50)])
    t.same(costing(1003), [percent(50)])
    t.same([{"price": 333, "quantity": 3}, *costing(127)], [percent(10)])
    for _ in range(12):
        t.same(costing(t.random.randint(100, 20_000)), [percent(t.random.randint(1, 60))])


def check_excess_discount(t):
    t.same(costing(300), [fixed(500)])
    t.same(costing(499), [fixed(500)])
    t.same(costing(700), [fixed(500), fixed(400, "SORRY")])
    for _ in range(5):
        price = t.random.randint(1, 3000)
        t.same(costing(price), [fixed(price + t.random.randint(1, 3000))])


def check_repeated_code(t):
    t.same(costing(5000), [fixed(500), fixed(500)])
    t.same(costing(5000), [fixed(500), fixed(500, "SORRY"), fixed(500)])
    for _ in range(5):
        coupons = [fixed(t.random.randint(1, 600), code) for code in ("APP", "GIFT", "SORRY")]
        t.same(basket(t), t.random.choices(coupons, k=4))
