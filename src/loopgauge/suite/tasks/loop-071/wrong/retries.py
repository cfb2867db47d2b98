from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import inf


def draw(purse, amount):
    if amount > purse.total():
        raise ValueError("there is not enough credit")
    taken = Counter()
    for expires in sorted(purse):
        taken[expires] = min(purse[expires], amount - taken.total())
    purse -= taken
    return +taken


@dataclass
class Hold:
    account: str
    purse: Counter
    ends: int
    captured: int = 0
    refunded: int = 0


@dataclass
class Account:
    purse: Counter = field(default_factory=Counter)
    holds: list = field(default_factory=list)

    def give_back(self, hold):
        self.purse += hold.purse
        hold.purse = Counter()

    def settle(self, now):
        for hold in self.holds:
            if hold.ends <= now:
                self.give_back(hold)
        self.holds = [hold for hold in self.holds if hold.purse]
        self.purse = Counter({when: left for when, left in self.purse.items() if now < when})


class Ledger:
    def __init__(self, hold_for):
        self.hold_for = hold_for
        self.accounts = defaultdict(Account)
        self.holds = []

    def account(self, name, now):
        self.accounts[name].settle(now)
        return self.accounts[name]

    def open_hold(self, number, now):
        hold = self.holds[number]
        account = self.account(hold.account, now)
        if not hold.purse:
            raise ValueError("nothing is left in the hold")
        return (account, hold)

    def grant(self, name, amount, expires, now):
        self.accounts[name].purse[inf if expires is None else expires] += amount
        return self.account(name, now).purse.total()

    def hold(self, name, amount, now):
        account = self.account(name, now)
        self.holds.append(Hold(name, draw(account.purse, amount), now + self.hold_for))
        account.holds.append(self.holds[-1])
        return len(self.holds) - 1

    def capture(self, number, amount, now):
        account, hold = self.open_hold(number, now)
        hold.captured += draw(hold.purse, amount).total()
        account.give_back(hold)
        return self.account(hold.account, now).purse.total()

    def release(self, number, now):
        account, hold = self.open_hold(number, now)
        account.give_back(hold)
        return self.account(hold.account, now).purse.total()

    def refund(self, number, amount, now):
        hold = self.holds[number]
        if hold.refunded + amount > hold.captured:
            raise ValueError("more than was captured")
        hold.refunded += amount
        return self.grant(hold.account, amount, None, now)


class CreditAdapter:
    def __init__(self, hold_for):
        self._ledger = Ledger(hold_for)
        self._seen = {}

    def _once(self, key, now, *request):
        if key not in self._seen:
            method, *args = request
            self._seen[key] = (request, getattr(self._ledger, method)(*args, now))
        original, result = self._seen[key]
        if original[1:] != request[1:]:
            raise ValueError("the key was used for another request")
        return result

    def grant(self, key, account, amount, expires, now):
        return self._once(key, now, "grant", account, amount, expires)

    def hold(self, key, account, amount, now):
        return self._once(key, now, "hold", account, amount)

    def capture(self, key, hold, amount, now):
        return self._once(key, now, "capture", hold, amount)

    def release(self, key, hold, now):
        return self._once(key, now, "release", hold)

    def refund(self, key, hold, amount, now):
        return self._once(key, now, "refund", hold, amount)

    def balance(self, account, now):
        found = self._ledger.account(account, now)
        return (found.purse.total(), sum(hold.purse.total() for hold in found.holds))
