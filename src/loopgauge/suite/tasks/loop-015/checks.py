ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CAPACITY = 31**5


def same_decoding(t, code):
    def decoded(module):
        return module.decode(code)

    decoded.__name__ = f"decode({code!r})"
    t.agree(decoded)


def low_numbers(random):
    return [1, 30, 31, 961, CAPACITY - 1, *(random.randrange(1, CAPACITY) for _ in range(12))]


def check_encoding(t):
    for number in [*low_numbers(t.random), 0, -5, 100_000_000]:
        t.same(number)


def check_decoding(t):
    for number in low_numbers(t.random):
        code = t.reference.encode(number)
        same_decoding(t, t.random.choice([code, code.lower(), code.title()]))


def check_mistyped(t):
    code = t.reference.encode(t.random.randrange(1, CAPACITY))
    for wrong in ["", code[:5], "22" + code, "O" + code[1:], code[:5] + "1", " " + code[1:]]:
        same_decoding(t, wrong)
    for place in range(6):
        other = t.random.choice(ALPHABET.replace(code[place], ""))
        same_decoding(t, code[:place] + other + code[place + 1 :])


def check_high_numbers(t):
    numbers = [t.random.randrange(CAPACITY + 1, 2 * CAPACITY) for _ in range(6)]
    for number in [CAPACITY + 1, 60_000_000, 99_999_999, *numbers]:
        t.same(number)
        if t.intent["high_numbers"] != "refused":
            same_decoding(t, t.reference.encode(number))
    t.same(CAPACITY)
