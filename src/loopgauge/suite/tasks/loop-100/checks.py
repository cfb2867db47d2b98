def normalize(result):
    return list(result) if isinstance(result, tuple) else result


def check_doubling(t):
    t.same(1, 10**6, 1, 5000)
    t.same(250, 10**6, 30, 3900)


def check_cap(t):
    t.same(500, 200, 10, 1060)
    t.same(200, 200, 10, 1060)
    t.same(3, 20, 5, 200)
    t.same(1, 2, 1, 4000)


def check_deadline(t):
    for deadline in range(1, 50):
        t.same(4, 100, 5, deadline)
    for _ in range(30):
        t.same(*(t.random.randint(1, most) for most in (300, 900, 200, 6000)))


def check_errors(t):
    for index in range(4):
        for bad in (0, -5):
            arguments = [10, 100, 5, 500]
            arguments[index] = bad
            t.same(*arguments)
