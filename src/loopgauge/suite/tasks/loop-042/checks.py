"""Only their own checks swap a shift that has an override, or outlast the backups."""

from copy import deepcopy
from functools import cache

PEOPLE = ["ana", "ben", "cleo"]

ERRORS = (KeyError, ValueError)
MAKE_IDS = {"override", "trigger"}
VIEWS = dict.fromkeys(["timeline", "pages"], lambda rows: list(map(tuple, rows)))
VIEWS["on_call"] = lambda name: name


class Id:
    """One thing's id in the reference and in the solution. It is only ever handed back."""

    def __init__(self, name, values):
        self.name, self.values = name, values

    def __repr__(self):
        return self.name


class Twin:
    """Makes each call on the reference and on the solution, and demands the same outcome.

    A call gives an `Id`, or the result as `VIEWS` reads it, or None if it raised.
    """

    def __init__(self, t, *args):
        self.apis = [m.RotaAdapter(*deepcopy(args)) for m in (t.reference, t.solution)]
        self.bound = cache(lambda side, method: getattr(self.apis[side], method))
        self.log = [f"RotaAdapter{args}"]

    def __getattr__(self, method):
        return lambda *args: self.call(method, args)

    def attempt(self, side, method, args):
        own = [a.values[side] if isinstance(a, Id) else deepcopy(a) for a in args]
        try:
            result = self.bound(side, method)(*own)
        except ERRORS as error:
            return None, next(kind.__name__ for kind in ERRORS if isinstance(error, kind))
        return result, None

    def call(self, method, args):
        self.log.append(f"{method}({', '.join(map(repr, args))})")
        results, errors = zip(*(self.attempt(side, method, args) for side in (0, 1)), strict=True)
        self.expect(*(error or "no error" for error in errors))
        if errors[0]:
            return None
        if method in MAKE_IDS:
            made = Id(f"id{len(self.log)}", results)
            self.log[-1] = f"{made} = {self.log[-1]}"
            return made
        expected, actual = map(VIEWS.get(method, lambda result: None), results)
        self.expect(expected, actual)
        return expected

    def expect(self, expected, actual):
        assert actual == expected, f"expected {expected}, got {actual} after {'; '.join(self.log)}"


def team(t, backups=("dev", "ben", "eli")):
    return Twin(t, PEOPLE, 60, list(backups), 5)


def check_rotation(t):
    rota = team(t)
    for time in (0, 59, 60, 180, 10**6):
        rota.on_call(time)
    rota.timeline(61, 62)
    for a, b in ((0, 1), (1, 5), (3, 6), (5, 0), (2, 9)):
        rota.swap(a, b)
        rota.timeline(30, 660)
    team(t).timeline(0, 120)
    Twin(t, ["ana", "ana", "ben"], 10, ["dev"], 5).timeline(5, 55)


def check_layers(t):
    rota = team(t)
    rota.override("fay", 30, 30)
    rota.override("fay", 40, 30)
    short = rota.override("gus", 70, 80)
    wide = rota.override("fay", 30, 150)
    rota.override("ana", 20, 45)
    rota.override("cleo", 100, 130)
    for time in (19, 44, 45, 75, 149, 150):
        rota.on_call(time)
    rota.timeline(0, 200)
    rota.cancel(wide)
    rota.timeline(0, 200)
    rota.override("fay", 30, 150)
    rota.cancel(wide)
    rota.cancel(short)
    rota.timeline(40, 140)


def check_escalation(t):
    for start in (0, 60):
        rota = team(t)
        incident = rota.trigger(start)
        rota.pages(incident, start)
        rota.ack(incident, "dev", start + 4)
        rota.ack(incident, "cleo", start + 5)
        other = rota.trigger(start + 6)
        rota.pages(incident, start + 9)
        rota.ack(incident, "dev", start + 10)
        rota.ack(other, "dev", start + 11)
        rota.ack(incident, "dev", start + 30)
        rota.pages(incident, start + 50)
        rota.pages(other, start + 50)
    rota = team(t, ["ana", "dev", "eli"])
    rota.pages(rota.trigger(3), 13)


def check_first_responder(t):
    rota = team(t)
    incident = rota.trigger(58)
    rota.override("dev", 0, 59)
    rota.pages(incident, 73)
    rota = team(t)
    cover = rota.override("eli", 0, 10)
    incident = rota.trigger(8)
    rota.cancel(cover)
    rota.swap(0, 1)
    rota.ack(incident, "ben", 9)
    rota.pages(incident, 18)


def check_swap_overrides(t):
    for start, end in ((70, 80), (30, 90), (179, 260), (0, 400)):
        rota = team(t)
        cover = rota.override("fay", start, end)
        rota.swap(1, 3)
        rota.timeline(0, 420)
        rota.override("gus", 100, 110)
        if end - start > 10:
            rota.cancel(cover)
        rota.timeline(0, 420)
    rota = team(t)
    rota.override("fay", 120, 180)
    rota.swap(1, 3)
    rota.timeline(0, 300)


def check_backups_exhausted(t):
    for backups in (["dev", "eli"], ["dev", "ana"], ["ana", "dev", "eli"]):
        rota = team(t, backups)
        incident = rota.trigger(2)
        rota.pages(incident, 17)
        rota.pages(incident, 38)
        rota.ack(incident, "dev", 47)
        rota.pages(incident, 90)


def check_mixed_use(t):
    rota, covers = team(t), []
    for _ in range(4):
        rota.swap(*t.random.sample(range(7), 2))
    for _ in range(20):
        if covers and t.random.random() < 0.3:
            rota.cancel(covers.pop(t.random.randrange(len(covers))))
        else:
            start, end = sorted(t.random.sample(range(0, 420, 15), 2))
            covers.append(rota.override(t.random.choice([*PEOPLE, "fay"]), start, end))
        rota.timeline(*sorted(t.random.sample(range(0, 450, 5), 2)))
