OPEN = [("open", "A", "Ines", 5000), ("deposit", "A", 20000)]
SAVE, TRIM, VIEW = ("checkpoint", "A"), ("trim", "A"), ("view", "A")


def compare(t, steps):
    source, here = t.file("driver.py"), {}
    exec(source, here)
    expected = here["play"](t.reference.Bank, steps)
    actual = t.evaluate(source + "\nlambda steps: play(solution['Bank'], steps)")(steps)
    reported = [step for step in steps if step[0] not in ("trim", "save_snapshot")]
    for step, wanted, got in zip(reported, expected, actual, strict=True):
        assert got == wanted, f"{step}: expected {wanted}, got {got}"


def activity(random, count):
    steps = []
    for _ in range(count):
        ref, cents = random.choice("xyz"), random.choice([500, 1000, 9000])
        steps.append(
            random.choice(
                [
                    ("deposit", "A", cents),
                    ("withdraw", "A", cents),
                    ("hold", "A", ref, cents),
                    ("settle", "A", ref, random.choice([0, 500])),
                    ("freeze", "A", random.random() < 0.3),
                ]
            )
        )
    return steps


def check_operations(t):
    compare(
        t,
        [
            VIEW,
            ("deposit", "A", 5),
            *OPEN,
            *OPEN,
            ("deposit", "A", 0),
            ("withdraw", "A", 45001),
            VIEW,
        ],
    )
    for _ in range(4):
        compare(t, [*OPEN, *activity(t.random, 20), VIEW, ("view", "A", 3)])


def check_snapshot_format(t):
    compare(t, [*OPEN, ("hold", "A", "x", 300), SAVE, ("snapshot", "A")])
    state = {"owner": "Ines", "balance": 20000, "overdraft": 5000, "frozen": False}
    steps = [*OPEN, ("save_snapshot", "A", state), ("deposit", "A", 1)]
    compare(t, [*steps, ("save_snapshot", "A", state | {"balance": 20001}), TRIM, VIEW])


def check_trimmed_events(t):
    compare(t, [*OPEN, SAVE, TRIM, VIEW, ("withdraw", "A", 100), VIEW])
    steps = [*OPEN, SAVE, ("hold", "A", "x", 300), SAVE, ("hold", "A", "y", 40), SAVE]
    compare(t, [*steps, ("freeze", "A"), SAVE, TRIM, VIEW, ("withdraw", "A", 100)])


def check_dropped_keys(t):
    steps = [
        *OPEN,
        ("hold", "A", "x", 300),
        ("hold", "A", "y", 40),
        SAVE,
        ("settle", "A", "x", 250),
        SAVE,
    ]
    compare(t, [*steps, TRIM, VIEW, ("settle", "A", "x", 0), ("hold", "A", "x", 7), SAVE, VIEW])


def check_earlier_base(t):
    compare(t, [*OPEN, SAVE, ("freeze", "A"), SAVE, ("freeze", "A", False), SAVE, TRIM, VIEW])
    compare(t, [*OPEN, SAVE, ("deposit", "A", 70), SAVE, ("withdraw", "A", 70), SAVE, TRIM, VIEW])


def check_long_histories(t):
    for _ in range(3):
        nights = [step for _ in range(12) for step in (*activity(t.random, 3), SAVE, VIEW)]
        compare(t, [*OPEN, *nights, *(("view", "A", at) for at in range(1, 12)), TRIM, VIEW])
