"""Claims are folded from a journal, no route is stored, and delegations fill a calendar."""


class ExpenseAdapter:
    def __init__(self, managers, limits):
        self.boss, self.limits = dict(managers), dict(limits)
        self.journal, self.calendar = {}, {}

    def superiors(self, person):
        above = self.boss[person]
        return [] if above is None else [above, *self.superiors(above)]

    def covered(self, people, amount):
        return any(self.limits.get(person, 0) >= amount for person in people)

    def require_cover(self, employee, amount):
        if not self.covered(self.superiors(employee), amount):
            raise ValueError(amount)

    def get(self, claim):
        state = {"status": "pending", "amount": 0, "approvals": (), "employee": claim[0]}
        for event, value in self.journal[claim]:
            if event == "amount":
                kept = state["approvals"] if value <= state["amount"] else ()
                state.update(amount=value, approvals=kept)
            elif event == "approve":
                state["approvals"] += (value,)
            else:
                return state | {"status": "rejected"}
        if self.covered(self.superiors(claim[0])[: len(state["approvals"])], state["amount"]):
            state["status"] = "approved"
        return state

    def holder(self, claim, day):
        owner = self.superiors(claim[0])[len(self.get(claim)["approvals"])]
        today = self.calendar.get(day, {})
        who = owner
        for _ in range(len(today) if INTENT["deputy_away"] == "passes_on" else 1):
            who = today.get(who, who)
        if who in today and INTENT["deputy_away"] != "one_hop":
            who = owner
        instead = {"approver": owner, "next_up": self.boss[owner] or owner, "waits": None}
        return instead[INTENT["own_claim"]] if who == claim[0] else who

    def submit(self, employee, amount):
        self.require_cover(employee, amount)
        claim = (employee, len(self.journal))
        self.journal[claim] = [("amount", amount)]
        return claim

    def delegate(self, person, deputy, first, last):
        days = [self.calendar.setdefault(day, {}) for day in range(first, last + 1)]
        if person == deputy or any(person in day for day in days):
            raise ValueError(person)
        for day in days:
            day[person] = deputy

    def write(self, claim, event, value, day=None):
        if self.get(claim)["status"] != "pending":
            raise ValueError(claim)
        if event != "amount" and self.holder(claim, day) != value:
            raise PermissionError(value)
        self.journal[claim].append((event, value))

    def approve(self, claim, actor, day):
        self.write(claim, "approve", actor, day)

    def reject(self, claim, actor, day):
        self.write(claim, "reject", actor, day)

    def amend(self, claim, amount):
        self.require_cover(claim[0], amount)
        self.write(claim, "amount", amount)

    def inbox(self, person, day):
        waiting = (claim for claim in self.journal if self.get(claim)["status"] == "pending")
        return sorted(claim for claim in waiting if self.holder(claim, day) == person)
