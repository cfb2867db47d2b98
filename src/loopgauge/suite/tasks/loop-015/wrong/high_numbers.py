ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
BASE = len(ALPHABET)
WIDTH = 5


def _check(values):
    return sum(position * value for position, value in enumerate(values, 1)) % BASE


def encode(number):
    if not 1 <= number <= 99_999_999:
        raise ValueError("not an order number")
    values = [number // BASE**power % BASE for power in reversed(range(WIDTH))]
    return "".join(ALPHABET[value] for value in [*values, _check(values)])


def decode(code):
    if len(code) != WIDTH + 1:
        raise ValueError("wrong length")
    *values, check = [ALPHABET.index(char) for char in code.upper()]
    if check != _check(values):
        raise ValueError("wrong check character")
    number = 0
    for value in values:
        number = number * BASE + value
    return number
