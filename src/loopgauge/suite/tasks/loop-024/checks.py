from itertools import accumulate


def temperature(t):
    return t.random.randint(-20, 140) / 4


def unbroken(t, start=0):
    return [(minute, temperature(t)) for minute in range(start, start + t.random.randint(1, 6))]


def check_regular_series(t):
    t.same([(0, 17.125)])
    t.same([(0, 1.5), (1, 0.0), (2, -1.5)])
    t.same([(0, 19.0), (200, 19.0), (201, 18.0)])
    for _ in range(5):
        t.same(unbroken(t))


def check_fill_method(t):
    t.same([(0, 10.0), (3, 11.0)])
    t.same([(0, 4.0), (2, 0.0), (6, -2.0)])
    for _ in range(8):
        minutes = accumulate(t.random.choices([1, 2, 3, 7], k=5), initial=0)
        t.same([(minute, temperature(t)) for minute in minutes])


def check_leading_gap(t):
    t.same([(1, 16.5)])
    t.same([(3, 0.0), (4, 2.0)])
    for _ in range(5):
        t.same(unbroken(t, start=t.random.randint(1, 9)))


def check_same_minute(t):
    t.same([(0, 20.0), (0, 21.0)])
    t.same([(0, 18.0), (1, 22.0), (1, 19.0), (2, 20.0)])
    for _ in range(8):
        samples = unbroken(t)
        again = [(minute, temperature(t)) for minute, _ in samples if t.random.random() < 0.5]
        t.same(sorted(samples + again, key=lambda sample: sample[0]))
