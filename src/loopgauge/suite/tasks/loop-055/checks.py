def normalize(result):
    """A pair may be a list or a tuple."""
    return {card: tuple(pair) for card, pair in result.items()}


def check_window(t):
    t.same([], 60, 100)
    t.same([("A", 0, 100), ("B", 0, 101)], 1, 100)
    t.same([("A", 60, 60), ("A", 0, 60), ("B", 59, 60), ("B", 0, 60)], 60, 100)
    t.same([("A", 900, 5000), ("A", 3, 70), ("A", 4, 70)], 60, 100)
    for _ in range(10):
        times = t.random.sample(range(60), 24)
        t.same([(t.random.choice("ABC"), at, t.random.randint(1, 60)) for at in times], 10, 100)


def check_same_second(t):
    t.same([("A", 5, 120), ("A", 5, 120), ("A", 5, 120)], 10, 100)
    t.same([("A", 0, 40), ("A", 0, 40), ("A", 10, 70), ("A", 11, 35), ("A", 11, 50)], 10, 100)
    for _ in range(8):
        times = t.random.choices(range(7), k=20)
        t.same([(t.random.choice("AB"), at, t.random.randint(1, 50)) for at in times], 2, 100)


def check_refunds(t):
    t.same([("A", 1, 80), ("A", 2, -50), ("A", 3, 40), ("B", 1, -500)], 10, 100)
    t.same([("A", 1, 150), ("A", 1, -60), ("B", 1, 150), ("B", 2, -150)], 10, 100)
    t.same([("A", 0, -90), ("A", 5, 150), ("A", 12, -1), ("A", 14, 2)], 10, 100)
    for _ in range(10):
        amounts = t.random.choices([-70, -25, 15, 40, 55, 90], k=24)
        t.same([(t.random.choice("AB"), t.random.randrange(40), c) for c in amounts], 8, 100)


def a_fuel_card(n, random):
    """The busy card stays under the limit until its very last purchase."""
    rows = [("fuel", 3 * i, random.randint(1, 200)) for i in range(n)]
    rows += [(f"c{i}", i, random.randint(1, 210 * n)) for i in range(n // 8)]
    rows.append(("fuel", 3 * n, 200 * n))
    return rows[::-1], 3 * n // 2, 200 * n


def check_speed(t):
    t.scales(a_fuel_card)
