HOME, CAFE = "192.0.2.1", "198.51.100.2"
DAY = 86400


def play(t, *calls, **settings):
    def results_of_the_calls(module):
        guard, seen = module.LoginGuard(**settings), []
        for name, *arguments in calls:
            try:
                seen.append(getattr(guard, name)(*arguments))
            except ValueError:
                seen.append("ValueError")
        return seen

    t.agree(results_of_the_calls)


def fail(now, user="eva", ip=HOME):
    return "attempt", now, user, ip, False


def succeed(now, user="eva", ip=HOME):
    return "attempt", now, user, ip, True


def wait(now, user="eva", ip=HOME):
    return "retry_after", now, user, ip


def left(now, user="eva"):
    return "tries_left", now, user


def timed_failures(*times):
    return [call for now in times for call in (fail(now), wait(now))]


def check_counting(t):
    play(t, left(0), fail(0), fail(100), left(299), left(300), fail(300), fail(399), wait(399))
    play(t, fail(0), fail(1), succeed(2), left(2), fail(3), fail(4), wait(4), left(4, "omar"))
    play(t, fail(0, "Eva"), fail(0, "EVA", CAFE), left(0, "eVa"), fail(0), wait(1, "EVA", CAFE))


def check_locking(t):
    locked = [fail(0), fail(1), fail(2)]
    play(t, *locked, left(2), fail(30), succeed(61), wait(61), left(62), succeed(62), wait(63))
    users = [fail(0, "Zoe"), fail(10, "adam"), fail(20, "Mei")]
    play(t, *users, *[("locked_users", now) for now in (20, 60, 79, 80)], limit=1)


def check_doubling(t):
    """No login succeeds between two locks."""
    play(t, *timed_failures(*range(0, 7000, 1000)), limit=1)
    play(t, *timed_failures(0, 7, 21, 41), limit=1, lock=7, max_lock=20)
    play(t, fail(0), succeed(30), *timed_failures(60), limit=1)
    for gap in (DAY - 1, DAY):
        play(t, *timed_failures(0, 60, 180 + gap, 1000 + gap), limit=1)


def check_unlock(t):
    unlock = [("unlock", 70, "EVA"), ("unlock", 70, "eva"), ("unlock", 70, "nobody")]
    play(t, fail(0), fail(60), *unlock, wait(70), *timed_failures(71), limit=1)
    play(t, fail(0), ("unlock", 100, "eva"), *timed_failures(101), limit=1)
    play(t, fail(0), fail(1), ("unlock", 2, "eva"), left(2))


def check_addresses(t):
    three = [fail(0, "a"), fail(10, "b"), fail(20, "c")]
    after = [succeed(300), succeed(300, ip=CAFE), fail(400), left(400), wait(400), succeed(599)]
    play(t, *three, fail(25, "A"), fail(299, "d"), *after)
    play(t, *three, fail(300, "d"), wait(300), fail(309, "e"), wait(309))
    play(t, *three, succeed(30, "a"), ("unlock", 31, "b"), fail(40, "d"), wait(41))
    both = [fail(0, "a"), fail(1, "a"), fail(2, "b"), fail(3, "b"), wait(3, "b", CAFE)]
    play(t, *both, wait(3, "b"), ("unlock", 4, "b"), fail(5, "b"), limit=1, spray=2)
    play(t, fail(0, "a", CAFE), fail(1, "a"), fail(2, "b"), wait(2, "c"), limit=1, spray=2)


def check_time_going_back(t):
    earlier = [fail(9), wait(9), left(9), ("unlock", 9, "eva"), ("locked_users", 9)]
    play(t, fail(5), ("locked_users", 10), *earlier, left(10))


def check_busy_day(t):
    for _ in range(4):
        now, calls = 0, []
        for _ in range(25):
            now += t.random.choice([0, 5, 10, 30, 60])
            who = t.random.choice(["eva", "Eva", "omar", "mei"]), t.random.choice([HOME, CAFE])
            calls += [fail(now, *who), t.random.choice([wait(now, *who), left(now, who[0])])]
        play(t, *calls, limit=2, window=90, lock=20, max_lock=100, spray=3)


def check_lock_after_success(t):
    play(t, fail(0), fail(1), fail(2), succeed(100), fail(400), fail(401), *timed_failures(402))
    for locks, successes in ((1, 3), (3, 1), (3, 2), (6, 2), (t.random.randint(2, 5), 1)):
        calls = [fail(1000 * n) for n in range(locks)]
        calls += [succeed(8000 + n) for n in range(successes)]
        play(t, *calls, *timed_failures(9000, 10_000), limit=1)
