DEPARTMENTS = ["bakery", "deli", "hot food", "produce", "wine"]
POINT, COMMA = "TILLROLL 20", "TILLROLL 21"


def normalize(result):
    """A department whose total is zero may be left out."""
    if isinstance(result, dict) and all(isinstance(cents, int) for cents in result.values()):
        return {name: cents for name, cents in result.items() if cents}
    return None


def export(*lines, header=POINT):
    return "\n".join([header, *lines, ""])


def printed(cents):
    return f"{abs(cents) // 100:,}.{abs(cents) % 100:02}{'-' if cents < 0 else ''}"


def sales(random, spell=str):
    return [
        f"S{number}|{spell(random.choice(DEPARTMENTS))}|{printed(random.randint(-30000, 200000))}"
        for number in range(101, 116)
    ]


def check_totals(t):
    t.same(export())
    t.same(export("S1|deli|0.29", "S2|deli|0.29", "S3|wine|19.99"))
    t.same(export("S1|deli|4.00", "S2|deli|4.00-", "S3|wine|1,012.05-"))
    for _ in range(8):
        t.same(export(*sales(t.random)))


def check_spelling(t):
    def spell(name):
        cased = t.random.choice([name, name.upper(), name.title()])
        return " " * t.random.randrange(3) + cased + " " * t.random.randrange(3)

    t.same(export("S1|WINE|9.00"))
    t.same(export("S1|deli |1.00", "S2| deli|2.00"))
    for _ in range(8):
        t.same(export(*sales(t.random, spell)))


def check_subtotals(t):
    t.same(export("S1|wine|9.00", "T2|wine|9.00"))
    t.same(export("S1|wine|9.00", "S2|deli|2.00-", "T3|deli|2.00-", "T4|wine|9.00", "S5|wine|9.00"))
    for _ in range(8):
        lines, running = [], dict.fromkeys(DEPARTMENTS, 0)
        for number in range(1, 24, 2):
            name, cents = t.random.choice(DEPARTMENTS), t.random.randint(1, 9000)
            running[name] += cents
            lines.append(f"S{number}|{name}|{printed(cents)}")
            if t.random.random() < 0.4:
                lines.append(f"T{number + 1}|{name}|{printed(running[name])}")
        t.same(export(*lines))


def check_voids(t):
    t.same(export("S1|deli|5.00", "S2|wine|8.00", "X3||1"))
    t.same(export("S1|deli|5.00", "S2|deli|5.00", "X3||1", "X4||1", "S5|deli|0.40"))
    t.same(export("S7|deli|5.00", "S8|deli|2.00-", "X9||8"))
    for _ in range(8):
        voids = [f"X{number}||{t.random.randrange(101, 116)}" for number in range(116, 121)]
        t.same(export(*sales(t.random), *voids))


def check_decimal_mark(t):
    swap = str.maketrans(".,", ",.")
    t.same(export("S1|deli|4,50", header=COMMA))
    t.same(export("S1|wine|1.204,05", "S2|wine|0,99-", header=COMMA))
    for _ in range(8):
        t.same(export(*(line.translate(swap) for line in sales(t.random)), header=COMMA))
