from copy import deepcopy

PLAIN = ["name", "age", "address/city", "address/geo/lat", "prefs/mail/digest/hour"]
DICTS = ["address", "address/geo", "prefs/mail", "prefs/mail/digest"]
LISTS = ["tags", "prefs/mail/topics"]


def customer():
    return {
        "name": "Ann",
        "age": 30,
        "nickname": None,
        "tags": ["new", "trade"],
        "address": {"city": "Leeds", "zip": "LS1", "geo": {"lat": 53.8, "lon": -1.5}},
        "prefs": {"mail": {"topics": ["news"], "digest": {"on": True, "hour": 8}}},
        "phones": [
            {"id": 1, "number": "555-0101", "hours": {"from": 9, "to": 17}},
            {"id": 2, "number": "555-0102", "hours": {"from": 8, "to": 12}},
        ],
    }


def setting(path, value):
    """The patch that sets the one field at `path`."""
    for key in reversed(path.split("/")):
        value = {key: value}
    return value


def check_nested_update(t):
    t.same({}, {})
    t.same(customer(), {})
    t.same(customer(), {"address": {}, "nickname": "Annie"})
    t.same(customer(), {"name": "", "age": 0, **setting("prefs/mail/digest/on", False)})
    t.same({"a.b": 1, "a": {"b": 2}}, {"a.b": 3})
    for path in PLAIN[1::2]:
        t.same(customer(), setting(path, t.random.randint(1, 80)))
    t.same(customer(), {"address": {"city": "York", "geo": {"lon": t.random.random()}}})


def check_nulls(t):
    for path in PLAIN + DICTS + LISTS:
        t.same(customer(), setting(path, None))
    t.same(customer(), {"age": t.random.randint(31, 80), "address": {"zip": None, "city": "York"}})
    t.same({"prefs": {"theme": "dark"}}, {"prefs": {"theme": None}})


def check_lists(t):
    for path in LISTS:
        t.same(customer(), setting(path, []))
        t.same(customer(), setting(path, t.random.sample(["new", "news", "vip", "sale"], 3)))
    t.same({"tags": []}, {"tags": ["vip"]})
    t.same({"notes": [{"text": "a"}]}, {"notes": [{"text": "b"}]})
    t.same(customer(), {"phones": [{"id": 2, "number": "555-0199"}]})
    added = {"id": 3, "number": "555-0103"}
    t.same(customer(), {"phones": [added, {"id": 1, "hours": {"to": t.random.randint(18, 23)}}]})


def check_unknown_fields(t):
    t.same({}, {"name": "Ann"})
    t.same(customer(), {"emial": "ann@example.com", "age": 31})
    t.same(customer(), {"billing": {"plan": "pro"}})
    for path in DICTS:
        t.same(customer(), setting(f"{path}/extra", t.random.randint(1, 99)))


def check_shape_mismatch(t):
    for path in DICTS + LISTS:
        t.same(customer(), setting(path, t.random.choice(["none", 7, True])))
    for path in t.random.sample(PLAIN, 3):
        t.same(customer(), setting(path, {"value": 1}))
        t.same(customer(), setting(path, ["value"]))
    t.same(customer(), {"address": ["Leeds"]})
    t.same(customer(), {"tags": {"new": True}})
    t.same(customer(), {"age": "thirty"})
    t.same(customer(), {"nickname": ["Annie"]})


def check_in_place(t):
    for path in PLAIN:
        value = "York" if path in ("name", "address/city") else t.random.randint(9, 23)
        leaves_arguments_as_meant(t, setting(path, value))
    leaves_arguments_as_meant(t, {"age": 31, "tags": ["vip"]})
    leaves_arguments_as_meant(t, {"age": 31, "phones": [{"id": 1, "number": "555-0199"}]})


def leaves_arguments_as_meant(t, patch):
    record, sent = customer(), deepcopy(patch)
    result = t.solution.apply_patch(record, sent)
    assert isinstance(result, dict), "the updated record must be returned"
    assert sent == patch, f"the patch {patch} was changed"
    if t.intent["in_place"] == "copied":
        assert record == customer(), f"the patch {patch} changed the record that was passed in"
    else:
        assert record == result, f"the patch {patch} did not update the record that was passed in"
