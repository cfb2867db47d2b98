"""Customer accounts, kept as one stream of events each. Money is in cents."""

import strandlog

HOLD = "hold:"


class Account:
    def __init__(self, values):
        self.owner = values.get("owner")
        self.balance = values.get("balance", 0)
        self.overdraft = values.get("overdraft", 0)
        self.frozen = values.get("frozen", False)
        self.holds = {
            key.removeprefix(HOLD): cents for key, cents in values.items() if key.startswith(HOLD)
        }

    def values(self):
        """The flat form for snapshots, which the statements service also reads and writes."""
        fields = {name: value for name, value in vars(self).items() if name != "holds"}
        return fields | {HOLD + ref: cents for ref, cents in self.holds.items()}

    @property
    def available(self):
        return self.balance + self.overdraft - sum(self.holds.values())

    def apply(self, event):
        data = event.data
        if event.kind == "opened":
            self.owner, self.overdraft = data["owner"], data["overdraft"]
        elif event.kind == "posted":
            self.balance += data["cents"]
        elif event.kind == "held":
            self.holds[data["ref"]] = data["cents"]
        elif event.kind == "settled":
            self.holds.pop(data["ref"], None)
            self.balance -= data["cents"]
        elif event.kind == "frozen":
            self.frozen = data["frozen"]


class Bank:
    def __init__(self, journal: strandlog.Journal):
        self._journal = journal

    def _load(self, number, at=None):
        if not self._journal.head(number):
            raise KeyError(number)
        snapshot = self._journal.snapshot(number, at)
        account = Account(self._state(number, snapshot) if snapshot else {})
        for event in self._journal.read(number, snapshot.seq if snapshot else 0, at):
            account.apply(event)
        return account

    def _state(self, number, snapshot):
        if snapshot.base is None:
            return snapshot.values
        base = self._state(number, self._journal.snapshot(number, snapshot.base))
        kept = {key: value for key, value in base.items() if key not in snapshot.dropped}
        return kept | snapshot.values

    def _can_spend(self, number, cents):
        account = self._load(number)
        if account.frozen or not 0 < cents <= account.available:
            raise ValueError("declined")
        return account

    def open(self, number, owner, overdraft=0):
        if self._journal.head(number):
            raise ValueError("the account exists")
        self._journal.append(number, "opened", owner=owner, overdraft=overdraft)

    def deposit(self, number, cents):
        self._load(number)
        if cents <= 0:
            raise ValueError("a deposit must be positive")
        self._journal.append(number, "posted", cents=cents)

    def withdraw(self, number, cents):
        self._can_spend(number, cents)
        self._journal.append(number, "posted", cents=-cents)

    def hold(self, number, ref, cents):
        if ref in self._can_spend(number, cents).holds:
            raise ValueError("the reference is in use")
        self._journal.append(number, "held", ref=ref, cents=cents)

    def settle(self, number, ref, cents):
        """End a hold, and take so much of it. Zero releases it all."""
        holds = self._load(number).holds
        if ref not in holds or not 0 <= cents <= holds[ref]:
            raise ValueError("no such hold, or too much")
        self._journal.append(number, "settled", ref=ref, cents=cents)

    def freeze(self, number, frozen=True):
        self._load(number)
        self._journal.append(number, "frozen", frozen=frozen)

    def checkpoint(self, number):
        self._journal.save_snapshot(number, self._load(number).values())

    def view(self, number, at=None):
        """The account now, or as it was just after the event numbered `at`."""
        account = self._load(number, at)
        return {**vars(account), "available": account.available}
