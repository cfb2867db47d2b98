"""Outside `check_renewal_start`, a renewal succeeds only on the due day, where readings agree."""

from copy import deepcopy
from functools import cache

ERRORS = (KeyError, ValueError)
MAKE_IDS = {"borrow"}
VIEWS = {
    "renew": lambda due: due,
    "status": lambda s: (s["free"], dict(s["ready"]), list(s["waiting"])),
    "overdue": lambda rows: sorted(map(tuple, rows)),
}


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
        self.apis = [m.LendingAdapter(*deepcopy(args)) for m in (t.reference, t.solution)]
        self.bound = cache(lambda side, method: getattr(self.apis[side], method))
        self.log = [f"LendingAdapter{args}"]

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


def all_lent(t, holders, waiting):
    """Every camera is lent on day 0, due on day 10, and others queue on day 1."""
    desk = Twin(t, 10, 2)
    desk.stock("camera", len(holders), 0)
    loans = [desk.borrow(member, "camera", 0) for member in holders]
    for member in waiting:
        desk.reserve(member, "camera", 1)
    return desk, loans


def check_loans(t):
    desk = Twin(t, 7, 2)
    desk.stock("tripod", 2, 0)
    first = desk.borrow("ana", "tripod", 0)
    desk.borrow("ana", "tripod", 0)
    desk.reserve("ben", "tripod", 0)
    desk.borrow("ben", "tripod", 1)
    desk.borrow("cleo", "tripod", 1)
    desk.give_back(first, 2)
    desk.borrow("ana", "tripod", 2)
    desk.give_back(first, 2)
    desk.renew(first, 2)
    desk.stock("tripod", 3, 3)
    desk.borrow("ana", "drone", 3)
    desk.reserve("ana", "drone", 3)
    desk.status("drone", 3)
    desk.status("tripod", 3)
    Twin(t, 7, 2).status("tripod", 3)


def check_queue(t):
    desk, (loan,) = all_lent(t, ["ana"], ["eli", "ben", "eli", "ana", "cleo", "dev", "fay"])
    desk.give_back(loan, 2)
    desk.status("camera", 2)
    desk.borrow("ben", "camera", 2)
    desk.borrow("ana", "camera", 2)
    desk.reserve("eli", "camera", 2)
    desk.cancel("cleo", "camera", 3)
    desk.cancel("cleo", "camera", 3)
    desk.cancel("eli", "camera", 3)
    desk.status("camera", 3)
    desk.stock("camera", 3, 4)
    desk.status("camera", 4)
    desk.borrow("ben", "camera", 5)
    desk.status("camera", 5)


def check_lapses(t):
    for day in (4, 5, 6, 8, 9, 12, 40):
        desk, loans = all_lent(t, ["ana", "ben"], ["cleo", "dev", "eli", "fay", "gus"])
        desk.give_back(loans[0], 2)
        desk.give_back(loans[1], 3)
        desk.status("camera", day)
    for method in ("borrow", "reserve", "cancel"):
        for member in ("cleo", "dev"):
            desk, (loan,) = all_lent(t, ["ana"], ["cleo", "dev"])
            desk.give_back(loan, 2)
            desk.call(method, (member, "camera", 6))
            desk.status("camera", 6)
    desk, loans = all_lent(t, ["ana", "ben"], ["cleo", "dev", "eli"])
    desk.give_back(loans[0], 2)
    desk.give_back(loans[1], 7)
    desk.status("camera", 7)


def check_overdue_items(t):
    desk, (late, _) = all_lent(t, ["ana", "ben"], [])
    desk.stock("mic", 1, 5)
    desk.stock("lamp", 2, 5)
    mic = desk.borrow("cleo", "mic", 5)
    desk.overdue(10)
    desk.borrow("ben", "lamp", 10)
    desk.overdue(11)
    desk.borrow("ana", "lamp", 11)
    desk.reserve("ana", "mic", 11)
    desk.give_back(mic, 12)
    desk.borrow("ana", "mic", 12)
    desk.status("mic", 12)
    desk.give_back(late, 13)
    desk.borrow("ana", "mic", 13)
    desk.overdue(22)


def check_who_may_renew(t):
    desk, loans = all_lent(t, ["ana", "ben", "cleo"], ["dev"])
    desk.renew(loans[0], 10)
    desk.give_back(loans[2], 10)
    desk.renew(loans[0], 10)
    desk.renew(loans[1], 11)
    desk.overdue(11)
    desk.renew(loans[0], 20)
    desk.overdue(31)


def check_renewal_start(t):
    days = t.random.randint(8, 20)
    desk = Twin(t, days, 2)
    desk.stock("camera", 1, 0)
    loan = desk.borrow("ana", "camera", 3)
    desk.renew(loan, 5)
    due = desk.renew(loan, days)
    desk.overdue(due)
    desk.overdue(due + 2)


def check_mixed_use(t):
    desk, loans, day = Twin(t, 9, 2), [], 0
    desk.stock("camera", 2, 0)
    desk.stock("mic", 1, 0)
    for _ in range(30):
        day += t.random.choice([0, 0, 0, 1, 1, 4])
        member = t.random.choice(["ana", "ben", "cleo", "dev", "eli"])
        model, roll = t.random.choice(["camera", "mic"]), t.random.random()
        if roll < 0.25 and loans:
            desk.give_back(loans.pop(t.random.randrange(len(loans))), day)
        elif roll < 0.35:
            desk.cancel(member, model, day)
        elif loan := desk.borrow(member, model, day):
            loans.append(loan)
        else:
            desk.reserve(member, model, day)
        desk.status(model, day)
    desk.overdue(day + 5)
