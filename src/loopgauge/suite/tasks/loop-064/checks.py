import copy

USERS = [
    {"id": "u1", "country": "de", "app": "2.10", "groups": ["staff", "qa"]},
    {"id": "u2", "country": "us", "app": "2.9.5", "groups": []},
    {"id": "u3", "app": "3", "groups": ["qa"]},
    {"id": "zoë", "country": "fr"},
    {},
]


def flag(*rules, on=True, default="old", **requires):
    return {
        "on": on,
        "requires": requires,
        "rules": list(rules),
        "default": default,
        "off_value": "none",
    }


def when(*clauses, value="new"):
    return list(clauses), value


def segment(*rules, include=(), exclude=()):
    return {"include": list(include), "exclude": list(exclude), "rules": list(rules)}


def compare(t, flags, segments=None, users=USERS):
    config = flags, segments or {}
    ours, theirs = (module.Flags(*copy.deepcopy(config)) for module in (t.reference, t.solution))
    for key in flags:
        for user in users:
            expected, actual = ours.evaluate(key, user), theirs.evaluate(key, copy.deepcopy(user))
            assert tuple(actual) == expected, (
                f"{key!r} for {user}: expected {expected}, got {actual}, with Flags{config}"
            )


def each_way(t, attribute, operator, operand, segments=None, users=USERS):
    flags = {name: flag(when((attribute, name, operand))) for name in (operator, f"not_{operator}")}
    compare(t, flags, segments, users)


def check_rules(t):
    europe, tester = ("country", "in", ["de", "fr"]), ("groups", "in", ["qa"])
    rules = when(europe, tester, value="both"), when(tester, value=False), when(europe)
    compare(t, {"a": flag(*rules), "b": flag(*rules, on=False), "c": flag(when(), *rules)})
    with t.raises(KeyError):
        t.solution.Flags({"a": flag()}, {}).evaluate("b", {"id": "u1"})


def check_negation(t):
    each_way(t, "country", "in", ["de", "fr"])
    each_way(t, "groups", "in", ["staff"])
    each_way(t, "groups", "suffix", "a")
    each_way(t, "country", "suffix", "s")


def check_versions(t):
    for least in ("2.10.0", "2.9", "3.0.0", "2.9.10"):
        each_way(t, "app", "min_version", least, users=USERS[:4])


def check_percent(t):
    users = [{"id": f"u{t.random.randrange(10**6)}"} for _ in range(8)] + USERS[3:]
    for share in (0, 100, t.random.randint(30, 70)):
        each_way(t, "id", "percent", share, users=users)
    half = when(("id", "segment", "half"))
    flags = {"a": flag(half), "b": flag(half), "c": flag(a="new")}
    compare(t, flags, {"half": segment([("id", "percent", 50)])}, users)


def check_segments(t):
    segments = {
        "qa": segment([("groups", "in", ["qa"])], include=["u2", "u3"], exclude=["u3"]),
        "rest": segment(
            [("id", "not_segment", "qa")], [("country", "in", ["de"])], exclude=["zoë"]
        ),
        "teams": segment(include=["staff", "de"], exclude=["qa"]),
    }
    for attribute, name in (
        ("id", "qa"),
        ("id", "rest"),
        ("groups", "teams"),
        ("country", "teams"),
    ):
        each_way(t, attribute, "segment", name, segments)


def check_prerequisites(t):
    flags = {
        "top": flag(when(), left="old", right="old"),
        "left": flag(base="new"),
        "right": flag(base="new"),
        "base": flag(when(("country", "in", ["de"]))),
        "dark": flag(on=False, base="new"),
        "after_dark": flag(dark="none"),
        "after_left": flag(left="none"),
    }
    compare(t, flags, users=USERS[:2])


def check_configuration(t):
    inside, outside = ("id", "segment", "s"), ("id", "not_segment", "s")
    for flags, segments in (
        ({"a": flag(b="new", on=False)}, {}),
        ({"a": flag(when(), when(outside))}, {}),
        ({}, {"other": segment([inside])}),
        ({"a": flag(a="old")}, {}),
        ({"a": flag(), "b": flag(c="old"), "c": flag(d="old"), "d": flag(b="old", on=False)}, {}),
        ({}, {"s": segment([("id", "segment", "r")]), "r": segment([outside])}),
    ):
        with t.raises(ValueError):
            t.solution.Flags(flags, segments)
    compare(t, {"s": flag(when(inside))}, {"s": segment(include=["u1"])}, USERS[:2])
