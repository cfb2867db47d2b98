"""Coins that are split and stamped, never merged. Nothing is swept: balances are views."""

import functools


def idempotent(method):
    @functools.wraps(method)
    def call(self, key, *args):
        fingerprint = method.__name__, args[:-1]
        if key not in self.replies:
            self.replies[key] = {fingerprint: method(self, key, *args)}
        require(fingerprint in self.replies[key])
        return self.replies[key][fingerprint]

    return call


def require(condition):
    if not condition:
        raise ValueError("declined")


def worth(coins):
    return sum(coin["value"] for coin in coins)


class CreditAdapter:
    def __init__(self, hold_for):
        self.hold_for = hold_for
        self.coins, self.replies, self.refunds = [], {}, {}

    def mint(self, owner, value, expires):
        coin = {"owner": owner, "value": value, "expires": expires}
        self.coins.append(coin | {"hold": None, "spent": False})

    def held(self, now):
        return [c for c in self.coins if c["hold"] and not c["spent"] and now < c["hold"][2]]

    def free(self, owner, now):
        return [
            c
            for c in self.coins
            if c["owner"] == owner
            and not c["spent"]
            and (c["hold"] is None or c["hold"][2] <= now)
            and (c["expires"] is None or now < c["expires"])
        ]

    def spent(self, hold):
        return worth(c for c in self.coins if c["hold"] == hold and c["spent"])

    def stamp(self, coins, amount, **marks):
        require(0 < amount <= worth(coins))
        for coin in sorted(coins, key=lambda c: (c["expires"] is None, c["expires"] or 0)):
            if part := min(amount, coin["value"]):
                self.coins.append(coin | marks | {"value": part})
                coin["value"] -= part
                amount -= part

    def inside(self, hold, now):
        return [coin for coin in self.held(now) if coin["hold"] == hold]

    def balance(self, account, now):
        held = (coin for coin in self.held(now) if coin["owner"] == account)
        return [worth(self.free(account, now)), worth(held)]

    @idempotent
    def grant(self, key, account, amount, expires, now):
        self.mint(account, amount, expires)
        return worth(self.free(account, now))

    @idempotent
    def hold(self, key, account, amount, now):
        ticket = key, account, now + self.hold_for
        self.stamp(self.free(account, now), amount, hold=ticket)
        return ticket

    @idempotent
    def capture(self, key, hold, amount, now):
        require(INTENT["partial_capture"] == "stays_open" or not self.spent(hold))
        self.stamp(self.inside(hold, now), amount, spent=True)
        if INTENT["partial_capture"] == "releases_rest":
            for coin in self.inside(hold, now):
                coin["hold"] = None
        return worth(self.free(hold[1], now))

    @idempotent
    def release(self, key, hold, now):
        coins = self.inside(hold, now)
        self.stamp(coins, worth(coins), hold=None)
        return worth(self.free(hold[1], now))

    @idempotent
    def refund(self, key, hold, amount, now):
        total = self.refunds.get(hold, 0) + amount
        require(total <= self.spent(hold))
        self.refunds[hold] = total
        self.mint(hold[1], amount, None)
        return worth(self.free(hold[1], now))
