FILLER = ["open", "the", "menu", "and", "choose", "your", "team", "then", "save", "it"]


def article(t, length, placed):
    """Filler words, with the given words at the given positions."""
    return " ".join(placed.get(index) or t.random.choice(FILLER) for index in range(length))


def check_highlighting(t):
    t.same("Refund (REFUND), refund!", "reFund", 3)
    t.same("Change  your\nbilling\taddress now", "address billing", 20)
    t.same("Error 404 means gone", "404 404 missing", 4)
    t.same("Choose plan B today", "plan b", 6)
    t.same("Refund", "refund", 1)
    for _ in range(4):
        size = t.random.randint(1, 8)
        t.same(article(t, 9, {0: "Refund"}), "refund", size)
        t.same(article(t, 9, {8: "refund."}), "refund", size)


def check_window(t):
    for position in (1, 7, 13):
        for size in (4, 5):
            t.same(article(t, 15, {position: "refund"}), "refund", size)
    placed = {2: "refund", 4: "billing", 12: "refund", 13: "refund", 15: "refund"}
    t.same(article(t, 20, placed), "refund billing", 5)
    for _ in range(8):
        placed = {n: t.random.choice(["refund", "Billing"]) for n in t.random.sample(range(24), 4)}
        t.same(article(t, 24, placed), "billing refund", t.random.randint(3, 8))


def check_part_words(t):
    """The whole text is shown, and it always has one whole-word match."""
    t.same("Print from any printer, or reprint later", "print", 20)
    t.same("Ports, exports and one port", "port", 20)
    for _ in range(4):
        words = ["load", *t.random.sample(["loading", "Upload", "downloads.", "Loads", "lead"], 3)]
        t.random.shuffle(words)
        t.same(" ".join(words), "load", 20)


def check_no_match(t):
    t.same("Open the menu", "refund", 3)
    for _ in range(4):
        t.same(article(t, 10, {}), "refund billing", t.random.randint(1, 12))


def check_escaping(t):
    t.same("Terms & conditions for a refund", "refund", 20)
    t.same("Choose Settings > Billing if the total < 5", "billing", 20)
    t.same("Plug the amp & speaker in", "amp", 20)
    t.same("Type <name> to get a refund", "refund", 20)
