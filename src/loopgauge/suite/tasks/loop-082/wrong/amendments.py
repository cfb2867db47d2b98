from collections import defaultdict
from dataclasses import dataclass, field


class Organisation:
    def __init__(self, managers, limits):
        self.managers, self.limits = (dict(managers), dict(limits))
        self.absences = defaultdict(list)

    def route(self, employee, amount):
        steps, person = ([], self.managers[employee])
        while person is not None:
            steps.append(person)
            if self.limits.get(person, 0) >= amount:
                return steps
            person = self.managers[person]
        raise ValueError("nobody can sign off this amount")

    def add_absence(self, person, deputy, first, last):
        if person == deputy:
            raise ValueError("a deputy must be somebody else")
        if any((first <= end and start <= last for start, end, _ in self.absences[person])):
            raise ValueError("the delegations overlap")
        self.absences[person].append((first, last, deputy))

    def deputy(self, person, day):
        return next((who for start, end, who in self.absences[person] if start <= day <= end), None)

    def stand_in(self, approver, day):
        person = self.deputy(approver, day) or approver
        seen = set()
        while following := self.deputy(person, day):
            if person in seen:
                return approver
            seen.add(person)
            person = following
        return person

    def decider(self, approver, claimant, day):
        person = self.stand_in(approver, day)
        if person != claimant:
            return person
        return approver


@dataclass
class Claim:
    employee: str
    amount: int
    route: list
    approvals: list = field(default_factory=list)
    rejected: bool = False

    @property
    def status(self):
        if self.rejected:
            return "rejected"
        return "approved" if len(self.approvals) >= len(self.route) else "pending"


class ExpenseAdapter:
    def __init__(self, managers, limits):
        self._org = Organisation(managers, limits)
        self._claims = []

    def _decider(self, claim, day):
        return self._org.decider(claim.route[len(claim.approvals)], claim.employee, day)

    def _pending(self, number):
        if self._claims[number].status != "pending":
            raise ValueError("the claim is closed")
        return self._claims[number]

    def _for_decision(self, number, actor, day):
        claim = self._pending(number)
        if actor != self._decider(claim, day):
            raise PermissionError(actor)
        return claim

    def submit(self, employee, amount):
        self._claims.append(Claim(employee, amount, self._org.route(employee, amount)))
        return len(self._claims) - 1

    def delegate(self, person, deputy, first, last):
        self._org.add_absence(person, deputy, first, last)

    def approve(self, claim, actor, day):
        self._for_decision(claim, actor, day).approvals.append(actor)

    def reject(self, claim, actor, day):
        self._for_decision(claim, actor, day).rejected = True

    def amend(self, claim, amount):
        record = self._pending(claim)
        record.route = self._org.route(record.employee, amount)
        if amount > record.amount:
            record.approvals = []
        record.approvals = record.approvals[: len(record.route)]
        record.amount = amount

    def get(self, claim):
        found = self._claims[claim]
        return {"status": found.status, "amount": found.amount, "approvals": list(found.approvals)}

    def inbox(self, person, day):
        return [
            number
            for number, claim in enumerate(self._claims)
            if claim.status == "pending" and self._decider(claim, day) == person
        ]
