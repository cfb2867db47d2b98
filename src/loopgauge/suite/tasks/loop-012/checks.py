LIMITS = {"acme": 10, "big": 10**6, "shut": 0}


def run(module, steps, window):
    quota = module.ApiQuota(dict(LIMITS), 3, window)
    for method, *arguments in steps:
        result = getattr(quota, method)(*arguments)
        yield None if method == "set_limit" else result


def play(t, *steps, window=60):
    results = zip(run(t.reference, steps, window), run(t.solution, steps, window), strict=True)
    for number, (expected, actual) in enumerate(results, 1):
        assert actual == expected, (
            f"ApiQuota({LIMITS}, 3, {window}), {steps[:number]}: expected {expected}, got {actual}"
        )


def check_limits(t):
    """Bursts start on a round time and far apart, and use up the quota exactly."""
    steps = [("used", "acme", 0), ("allow", "shut", 1, 0)]
    for start in (0, 600, 6000):
        part = t.random.randint(1, 9)
        steps += [("allow", "acme", part, start), ("allow", "acme", 10 - part, start + 1)]
        steps += [("used", "acme", start + 2), ("allow", "acme", 1, start + 2)]
        steps += [("allow", name, 1, start + 3) for name in ("new", "other") * 4]
    play(t, *steps)


def check_window_kind(t):
    first = [("used", "big", 5), ("allow", "big", 1, 30), ("allow", "big", 2, 50)]
    play(t, *first, *(("used", "big", now) for now in (59, 60, 89, 90, 109, 110)))
    for now in (59, 60, 89, 90):
        play(t, ("allow", "acme", 10, 30), ("allow", "acme", 1, now))
    for window in (10, 25):
        steps, now = [], t.random.randrange(10**6)
        for _ in range(15):
            now += t.random.choice([0, 1, 4, 5, 10, 30])
            steps += [("used", "big", now), ("allow", "big", t.random.randint(1, 9), now)]
        play(t, *steps, window=window)


def check_refused_requests(t):
    refused = [("allow", "acme", t.random.randint(1, 8), now) for now in (1, 2)]
    play(t, ("allow", "acme", 10, 0), *refused, ("used", "acme", 3), ("used", "acme", 600))
    play(t, ("allow", "shut", 4, 0), ("used", "shut", 0))


def check_overshoot(t):
    play(t, ("allow", "acme", 9, 0), ("allow", "acme", 2, 1))
    play(t, ("allow", "acme", t.random.randint(3, 9), 0), ("allow", "acme", 8, 1))
    play(t, ("allow", "new", 50, 0))
    if t.intent["overshoot"] == "let_through":
        play(t, ("allow", "acme", 14, 0), ("used", "acme", 1), ("allow", "acme", 1, 2))


def check_plan_change(t):
    raised = [("allow", "acme", 10, 0), ("set_limit", "acme", 15, 1), ("used", "acme", 2)]
    play(t, *raised, ("allow", "acme", 5, 3), ("allow", "acme", 1, 4))
    cut = [("allow", "acme", 4, 0), ("set_limit", "acme", 4, 1), ("used", "acme", 2)]
    play(t, *cut, ("allow", "acme", 1, 3), ("allow", "acme", 4, 600), ("allow", "acme", 1, 601))
    for now in (69, 70):
        play(t, ("set_limit", "acme", 0, 10), ("allow", "acme", 1, now))
    play(t, ("set_limit", "new", 7, 0), ("allow", "new", 7, 1), ("allow", "new", 1, 2))
