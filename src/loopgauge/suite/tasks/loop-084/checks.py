TIMES = {"spin": (600, 660), "yoga": (630, 690), "box": (660, 720), "swim": (900, 960)}
MEMBERS = ["zoe", "ann", "max", "bob", "eva"]


def run(module, steps, capacities, credits, waiting_credits):
    """Each call's result and the rosters after it, and lastly the members' credits."""
    gym = module.Gym()
    for name, capacity in capacities.items():
        gym.add_class(name, *TIMES[name], capacity)
    for member in MEMBERS:
        gym.top_up(member, credits.get(member, 9))
    for method, *arguments in steps:
        try:
            result = getattr(gym, method)(*arguments)
        except KeyError:
            result = "raises KeyError"
        except ValueError:
            result = "raises ValueError"
        else:
            result = result if method in ("book", "credits") else None
        rosters = {name: [list(part) for part in gym.roster(name)] for name in capacities}
        yield result, rosters
    waiting = {member for _, queue in rosters.values() for member in queue}
    yield {name: gym.credits(name) for name in MEMBERS if waiting_credits or name not in waiting}


def play(t, *steps, credits=None, waiting_credits=False, **capacities):
    setup = steps, capacities, credits or {}, waiting_credits
    results = zip(run(t.reference, *setup), run(t.solution, *setup), strict=True)
    for number, (expected, actual) in enumerate(results, 1):
        assert actual == expected, (
            f"capacities {capacities}, 9 credits each but for {credits or {}}, {steps[:number]}: "
            f"expected {expected}, got {actual}"
        )


def book(name, members, now=0):
    return [("book", member, name, now) for member in members.split()]


def cancel(name, members, now=0):
    return [("cancel", member, name, now) for member in members.split()]


def check_refusals(t):
    strangers = [*book("spin", "new"), ("credits", "new"), *cancel("spin", "bob")]
    timing = [*book("spin", "max", 599), *book("spin", "bob", 600)]
    play(t, *book("spin", "zoe zoe ann ann eva"), *strangers, *timing, credits={"eva": 0}, spin=1)
    overlapping = [*book("spin", "zoe"), *book("yoga", "zoe ann zoe"), *book("box", "zoe ann")]
    play(t, *overlapping, *book("spin", "max"), *book("yoga", "max"), spin=1, yoga=1, box=1)


def check_waiting_list(t):
    everyone = book("spin", "zoe ann max bob eva")
    play(t, *everyone, *cancel("spin", "zoe", 480), *cancel("spin", "bob", 590), spin=2)
    play(t, *everyone, ("resize", "spin", 3), ("resize", "spin", 8), ("resize", "spin", 5), spin=1)
    steps = [
        (t.random.choice(["book", "book", "cancel"]), t.random.choice(MEMBERS), name, now)
        for now, name in enumerate(t.random.choices(["spin", "box"], k=24))
    ]
    play(t, *steps, spin=2, box=1)


def check_waiting_charge(t):
    joined = book("spin", "zoe ann max bob")
    play(t, *joined, *cancel("spin", "bob"), waiting_credits=True, spin=1)
    play(t, *joined, *cancel("spin", "zoe"), waiting_credits=True, spin=1)
    broke = [*joined, *book("swim", "ann"), *cancel("spin", "zoe")]
    paid_up = [("top_up", "ann", 2), ("resize", "spin", 2)]
    play(t, *broke, *paid_up, credits={"ann": 1}, waiting_credits=True, spin=1, swim=1)


def check_late_penalty(t):
    for now in (481, t.random.randint(482, 599)):
        play(t, *book("spin", "zoe ann"), *cancel("spin", "zoe", now), spin=2)
    play(t, *book("spin", "zoe ann max"), *cancel("spin", "zoe", 550), spin=1)
    play(t, *book("spin", "zoe"), *cancel("spin", "zoe", 550), credits={"zoe": 1}, spin=1)


def check_promotion_clash(t):
    clash = [*book("spin", "zoe ann max bob"), *book("yoga", "ann eva")]
    play(t, *clash, *cancel("spin", "zoe"), spin=1, yoga=1)
    play(
        t,
        *clash,
        ("resize", "spin", 2),
        *cancel("yoga", "ann"),
        *cancel("spin", "zoe"),
        spin=1,
        yoga=1,
    )
    play(t, *book("spin", "zoe ann"), *book("box", "ann"), *cancel("spin", "zoe"), spin=1, box=1)


def check_shrinking(t):
    everyone = book("spin", " ".join(t.random.sample(MEMBERS, 5)))
    play(t, *everyone, ("resize", "spin", 2), ("resize", "spin", 5), spin=4)
    full = book("spin", "zoe ann max bob")
    play(t, *full, ("resize", "spin", 2), *cancel("spin", "zoe ann"), *book("spin", "eva"), spin=3)
