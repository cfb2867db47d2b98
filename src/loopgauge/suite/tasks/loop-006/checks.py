NAMES = ["Ann", "Bob", "Cy", "Dee", "Eli", "Fay", "Gus", "小林"]
EVEN = 840  # divides among any number of people up to eight


def group(t):
    people = t.random.sample(NAMES, t.random.randint(2, 6))
    return t.random.choice(people), people


def check_even_split(t):
    t.same(500, "Ann", ["Ann"])
    t.same(3, "Bob", ["Cy", "Bob", "Ann"])
    for _ in range(10):
        t.same(EVEN * t.random.randint(1, 500), *group(t))
    owed = t.solution.split_expense(900, "Ann", ["Ann", "Bob"])
    assert isinstance(owed["Bob"], int), "amounts must be of type int"


def check_leftover_cents(t):
    t.same(1000, "Cy", ["Ann", "Bob", "Cy"])
    t.same(1001, "Ann", ["Ann", "Cy", "Bob"])
    t.same(1003, "Bob", ["Eli", "Bob", "Dee", "Ann", "Cy"])
    t.same(1, "Cy", ["Bob", "Ann", "Cy"])
    for _ in range(15):
        t.same(t.random.randint(1, 50_000), *group(t))


def check_repeated_names(t):
    t.same(1200, "Ann", ["Ann", "Bob", "Bob"])
    t.same(1200, "Ann", ["Ann", "Bob", "Ann", "Cy"])
    for _ in range(10):
        payer, people = group(t)
        people += t.random.choices(people, k=2)
        t.random.shuffle(people)
        t.same(EVEN * t.random.randint(1, 500), payer, people)


def check_negative_total(t):
    t.same(-900, "Ann", ["Ann", "Bob", "Cy"])
    t.same(0, "Ann", ["Ann", "Bob"])
    for _ in range(5):
        t.same(-EVEN * t.random.randint(1, 500), *group(t))


def check_unlisted_payer(t):
    t.same(1200, "Ann", ["Bob", "Cy"])
    t.same(500, "Ann", ["Bob"])
    for _ in range(10):
        t.same(EVEN * t.random.randint(1, 500), "Zoe", group(t)[1])
