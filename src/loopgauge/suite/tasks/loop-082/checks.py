"""Only their own checks have a deputy who is away too, or one who is the claimant."""

from copy import deepcopy
from functools import cache

MANAGERS = {"ana": "ben", "ben": "cleo", "cleo": "dev", "dev": "eli", "eli": None}
MANAGERS |= {"fay": "cleo", "gus": "eli", "hal": "eli"}
LIMITS = {"ana": 50, "ben": 100, "dev": 1000, "eli": 5000, "gus": 9000}

ERRORS = (PermissionError, ValueError)
MAKE_IDS = {"submit"}
VIEWS = {"get": lambda claim: (claim["status"], claim["amount"], list(claim["approvals"]))}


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
        self.apis = [m.ExpenseAdapter(*deepcopy(args)) for m in (t.reference, t.solution)]
        self.bound = cache(lambda side, method: getattr(self.apis[side], method))
        self.log = [f"ExpenseAdapter{args}"]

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


def inboxes(flow, day, people=MANAGERS):
    """Compares the claims in these people's inboxes, and returns who has any."""
    busy = []
    for person in people:
        expected, actual = (
            sorted(VIEWS["get"](api.get(claim)) for claim in api.inbox(person, day))
            for api in flow.apis
        )
        flow.log.append(f"inbox({person!r}, {day})")
        flow.expect(expected, actual)
        flow.log.pop()
        busy += [person] * bool(expected)
    return busy


def check_routes(t):
    flow = Twin(t, MANAGERS, LIMITS)
    flow.submit("ana", 5001)
    flow.submit("eli", 1)
    flow.submit("gus", 6000)
    claims = [flow.submit("ana", amount) for amount in (20, 100, 101, 1000, 5000)]
    for actor in ("ben", "cleo", "dev", "eli"):
        inboxes(flow, 1, ["ben", "cleo", "dev", "eli"])
        for claim in claims:
            if flow.get(claim)[0] == "pending":
                flow.approve(claim, actor, 1)
    flow.get(claims[-1])
    flow.approve(claims[-1], "eli", 1)
    inboxes(Twin(t, MANAGERS, LIMITS), 1, ["ben"])


def check_decisions(t):
    flow = Twin(t, MANAGERS, LIMITS)
    claim = flow.submit("ana", 500)
    for actor in ("ana", "cleo", "gus"):
        flow.approve(claim, actor, 1)
        flow.reject(claim, actor, 1)
    flow.approve(claim, "ben", 1)
    flow.approve(claim, "ben", 1)
    flow.reject(claim, "cleo", 2)
    flow.approve(claim, "cleo", 2)
    flow.reject(claim, "cleo", 2)
    flow.amend(claim, 10)
    flow.get(claim)
    inboxes(flow, 2)


def check_delegation(t):
    flow = Twin(t, MANAGERS, LIMITS)
    claim = flow.submit("ana", 90)
    flow.delegate("ben", "ben", 1, 2)
    flow.delegate("ben", "fay", 4, 6)
    for first, last in ((2, 4), (6, 9), (5, 5), (1, 9), (7, 7)):
        flow.delegate("ben", "gus", first, last)
    flow.delegate("cleo", "fay", 4, 6)
    flow.submit("ben", 70)
    for day in range(3, 9):
        inboxes(flow, day, ["ben", "cleo", "fay", "gus"])
    flow.delegate("ben", "hal", 9, 10)
    flow.approve(claim, "ben", 9)
    flow.reject(claim, "fay", 9)
    flow.approve(claim, "hal", 9)
    flow.get(claim)


def check_one_step(t):
    for deputy, actors in (("cleo", ["cleo", "cleo", "dev"]), ("gus", ["gus", "cleo", "dev"])):
        flow = Twin(t, MANAGERS, LIMITS)
        flow.delegate("ben", deputy, 1, 5)
        claim = flow.submit("ana", 800)
        for actor in actors:
            flow.approve(claim, actor, 2)
            flow.get(claim)


def check_amendments(t):
    for amounts in ([3000], [3001], [2000, 2500], [1000], [100], [5001], [5001, 2999]):
        flow = Twin(t, MANAGERS, LIMITS)
        flow.delegate("dev", "fay", 1, 1)
        claim = flow.submit("ana", 3000)
        for actor in ("ben", "cleo", "fay"):
            flow.approve(claim, actor, 1)
        for amount in amounts:
            flow.amend(claim, amount)
            flow.get(claim)
        inboxes(flow, 2, ["ben", "dev", "eli"])
    flow.approve(claim, "eli", 2)
    flow.amend(claim, 10)


def check_deputy_away(t):
    for later in (
        [("fay", "gus")],
        [("fay", "gus"), ("gus", "hal")],
        [("fay", "ben")],
        [("fay", "gus"), ("gus", "fay")],
    ):
        flow = Twin(t, MANAGERS, LIMITS)
        flow.delegate("ben", "fay", 1, 9)
        for person, deputy in later:
            flow.delegate(person, deputy, 4, 6)
        claim = flow.submit("ana", 60)
        inboxes(flow, 3, ["fay"])
        (actor,) = inboxes(flow, 4, ["ben", "fay", "gus", "hal"])
        flow.approve(claim, actor, 4)
        flow.get(claim)


def check_own_claim(t):
    for claimant, approver, amount in (("ana", "ben", 60), ("ana", "ben", 600), ("gus", "eli", 70)):
        flow = Twin(t, MANAGERS, LIMITS)
        flow.delegate(approver, claimant, 1, 5)
        claim = flow.submit(claimant, amount)
        flow.approve(claim, claimant, 2)
        flow.reject(claim, claimant, 2)
        for actor in inboxes(flow, 2, [claimant, approver, "cleo", "dev"]):
            flow.approve(claim, actor, 2)
        flow.get(claim)
        inboxes(flow, 6, [claimant, approver, "cleo", "dev"])
