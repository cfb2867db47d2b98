def order(**quantities):
    return [{"sku": sku, "quantity": quantity} for sku, quantity in quantities.items()]


def depot(km, **stock):
    return {"name": f"W{km}", "km": km, "stock": stock}


def compare(t, lines, *warehouses):
    t.same(lines, t.random.sample(warehouses, len(warehouses)))


def check_nearest_stock(t):
    compare(t, [], depot(10, MUG=1))
    compare(t, order(MUG=2), depot(5, MUG=0), depot(90, MUG=2), depot(100, MUG=9), depot(7))
    compare(t, order(MUG=9), depot(5, MUG=4), depot(60, MUG=3), depot(400, MUG=2))
    for _ in range(6):
        kms = t.random.sample(range(5, 500), 4)
        depots = [depot(km, **{sku: 6}) for km, sku in zip(kms, ["MUG", "PEN"] * 2, strict=True)]
        compare(t, order(MUG=t.random.randint(1, 6), PEN=t.random.randint(1, 6)), *depots)


def check_one_parcel(t):
    """A warehouse has all of a line or none of it, so no line is split."""
    near = depot(10, MUG=5), depot(30, PEN=5)
    for km in (80, 200, 201, t.random.randint(250, 800)):
        compare(t, order(MUG=2, PEN=3), *near, depot(km, MUG=2, PEN=3), depot(900, MUG=9, PEN=9))
    compare(t, order(MUG=2, PEN=3, CAP=1), *near, depot(50, MUG=5, PEN=5), depot(70, CAP=1))


def check_split_line(t):
    """Caps are kept apart, so no warehouse can fill the entire order."""
    caps = depot(150, CAP=1)
    compare(t, order(MUG=5, CAP=1), depot(10, MUG=3), depot(60, MUG=5), depot(90, MUG=20), caps)
    compare(t, order(MUG=8, CAP=1), depot(10, MUG=2), depot(60, MUG=4), depot(90, MUG=6), caps)
    for _ in range(10):
        depots = [depot(km, MUG=t.random.randint(3, 8)) for km in (20, 45, 120, 310)]
        compare(t, order(MUG=t.random.randint(4, 12), CAP=1), *depots, caps)


def check_shortage(t):
    compare(t, order(MUG=5), depot(10, MUG=4))
    compare(t, order(PEN=1, LAMP=1), depot(10, PEN=4))
    for _ in range(4):
        lines = order(PEN=2, MUG=t.random.randint(7, 12), CAP=1)
        compare(t, lines, depot(10, MUG=t.random.randint(1, 3), PEN=2), depot(60, MUG=3, CAP=4))


def check_stock_records(t):
    def stock_after(module, lines):
        warehouses = [depot(10, MUG=5, CAP=2), depot(60, PEN=3)]
        try:
            module.allocate(lines, warehouses)
        except ValueError:
            return None, warehouses
        return "allocated", warehouses

    for lines in (order(MUG=2, PEN=3), order(MUG=t.random.randint(1, 5))):
        _, expected = stock_after(t.reference, lines)
        outcome, actual = stock_after(t.solution, lines)
        stocks = [{w["name"]: w["stock"] for w in found} for found in (actual, expected)]
        assert outcome and stocks[0] == stocks[1], f"{lines} leaves {stocks[0]}, not {stocks[1]}"

    outcome, actual = stock_after(t.solution, order(MUG=2, PEN=9))
    left = {warehouse["name"]: warehouse["stock"] for warehouse in actual}
    assert outcome or left == {"W10": {"MUG": 5, "CAP": 2}, "W60": {"PEN": 3}}, (
        f"a rejected order changed the stock to {left}"
    )
    assert t.solution.allocate(order(MUG=1), [depot(10, MUG=1)]), "nothing was allocated"
