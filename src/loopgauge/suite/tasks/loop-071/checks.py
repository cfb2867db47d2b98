"""Only `check_partial_capture` captures less than a whole hold."""

from copy import deepcopy
from functools import cache

ERRORS = (ValueError,)
MAKE_IDS = {"hold"}
VIEWS = dict.fromkeys(["grant", "capture", "release", "refund"], lambda available: available)
VIEWS["balance"] = tuple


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
        self.apis = [m.CreditAdapter(*deepcopy(args)) for m in (t.reference, t.solution)]
        self.bound = cache(lambda side, method: getattr(self.apis[side], method))
        self.log = [f"CreditAdapter{args}"]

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


def funded(t):
    """Holds last 30. ana has 100 for ever, 50 until time 60, and 30 until time 20."""
    bank = Twin(t, 30)
    for key, amount, expires in (("g1", 100, None), ("g2", 50, 60), ("g3", 30, 20)):
        bank.grant(key, "ana", amount, expires, 0)
    return bank


def check_holds(t):
    bank = Twin(t, 30)
    bank.grant("g", "ana", 100, None, 0)
    bank.hold("h0", "ben", 1, 0)
    bank.balance("ben", 0)
    spent, freed = bank.hold("h1", "ana", 50, 0), bank.hold("h2", "ana", 20, 0)
    bank.hold("h3", "ana", 31, 0)
    lapsed = bank.hold("h4", "ana", 30, 1)
    bank.capture("c1", spent, 51, 2)
    bank.capture("c2", spent, 50, 2)
    bank.release("r1", freed, 3)
    bank.balance("ana", 30)
    for number, hold in enumerate((lapsed, spent, freed)):
        bank.capture(f"late capture {number}", hold, 1, 31)
        bank.release(f"late release {number}", hold, 31)
    bank.hold("h5", "ana", 50, 31)
    bank.hold("h6", "ana", 50, 61)
    bank.balance("ana", 61)
    Twin(t, 30).balance("ana", 0)


def check_expiry(t):
    for ending, now in (("capture", 25), ("release", 10), ("release", 25), (None, 25)):
        bank = funded(t)
        hold = bank.hold("h", "ana", 60, 5)
        bank.balance("ana", now)
        if ending:
            bank.call(ending, ("end", hold, *[60] * (ending == "capture"), now))
        for later in (25, 35, 59, 60):
            bank.balance("ana", later)
    bank = funded(t)
    bank.hold("h", "ana", 151, 20)


def check_refunds(t):
    bank = funded(t)
    hold = bank.hold("h", "ana", 70, 1)
    bank.refund("r1", hold, 10, 2)
    bank.capture("c", hold, 70, 3)
    bank.refund("r2", hold, 71, 4)
    bank.refund("r3", hold, 40, 4)
    bank.capture("c2", hold, 40, 5)
    bank.refund("r4", hold, 31, 90)
    bank.refund("r5", hold, 30, 90)
    bank.refund("r6", hold, 1, 90)
    bank.balance("ana", 900)


def check_retries(t):
    bank = funded(t)
    bank.hold("h", "ana", 500, 1)
    first, again = bank.hold("h", "ana", 80, 1), bank.hold("h", "ana", 80, 2)
    other = bank.hold("h2", "ana", 80, 2)
    bank.capture("c", again, 80, 3)
    bank.capture("c", other, 80, 3)
    bank.refund("c", first, 80, 3)
    bank.release("rel", other, 4)
    bank.refund("ref", first, 25, 5)
    bank.grant("g1", "ben", 100, None, 5)
    bank.grant("g1", "ana", 101, None, 5)
    bank.grant("g2", "ana", 50, 61, 5)
    bank.hold("g1", "ana", 100, 5)
    bank.grant("g4", "ana", 7, None, 5)
    for now in (6, 500):
        bank.grant("g1", "ana", 100, None, now)
        bank.hold("h2", "ana", 80, now)
        bank.capture("c", first, 80, now)
        bank.release("rel", other, now)
        bank.refund("ref", first, 25, now)
        bank.balance("ana", now)
    bank.balance("ben", 500)


def check_partial_capture(t):
    for method, *args in (("capture", 15), ("capture", 50), ("release",), ("refund", 41)):
        bank = funded(t)
        hold = bank.hold("h", "ana", 90, 1)
        bank.capture("c", hold, 40, 2)
        bank.balance("ana", 2)
        bank.call(method, ("next", hold, *args, 3))
        for now in (30, 31, 60):
            bank.balance("ana", now)
        bank.refund("r", hold, 55, 60)


def check_mixed_use(t):
    bank, holds, now = funded(t), [], 0
    for number in range(40):
        now += t.random.choice([0, 1, 3, 9])
        key, account, roll = f"k{number}", t.random.choice(["ana", "ben"]), t.random.random()
        amount = t.random.randint(1, 60)
        if roll < 0.3:
            bank.grant(key, account, amount, t.random.choice([None, now + 8, now + 40]), now)
        elif roll < 0.6 or not holds:
            if hold := bank.hold(key, account, amount, now):
                holds.append((hold, amount))
        elif roll < 0.8:
            bank.capture(key, *t.random.choice(holds[-3:]), now)
        elif roll < 0.9:
            bank.release(key, t.random.choice(holds[-3:])[0], now)
        else:
            bank.refund(key, t.random.choice(holds)[0], amount // 3 + 1, now)
        bank.balance(account, now)
