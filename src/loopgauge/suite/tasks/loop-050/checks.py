def check_grouping(t):
    for number in ["123456789012", "12-3456-7890123-00", " 1234  5678/9.0 ", "--98765432a-B--"]:
        t.same(number)
    for _ in range(30):
        symbols = t.random.choices("0123456789ABxy", k=t.random.randint(1, 24))
        t.same("".join(char + t.random.choice(["", "", "", *" -./"]) for char in symbols))


def check_short_numbers(t):
    for length in range(1, 10):
        t.same("123456789"[:length])
        t.same("-".join("123456789"[:length]))


def check_country(t):
    for start in ["NO", "no", " N-O", "N9", "9N", "93"]:
        for rest in ["12 3456 7890 12", "12 3456 7890 123", "AB 3456 7890 1234 56"]:
            t.same(start + rest)


def check_errors(t):
    for number in ["", " - ", "1234_5678", "****1234", "12345678\n", "1234\t5678", "é1234567"]:
        t.same(number)
    t.same("１２３４５６７８")
