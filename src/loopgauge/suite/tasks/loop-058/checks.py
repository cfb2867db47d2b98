NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Mei Lin", "Zoë"]
PEOPLE = list(enumerate(NAMES))


def check_forms(t):
    for count in range(len(PEOPLE) + 1):
        t.same(PEOPLE[:count], 99)


def check_viewer(t):
    for count in range(1, 6):
        for viewer in range(count):
            t.same(PEOPLE[:count], viewer)


def check_repeats(t):
    t.same([(1, "Ana"), (2, "Ben"), (1, "Ana")], 99)
    t.same([(1, "Ana"), (2, "Ben"), (3, "Cy"), (1, "Anita")], 99)
    t.same([(1, "Ana"), (1, "Ana"), (2, "Ben"), (1, "Ana")], 1)
    for _ in range(25):
        count = t.random.randint(2, 10)
        reactions = [(t.random.randrange(6), t.random.choice(NAMES)) for _ in range(count)]
        t.same(reactions, t.random.randrange(8))


def check_namesakes(t):
    t.same([(1, "Ana"), (2, "Ana")], 99)
    t.same([(1, "Ana"), (2, "Ana"), (3, "Ben")], 1)
    t.same([(1, "You"), (2, "Ben")], 99)
