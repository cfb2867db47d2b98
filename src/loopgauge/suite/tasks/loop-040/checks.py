ROUTES = {
    "db.replica": ["storage", "pager"],
    "db": ["pager", "dba"],
    "db.replica.test": [],
    "web.api": ["backend"],
}
QUIET = {"pager": 600, "dba": 60, "backend": 0}
ALERTS = ["db", "db.disk", "db.replica.lag", "db.replicas", "web", "web.api.5xx", "dbx.disk"]


def normalize(result):
    return [tuple(delivery) for delivery in result]


def check_routing(t):
    t.same([], ROUTES, QUIET)
    t.same([(0, "db.disk", "ok")], {}, {})
    for alert in [*ALERTS, "db.replica.test.lag", "old.db"]:
        t.same([(7, alert, "firing")], ROUTES, QUIET)
    t.same([(3, alert, "firing") for alert in t.random.sample(ALERTS, 7)], ROUTES, QUIET)


def check_repeats(t):
    """No alert returns to a state that it has left."""
    t.same([(time, "mail", "firing") for time in (0, 200, 299, 300, 599, 600)], {}, {})
    t.same([(0, "web.api", "ok"), (0, "web.api", "ok")], ROUTES, QUIET)
    t.same([(0, "db", "firing"), (1, "db", "ok"), (2, "db", "ok"), (61, "db", "ok")], ROUTES, QUIET)
    for _ in range(10):
        ends = {alert: t.random.randint(0, 1500) for alert in t.random.sample(ALERTS, 3)}
        events = []
        for time in sorted(t.random.choices(range(0, 1500, 30), k=25)):
            alert = t.random.choice(list(ends))
            events.append((time, alert, "firing" if time < ends[alert] else "ok"))
        t.same(events, ROUTES, QUIET)


def check_slow_changes(t):
    t.same([(0, "db", "firing"), (10, "db", "ok"), (600, "db", "firing")], ROUTES, QUIET)
    t.same([(150 * n, "mail", ("firing", "ok")[n % 2]) for n in range(6)], ROUTES, QUIET)


def check_flapping(t):
    flaps = [(10 * n, "mail", ("firing", "ok")[n % 2]) for n in range(5)]
    t.same(flaps[:3], {}, {})
    t.same(flaps, {}, {})
    t.same([*flaps, *[(time, "mail", "firing") for time in (50, 300, 340)]], {}, {})
    for _ in range(10):
        times = sorted(t.random.choices(range(0, 1200, 20), k=24))
        states = t.random.choices(["firing", "ok"], k=24)
        alerts = t.random.choices(["db.disk", "db.replica.lag"], k=24)
        t.same(list(zip(times, alerts, states, strict=True)), ROUTES, QUIET)
