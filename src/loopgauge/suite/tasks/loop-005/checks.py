"""Ids are never inspected or compared: they are only handed back to the adapter."""

TITLES = ["Buy milk", "buy stamps", "Pay RENT", "Renew passport", "Save 10%", "a.b (draft)"]


def read(api, user, item_id):
    item = api.get(user, item_id)
    return item["title"], item["done"]


def listed(api, user, **filters):
    found = api.find(user, **filters)
    assert isinstance(found, list), "find must return a list"
    return sorted(read(api, user, item_id) for item_id in found)


def expect(actual, expected, what):
    assert actual == expected, f"{what}: expected {expected!r}, got {actual!r}"


def expect_unknown(t, api, user, item_id):
    with t.raises(KeyError):
        api.get(user, item_id)
    with t.raises(KeyError):
        api.update(user, item_id, title="Changed", done=True)
    with t.raises(KeyError):
        api.remove(user, item_id)


def check_add_and_update(t):
    api = t.solution.TodoAdapter()
    first, twin = api.add("ana", "Buy milk"), api.add("ana", "Buy milk")
    expect(read(api, "ana", first), ("Buy milk", False), "a new item")
    for change, expected in [
        ({"done": True}, ("Buy milk", True)),
        ({"done": True}, ("Buy milk", True)),
        ({"title": "Buy oats"}, ("Buy oats", True)),
        ({}, ("Buy oats", True)),
        ({"done": False}, ("Buy oats", False)),
        ({"title": "Buy tea", "done": True}, ("Buy tea", True)),
    ]:
        api.update("ana", first, **change)
        expect(read(api, "ana", first), expected, f"after an update with {change}")
    expect(read(api, "ana", twin), ("Buy milk", False), "another item with the same title")


def check_titles(t):
    api = t.solution.TodoAdapter()
    item = api.add("ana", "  Pay  rent\n")
    expect(read(api, "ana", item), ("Pay  rent", False), "a padded title")
    api.update("ana", item, title="\t交房租 ")
    for blank in ("", " \t\n"):
        with t.raises(ValueError):
            api.add("ana", blank)
        with t.raises(ValueError):
            api.update("ana", item, title=blank, done=True)
    expect(listed(api, "ana"), [("交房租", False)], "after calls with blank titles")


def check_remove(t):
    api = t.solution.TodoAdapter()
    first, _, last = (api.add("ana", title) for title in ("one", "two", "three"))
    api.remove("ana", first)
    api.remove("ana", last)
    for title in ("one", "three"):
        api.add("ana", title)
        expect_unknown(t, api, "ana", first)
        expect_unknown(t, api, "ana", last)
    expect(listed(api, "ana"), [("one", False), ("three", False), ("two", False)], "what is left")


def check_find(t):
    api = t.solution.TodoAdapter()
    expect(listed(api, "ana"), [], "a new user's items")
    items = [(title, t.random.random() < 0.5) for title in TITLES * 2]
    for title, done in items:
        api.update("ana", api.add("ana", title), done=done)
    for done in (None, True, False):
        for text in (None, "", "BUY", "ren", "y m", "%", "_", ".", "(", "nothing"):
            wanted = [i for i in items if done in (None, i[1])]
            wanted = [i for i in wanted if (text or "").lower() in i[0].lower()]
            found = listed(api, "ana", done=done, text=text)
            expect(found, sorted(wanted), f"find with done={done}, text={text!r}")


def check_isolation(t):
    api = t.solution.TodoAdapter()
    private = api.add("ana", "Plan party")
    # Ids may be numbered for each user, so try this while ben has no items of his own.
    expect_unknown(t, api, "ben", private)
    api.add("ben", "Plan trip")
    expect(listed(api, "ben", text="plan"), [("Plan trip", False)], "ben's items")
    expect(listed(t.solution.TodoAdapter(), "ana"), [], "a second back end")
    expect(listed(api, "ana"), [("Plan party", False)], "ana's items")


def check_mixed_use(t):
    def random_calls(module):
        # The generator is rewound so that the solution and the reference get the same calls.
        t.random.setstate(state)
        api, live, seen = module.TodoAdapter(), {"ana": [], "ben": []}, []
        for _ in range(40):
            user, title = t.random.choice(list(live)), t.random.choice(TITLES)
            ids, roll = live[user], t.random.random()
            if roll < 0.4 or not ids:
                ids.append(api.add(user, title))
            elif roll < 0.55:
                api.update(user, t.random.choice(ids), title=title)
            elif roll < 0.8:
                api.update(user, t.random.choice(ids), done=t.random.random() < 0.6)
            else:
                api.remove(user, ids.pop(t.random.randrange(len(ids))))
            seen.append(listed(api, user, done=t.random.choice([None, True, False])))
        return seen, [read(api, user, item_id) for user in live for item_id in live[user]]

    state = t.random.getstate()
    t.agree(random_calls)
