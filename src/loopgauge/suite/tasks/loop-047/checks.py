FOREVER = 10**6


def run(module, steps, settings):
    """A report names a job, for its latest token, or (job, n), for the token of its nth lease."""
    queue, tokens = module.JobQueue(*settings), {}
    for method, *arguments in steps:
        if method in ("heartbeat", "finish", "fail"):
            job, number = arguments[0] if isinstance(arguments[0], tuple) else (arguments[0], 0)
            arguments[0] = tokens[job][number - 1] if job in tokens else "no such token"
        try:
            result = getattr(queue, method)(*arguments)
        except KeyError:
            yield "raises KeyError"
        except ValueError:
            yield "raises ValueError"
        else:
            if method == "take" and result is not None:
                result, token = result
                tokens.setdefault(result, []).append(token)
            yield None if method in ("put", "revive") else result


def play(t, *steps, lease=FOREVER, attempts=9, backoff=10):
    settings = lease, attempts, backoff
    results = zip(run(t.reference, steps, settings), run(t.solution, steps, settings), strict=True)
    for number, (expected, actual) in enumerate(results, 1):
        assert actual == expected, (
            f"JobQueue{settings}, {steps[:number]}: expected {expected!r}, got {actual!r}"
        )


def started(job="a", now=0):
    return ("put", job, 1, now), ("take", now)


def check_priorities_and_delays(t):
    puts = [("put", "a", 1, 0), ("put", "b", 9, 0, 20), ("put", "c", -2, 0), ("put", "d", 4, 0)]
    play(t, ("take", 0), *puts, ("status", "b", 0), *(("take", n) for n in (1, 19, 20, 20, 21)))
    play(t, *started(), ("put", "a", 2, 1), ("finish", "a", 2), ("put", "a", 2, 3), ("take", 3))
    play(t, ("status", "a", 0), ("finish", "a", 0), ("fail", "a", 0), ("heartbeat", "a", 0))


def check_spent_tokens(t):
    for end in ("finish", "fail"):
        again = [(report, ("a", 1), 50) for report in ("fail", "heartbeat", "finish")]
        play(t, *started(), (end, "a", 1), (end, "a", 2), ("take", 50), *again, ("status", "a", 50))
    play(t, *started(), ("finish", "a", 29), ("take", 500), ("status", "a", 500), lease=30)


def check_death_and_revival(t):
    steps = [("put", "a", 1, 0), ("revive", "a", 0)]
    for start in (0, 1000):
        for now in (start, start + 200, start + 400):
            steps += [("take", now), ("fail", "a", now), ("status", "a", now)]
        steps += [("take", start + 900), ("revive", "a", start + 1000)]
    play(t, *steps, attempts=3)
    play(t, *steps, attempts=1)


def check_mixed_work(t):
    """Priorities differ, no lease runs out, and no job waits for more than one retry."""
    for _ in range(2):
        priorities = t.random.sample(range(-5, 20), 4)
        steps = [
            ("put", job, priority, 0, t.random.choice([0, 0, 12]))
            for job, priority in zip("abcd", priorities, strict=True)
        ]
        for now in range(0, 60, 2):
            method = t.random.choice(["take", "take", "fail", "fail", "finish", "status"])
            steps.append(
                (method, now) if method == "take" else (method, t.random.choice("abcd"), now)
            )
        play(t, *steps, attempts=2, backoff=6)


def check_backoff_growth(t):
    for backoff in (10, t.random.randint(2, 50)):
        factors = {
            "doubling": [1, 2, 4, 8, 16, 32],
            "linear": [1, 2, 3, 4, 5, 6],
            "capped": [1, 2, 4, 8, 8, 8],
        }[t.intent["backoff_growth"]]
        steps, now = [*started()], 0
        for factor in factors:
            steps.append(("fail", "a", now + 3))
            now += 3 + backoff * factor
            steps += [("take", now - 1), ("take", now)]
        play(t, *steps, backoff=backoff)


def check_lapsed_lease(t):
    for now in (29, 30, 39, 40):
        play(t, *started(), ("status", "a", now), ("take", now), lease=30)
    play(t, *started(), ("status", "a", 35), ("take", 41), lease=30)
    play(t, *started(), ("status", "a", 30), ("take", 99), lease=30, attempts=1)
    later = [("take", 500), ("status", "a", 1000), ("take", 1000)]
    play(t, *started(), *later, lease=30, attempts=2)
    play(t, *started(), ("fail", "a", 5), *later, lease=30, attempts=2)
    play(
        t, *started(), ("take", 500), ("fail", "a", 505), ("status", "a", 505), lease=30, attempts=2
    )


def check_late_finish(t):
    for now in (30, t.random.randint(31, 400)):
        play(t, *started(), ("finish", "a", now), ("status", "a", now), ("take", 900), lease=30)
    play(t, *started(), ("status", "a", 50), ("finish", "a", 51), ("finish", "a", 52), lease=30)
    play(t, *started(), ("heartbeat", "a", 31), ("fail", "a", 32), ("status", "a", 33), lease=30)
    for report in ("finish", "fail", "heartbeat"):
        late = [("take", 500), (report, ("a", 1), 501), ("status", "a", 502)]
        play(t, *started(), *late, ("finish", "a", 503), ("finish", ("a", 1), 504), lease=30)


def check_equal_priority(t):
    takes = [("take", 100)] * 4
    play(t, ("put", "z", 1, 0), ("put", "a", 1, 0), ("put", "m", 1, 1), *takes)
    play(t, ("put", "z", 1, 0, 50), ("put", "a", 1, 5), ("put", "m", 1, 10, 40), *takes)
    play(t, *started("z"), ("put", "a", 1, 1), ("fail", "z", 2), ("put", "m", 1, 50), *takes)
    for _ in range(2):
        puts = [
            ("put", job, t.random.randint(1, 2), now, t.random.choice([0, 7, 30]))
            for now, job in enumerate(t.random.sample("bcdef", 5), 3)
        ]
        play(t, *started(), ("fail", "a", 1), *puts, *[("take", 100)] * 6)


def check_heartbeat(t):
    for beats in ([10], [5, 20], sorted(t.random.sample(range(1, 30), 3))):
        ends = (beats[-1] + 30, 30 * (len(beats) + 1))
        looks = [("status", "a", now) for now in sorted(end + d for end in ends for d in (-1, 0))]
        play(t, *started(), *(("heartbeat", "a", now) for now in beats), *looks, lease=30)
