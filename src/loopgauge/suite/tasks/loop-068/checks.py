def some_scores(t):
    return t.random.choices(range(101), k=t.random.randint(1, 8))


def check_mean(t):
    t.same([0])
    t.same([0, 50, 50])
    for _ in range(10):
        t.same(some_scores(t))
    assert isinstance(t.solution.quiz_average([4, 6]), float), "the average must be a float"


def check_missed_quizzes(t):
    t.same([80, None, 100])
    t.same([None, 0, 30, None])
    for _ in range(10):
        scores = some_scores(t) + [None] * t.random.randint(1, 3)
        t.random.shuffle(scores)
        t.same(scores)


def check_no_quizzes(t):
    t.same([])
