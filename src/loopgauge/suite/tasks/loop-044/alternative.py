"""Tracks each physical unit, and ticks through the calendar one day at a time."""


class Refused(ValueError):
    pass


class LendingAdapter:
    def __init__(self, loan_days, pickup_days):
        self.days = {"lent": loan_days, "held": pickup_days}
        self.today = None
        self.units, self.queues, self.slips = [], {}, {}

    def find(self, **wanted):
        return [unit for unit in self.units if wanted.items() <= unit.items()]

    def assign(self, unit, state, member):
        unit.update(state=state, member=member, until=self.today + self.days.get(state, 0))

    def offer(self, unit):
        queue = self.queues[unit["model"]]
        self.assign(unit, *(("held", queue.pop(0)) if queue else ("free", None)))

    def tick(self, day):
        if self.today is None:
            self.today = day
        while self.today < day:
            self.today += 1
            for unit in self.find(state="held", until=self.today - 1):
                self.offer(unit)

    def stock(self, model, count, day):
        self.tick(day)
        self.queues.setdefault(model, [])
        for _ in range(count):
            self.units.append({"model": model})
            self.offer(self.units[-1])

    def borrow(self, member, model, day):
        self.status(model, day)
        own = self.find(state="lent", member=member)
        units = self.find(model=model, state="held", member=member)
        units += self.find(model=model, state="free")
        if not units or any(u["model"] == model or u["until"] < day for u in own):
            raise Refused(model)
        self.assign(units[0], "lent", member)
        slip = object()
        self.slips[slip] = units[0]
        return slip

    def renew(self, loan, day):
        self.tick(day)
        unit = self.slips[loan]
        if unit["until"] < day or self.queues[unit["model"]]:
            raise Refused(unit["model"])
        if INTENT["renewal_start"] == "renewal_day":
            unit["until"] = day
        unit["until"] += self.days["lent"]
        return unit["until"]

    def give_back(self, loan, day):
        self.tick(day)
        self.offer(self.slips.pop(loan))

    def reserve(self, member, model, day):
        status = self.status(model, day)
        if status["free"] or member in status["waiting"] or self.find(model=model, member=member):
            raise Refused(model)
        self.queues[model].append(member)

    def cancel(self, member, model, day):
        status = self.status(model, day)
        if member in status["ready"]:
            self.offer(*self.find(model=model, member=member))
        elif member in status["waiting"]:
            self.queues[model].remove(member)
        else:
            raise KeyError(member)

    def status(self, model, day):
        self.tick(day)
        return {
            "waiting": tuple(self.queues[model]),
            "ready": {u["member"]: u["until"] for u in self.find(model=model, state="held")},
            "free": len(self.find(model=model, state="free")),
        }

    def overdue(self, day):
        lent = reversed(self.find(state="lent"))
        return [[u["member"], u["model"], day - u["until"]] for u in lent if u["until"] < day]
