from itertools import permutations

FULLEST = [
    ((250, 350, 25), 750),
    ((350, 160, 450), 2000),
    ((100, 100, 900), 3000),
    ((460, 610, 460), 20000),
    ((1500, 400, 350), 30000),
]


def check_orientation(t):
    for box, grams in FULLEST:
        for sides in permutations(box):
            t.same(sides, grams)


def check_limits(t):
    for box, grams in FULLEST:
        t.same(box, grams + 1)
        for index in range(3):
            t.same(tuple(side + 0.5 * (at == index) for at, side in enumerate(box)), grams)
    for sides in [(10, 1501, 10), (600, 600, 600), (600, 601, 600), (500, 1000, 500)]:
        t.same(sides, 100)


def check_first_that_fits(t):
    for grams in (1, 751, 2001, 3001, 20001, 30001):
        t.same((20, 90, 300), grams)
    for _ in range(40):
        sides = tuple(t.random.randint(1, t.random.choice([30, 120, 480, 1200])) for _ in range(3))
        t.same(sides, t.random.randint(1, t.random.choice([800, 3200, 32000])))


def check_errors(t):
    for sides, grams in [((0, 9, 9), 5), ((9, 9, -1), 5), ((9, 9, 9), 0), ((5000, 0, 9), 99000)]:
        t.same(sides, grams)
