BOXES = [
    ("letter", (250, 350, 25), 750),
    ("small", (350, 160, 450), 2000),
    ("tube", (100, 100, 900), 3000),
    ("medium", (460, 610, 460), 20000),
]


def size_class(sides, grams):
    if min(*sides, grams) <= 0:
        raise ValueError("sides and weight must be positive")
    sides = sorted(sides)
    for name, box, heaviest in BOXES:
        fits = all(side <= limit for side, limit in zip(sides, box, strict=True))
        if fits and grams <= heaviest:
            return name
    short, middle, longest = sides
    if longest <= 1500 and longest + 2 * (short + middle) <= 3000 and grams <= 30000:
        return "large"
    return None
