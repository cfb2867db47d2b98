from copy import deepcopy


def defined(module, profiles):
    book = module.Profiles()
    for profile in deepcopy(profiles):
        book.define(*profile)
    return book


def compare(t, profiles, *names):
    def resolve_in_turn(module):
        book = defined(module, profiles)
        return [deepcopy(book.resolve(name)) for name in names]

    t.agree(resolve_in_turn)


def regions(base):
    return [
        ("base", {"region": "local", **base}),
        ("eu", {"region": "eu"}, ["base"]),
        ("us", {"region": "us"}, ["base"]),
    ]


def check_inheritance(t):
    profiles = [
        ("live", {"db": {"pool": 40, "debug": None}, "tags+": ["live"]}, ["big", "safe"]),
        ("base", {"db": {"pool": 2, "debug": True}, "tags": ["app"], "replicas": 1, "tls": 0}),
        ("big", {"replicas": 9, "tags+": ["big"], "tls": {"port": 443}}, ["base"]),
        ("safe", {"db": {"ssl": True}, "tags+": ["safe"], "new+": [1]}, ["base"]),
    ]
    for name in ("live", "base", "big", "safe"):
        compare(t, profiles, name)
    compare(
        t,
        regions({"db": {"host": "db.${region}", "port": 5}, "url": "${db.host}:${db.port}"}),
        "eu",
        "us",
    )


def check_errors(t):
    compare(t, [("a", {}, ["b"]), ("b", {}, ["a"])], "a")
    compare(t, [("a", {}, ["missing"])], "a")
    compare(t, [("a", {"x": "${y}"})], "a")
    compare(t, [("a", {"x": "${y}", "y": "${x}"})], "a")
    compare(t, [("a", {"x": 1}), ("b", {"x+": [2]}, ["a"])], "b")


def check_added_items(t):
    profiles = [("p0", {"net": {"ports": [80]}})]
    for n in range(1, 6):
        parents = [f"p{parent}" for parent in t.random.sample(range(n), min(n, 2))]
        profiles.append((f"p{n}", {"net": {"ports+": [8000 + n]}}, parents))
    compare(t, profiles, "p5", "p5", *(f"p{n}" for n in t.random.choices(range(6), k=8)), "p0")


def check_placeholders_in_lists(t):
    profiles = regions({"hosts": ["api.${region}.internal", "cdn"]})
    compare(t, profiles, "eu", "us", "base")

    def diff(module):
        found = defined(module, profiles).diff("eu", "us")
        return {path: tuple(pair) for path, pair in found.items()}

    t.agree(diff)


def check_tables_in_lists(t):
    compare(t, regions({"mounts": [{"bucket": "logs-${region}"}]}), "us", "eu")
    compare(t, regions({"jobs": {"steps": [["sync", "${region}"]]}}), "base", "eu")


def check_tables_in_added_items(t):
    compare(t, regions({"sidecars+": [{"args": ["--zone=${region}"]}]}), "eu", "us")


def check_results_are_separate(t):
    def edit_a_result(module):
        book = defined(module, regions({"ports": [80], "mounts": [{"path": "/a"}]}))
        first = book.resolve("eu")
        first["ports"].append(22)
        first["mounts"][0]["path"] = "/b"
        return [deepcopy(book.resolve("eu")), deepcopy(book.resolve("us"))]

    t.agree(edit_a_result)
