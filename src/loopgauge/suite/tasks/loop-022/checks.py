WORDS = ["mug", "lamp", "desk", "rug", "sofa", "chair", "vase", "shelf"]


def without_ties(t, queries):
    """Each count is another power of two, so different groups of queries never tie."""
    log = [query for place, query in enumerate(queries) for _ in range(2**place)]
    t.random.shuffle(log)
    return log


def check_most_frequent_first(t):
    t.same([], 3)
    t.same(["mug"], 1)
    for _ in range(10):
        t.same(without_ties(t, t.random.sample(WORDS, 4)), t.random.randint(1, 6))


def check_ties(t):
    t.same(["mug", "desk", "rug"], 3)
    t.same(["mug", "desk", "rug"], 1)
    t.same(["sofa", "lamp", "vase", "vase", "lamp", "sofa", "vase"], 2)
    for _ in range(15):
        t.same(t.random.choices(WORDS, k=14), t.random.randint(1, 8))


def check_letter_case(t):
    t.same(["iPhone"], 1)
    t.same(["Mug", "mug", "Mug"], 2)
    for _ in range(5):
        one, other = t.random.sample(WORDS, 2)
        t.same(without_ties(t, [one, other.upper(), one.title(), other]), 3)


def check_punctuation(t):
    t.same(["sale!", "sale", "sale!"], 2)
    t.same(["c++", "t-shirt", "t-shirt"], 2)
    for _ in range(5):
        one, other = t.random.sample(WORDS, 2)
        t.same(without_ties(t, [f"{one}?", f'"{other}"', one, f"#{other}"]), 4)


def check_term_unit(t):
    t.same(["desk lamp", "lamp", "lamp"], 3)
    for _ in range(5):
        a, b, c = t.random.sample(WORDS, 3)
        t.same(without_ties(t, [f"{a} {b}", c, f"{b} {c}", f"{c} {a} {b}"]), 4)
