RUN, DAY = ("run", None), 86400
# A change that is committed while a listing is under way may wait for the next listing.
SETTLE = [("advance", 5), ("finish", None), ("advance", 5), RUN]


def play(t, steps, page_size):
    driver = t.evaluate(t.file("driver.py") + "\nlambda *a: play(solution['Exporter'], *a)")
    return driver(steps, page_size)


def contacts(count, gap=60, prefix="c"):
    return [
        step for n in range(count) for step in (("put", f"{prefix}{n}", {"n": n}), ("advance", gap))
    ]


def committed(steps):
    records, batches = {}, {}
    for action, *arguments in steps:
        if action == "put":
            records[arguments[0]] = arguments[1]
        elif action == "begin":
            batches[arguments[0]] = arguments[1]
        elif action == "commit":
            records.update(batches[arguments[0]])
    return {key: fields for key, fields in records.items() if fields is not None}


def ends_in_step(t, steps, page_size=3):
    """The warehouse, having loaded every run, holds what the service holds."""
    warehouse, sent = {}, set()
    runs = play(t, [*steps, *SETTLE], page_size)
    for change in (change for run in runs for change in run["changes"]):
        key = change["id"]
        assert (key, change["version"]) not in sent, f"{change} was sent twice"
        sent.add((key, change["version"]))
        if change["op"] == "delete":
            assert warehouse.pop(key, None) is not None, f"{key} was deleted but never sent"
        else:
            warehouse[key] = change["columns"]
    wanted = committed(steps)
    wrong = sorted(key for key in wanted | warehouse if wanted.get(key) != warehouse.get(key))
    assert not wrong, f"the warehouse ends up wrong about {wrong}"
    return runs


def check_changes(t):
    edits = [
        ("put", "c1", {"n": 9}),
        ("put", "c2", None),
        ("put", "x", {"n": 0}),
        ("put", "x", None),
    ]
    ends_in_step(t, [RUN, *contacts(7), RUN, *edits, ("advance", 9), RUN, ("put", "c2", {"n": 5})])
    steps = [("put", "a", {"home": {"town": "Oslo"}, "tags": ["x", 2]}), ("advance", 9), RUN]
    columns = {"home_town": "Oslo", "tags": "x;2"}
    assert play(t, steps, 5)[0]["changes"] == [
        {"op": "upsert", "id": "a", "version": 1, "columns": columns}
    ]


def check_interruptions(t):
    runs = ends_in_step(t, [*contacts(10), ("run", 2), ("finish", 1)])
    assert runs[0]["billed"] <= 6 and not runs[0]["caught_up"], "max_pages was not kept to"
    ends_in_step(t, [*contacts(10), ("throttle", 2), RUN])
    ends_in_step(t, [*contacts(10), ("run", 1), ("advance", DAY), ("finish", 1)])


def check_billing(t):
    steps = [*contacts(100, 900), RUN, ("advance", 900), *contacts(3, 900, "new"), RUN]
    billed = sum(run["billed"] for run in ends_in_step(t, steps, 20)[1:])
    assert billed <= 60, f"{billed} rows were downloaded for 3 changes"


def check_same_second(t):
    ends_in_step(t, [("put", "m", {"n": 1}), RUN, ("put", "a", {"n": 2}), RUN, ("put", "m", None)])
    ends_in_step(t, [*contacts(5, 0), ("run", 1), ("put", "a", {"n": 1}), ("finish", 1)])


def check_late_commits(t):
    for wait in (20, t.random.randint(2000, 9000), 9 * DAY):
        batch = ("begin", "import", {"late": {"n": 1}, "c0": {"n": 7}, "c1": None})
        others = [("advance", wait), *contacts(2, 5, "d"), RUN, ("advance", 60), RUN]
        ends_in_step(t, [*contacts(3), RUN, batch, *others, ("commit", "import")], 50)


def check_commits_between_pages(t):
    for pages in (1, 2, 3):
        start = [
            *contacts(2),
            ("begin", "import", {"late": {"n": 1}}),
            ("advance", t.random.randint(5, 500)),
        ]
        rest = [("run", pages), ("commit", "import"), ("advance", 30), ("finish", 1)]
        ends_in_step(t, [*start, *contacts(12, 60, "d"), *rest])
    ends_in_step(t, [*start, *contacts(12, 60, "d"), ("throttle", 2), RUN, ("commit", "import")])
