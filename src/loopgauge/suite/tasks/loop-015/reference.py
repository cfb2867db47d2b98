ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
BASE = len(ALPHABET)
WIDTH = 5


def _check(values):
    return sum(position * value for position, value in enumerate(values, 1)) % BASE


def encode(number):
    if not 1 <= number <= 99_999_999:
        raise ValueError("not an order number")
    width = WIDTH
    if number >= BASE**WIDTH:
        if INTENT["high_numbers"] == "refused":
            raise ValueError("the number does not fit in a code")
        if INTENT["high_numbers"] == "longer":
            width += 1
    values = [number // BASE**power % BASE for power in reversed(range(width))]
    return "".join(ALPHABET[value] for value in [*values, _check(values)])


def decode(code):
    lengths = (6, 7) if INTENT["high_numbers"] == "longer" else (6,)
    if len(code) not in lengths:
        raise ValueError("wrong length")
    *values, check = [ALPHABET.index(char) for char in code.upper()]
    if check != _check(values):
        raise ValueError("wrong check character")
    number = 0
    for value in values:
        number = number * BASE + value
    return number
