KEY = "logs/a"
DATA = bytes(range(44))


def session(size, data, numbers, key=KEY, lapsed=False):
    parts = {number: data[(number - 1) * size : number * size] for number in numbers}
    return {"key": key, "size": size, "parts": parts, "lapsed": lapsed}


def upload(data=DATA):
    return [("remaining", KEY, data), ("upload", KEY, data)]


def play(t, *cases):
    """The driver runs beside the solution, where the client is real."""
    source, scope = t.file("driver.py"), {}
    exec(source, scope)
    theirs = t.evaluate(f"{source}\nlambda case: play(solution['Uploader'], **case)")
    for case in cases:
        case = {"calls": upload()} | case
        expected = scope["play"](t.reference.Uploader, **case)
        for actual, wanted in zip(theirs(case), expected, strict=True):
            assert actual == wanted, f"expected {wanted}, got {actual}, in {case}"


def check_uploads(t):
    play(
        t,
        *({"calls": upload(DATA[:length]) * 2} for length in (0, 1, 8, 16, 17)),
        {"objects": {KEY: DATA[::-1]}},
        {"objects": {KEY: DATA}, "sessions": [session(8, DATA, [1])]},
        {"objects": {KEY: DATA}, "calls": upload(b"")},
    )


def check_resumes(t):
    play(
        t,
        {"sessions": [session(16, DATA, [1, 3])]},
        {"sessions": [session(16, DATA, [1, 2, 3])]},
        {"sessions": [session(8, DATA, [1, 2]), session(24, DATA, [1])]},
        {"sessions": [session(12, DATA, [2]), session(24, DATA[::-1], [1, 2])]},
    )


def check_cancel(t):
    held = [session(8, DATA, [1]), session(8, DATA, [], lapsed=True)]
    play(t, {"objects": {KEY: b"old"}, "sessions": held, "calls": [("cancel", KEY)] * 2})


def check_attempts(t):
    for attempts in (1, 3):
        for method in ("sessions", "parts", "put", "seal"):
            for times in (attempts - 1, attempts):
                case = {"attempts": attempts, "sessions": [session(24, DATA, [1])]}
                calls = [("upload", KEY, DATA), *upload()]
                play(t, case | {"faults": [(method, "refuse", times)], "calls": calls})
    play(t, {"faults": [("put", "refuse", 2, number) for number in (1, 2, 6)]})


def check_part_size(t):
    for limits in ({}, {"min_part": 10, "grain": 8}, {"min_part": 3, "grain": 3, "max_parts": 5}):
        for length in (30, 96, 97, t.random.randint(100, 400)):
            calls = upload(t.random.randbytes(length))
            play(t, {"limits": limits, "calls": calls, "show_sizes": True})


def check_usable_sessions(t):
    big = bytes(range(97))
    play(
        t,
        {"sessions": [session(24, DATA, [1, 2], lapsed=True), session(8, DATA, [2])]},
        {"sessions": [session(24, DATA, [1], lapsed=True)]},
        {"sessions": [session(8, big, [1, 2]), session(12, big, [1])], "calls": upload(big)},
        {"sessions": [session(8, big, [1, 2])], "calls": upload(big[:96])},
    )


def check_pages(t):
    many = [session(8, DATA, range(1, count)) for count in (1, 2, 1, 3, 2, 1, 2, 6, 1)]
    long = bytes(range(96))
    play(
        t,
        {"sessions": [session(8, DATA, [1, 2, 3, 4, 5])]},
        {"sessions": [session(8, long, [1, 11, 12])], "calls": upload(long)},
        {"sessions": many},
        {"sessions": many, "calls": [("cancel", KEY)]},
    )


def check_exact_key(t):
    held = [session(24, DATA, [1], key=KEY + ".bak"), session(8, DATA, [1])]
    play(t, {"sessions": held}, {"sessions": held, "calls": [("cancel", KEY)]})


def check_changed_parts(t):
    changed = DATA[:20] + b"?" + DATA[21:]
    play(
        t,
        {"sessions": [session(16, changed, [1, 2, 3])]},
        {"sessions": [session(16, DATA[:20], [1, 2])]},
        *(
            {"sessions": [session(16, DATA, [1, 2, 3])], "calls": upload(DATA[:n])}
            for n in (32, 20, 0)
        ),
    )


def check_garbled(t):
    for times in (1, 2, 3):
        play(t, {"faults": [("put", "garble", times, 2)], "calls": [("upload", KEY, DATA)] * 2})


def check_timeouts(t):
    stale = [session(16, DATA[:16] + bytes(28), [1, 2]), session(8, DATA, [])]
    for fault in ("lose_request", "lose_reply"):
        for method in ("stat", "sessions", "parts", "put", "drop", "seal", "discard"):
            play(t, {"sessions": stale, "faults": [(method, fault)], "calls": upload()[1:]})
        play(
            t,
            {"faults": [("open", fault, 2)]},
            {"faults": [("put", fault, 2)]},
            {"faults": [("seal", fault)], "objects": {KEY: DATA[::-1]}},
            {"faults": [("discard", fault)], "sessions": stale, "calls": [("cancel", KEY)]},
        )
    play(t, {"faults": [("put", "lose_request", 3, 2)], "calls": [("upload", KEY, DATA)] * 2})
