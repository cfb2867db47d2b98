"""A shelf for each model, which catches up with the calendar whenever it is touched."""

from dataclasses import dataclass
from itertools import count


@dataclass
class Loan:
    member: str
    model: str
    due: int


class Shelf:
    def __init__(self, pickup_days):
        self.pickup_days = pickup_days
        self.free = 0
        self.ready = {}
        self.waiting = []

    def receive(self, day):
        if self.waiting:
            self.ready[self.waiting.pop(0)] = day + self.pickup_days
        else:
            self.free += 1

    def catch_up(self, day):
        while self.ready and min(self.ready.values()) < day:
            member = min(self.ready, key=self.ready.get)
            self.receive(self.ready.pop(member) + 1)

    def take(self, member):
        if member in self.ready:
            del self.ready[member]
        elif self.free:
            self.free -= 1
        else:
            raise ValueError("no unit is available")

    def enqueue(self, member):
        if self.free:
            raise ValueError("a unit is free")
        if member in self.ready or member in self.waiting:
            raise ValueError("already reserved")
        self.waiting.append(member)

    def withdraw(self, member, day):
        if member in self.waiting:
            self.waiting.remove(member)
        else:
            del self.ready[member]
            self.receive(day)


class LendingAdapter:
    def __init__(self, loan_days, pickup_days):
        self._loan_days, self._pickup_days = loan_days, pickup_days
        self._shelves = {}
        self._loans = {}
        self._ids = count(1)

    def _shelf(self, model, day):
        shelf = self._shelves[model]
        shelf.catch_up(day)
        return shelf

    def _refuse_second_unit(self, member, model):
        if any((loan.member, loan.model) == (member, model) for loan in self._loans.values()):
            raise ValueError("already on loan to this member")

    def stock(self, model, count, day):
        self._shelves.setdefault(model, Shelf(self._pickup_days))
        for _ in range(count):
            self._shelf(model, day).receive(day)

    def borrow(self, member, model, day):
        shelf = self._shelf(model, day)
        self._refuse_second_unit(member, model)
        if any(late == member for late, _, _ in self.overdue(day)):
            raise ValueError("the member has an overdue loan")
        shelf.take(member)
        number = next(self._ids)
        self._loans[number] = Loan(member, model, day + self._loan_days)
        return number

    def renew(self, loan, day):
        record = self._loans[loan]
        if record.due < day or self._shelf(record.model, day).waiting:
            raise ValueError("the loan is overdue, or others are waiting")
        start = record.due if INTENT["renewal_start"] == "due_day" else day
        record.due = start + self._loan_days
        return record.due

    def give_back(self, loan, day):
        self._shelf(self._loans.pop(loan).model, day).receive(day)

    def reserve(self, member, model, day):
        shelf = self._shelf(model, day)
        self._refuse_second_unit(member, model)
        shelf.enqueue(member)

    def cancel(self, member, model, day):
        self._shelf(model, day).withdraw(member, day)

    def status(self, model, day):
        shelf = self._shelf(model, day)
        return {"free": shelf.free, "ready": dict(shelf.ready), "waiting": list(shelf.waiting)}

    def overdue(self, day):
        return [(x.member, x.model, day - x.due) for x in self._loans.values() if x.due < day]
