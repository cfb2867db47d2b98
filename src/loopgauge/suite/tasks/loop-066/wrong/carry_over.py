from datetime import date, timedelta

HOURS_A_DAY = 8
BASE_RATE = 10
YEARLY_RISE = 2
TOP_RATE = 16
CARRY_OVER = 40
EXPIRY_MONTH = 4


def next_first(day):
    year, month = divmod(day.year * 12 + day.month, 12)
    return date(year, month + 1, 1)


def full_years(since, day):
    return day.year - since.year - ((day.month, day.day) < (since.month, since.day))


def weekdays(start, end):
    days = (start + timedelta(days=n) for n in range((end - start).days + 1))
    return {day for day in days if day.weekday() < 5}


class LeaveAccount:
    def __init__(self, hired, cap):
        self._hired = hired
        self._cap = cap
        self._today = hired
        self._hours = 0
        self._carried = 0  # the part of the hours that expires in April
        self._bookings = {}
        self._changes = []

    def balance(self, today):
        self._advance(today)
        return self._hours

    def book(self, today, start, end):
        self._advance(today)
        if start < today:
            raise ValueError("the leave starts in the past")
        days = weekdays(start, end)
        if not days:
            raise ValueError("the leave holds no working day")
        if any(days & booked for booked in self._bookings.values()):
            raise ValueError("a day is already booked")
        cost = HOURS_A_DAY * len(days)
        if cost > self._hours:
            raise ValueError("the balance is too low")
        self._bookings[start] = days
        self._carried = min(self._carried, self._hours - cost)
        self._record(today, "booking", -cost)
        return cost

    def cancel(self, today, start):
        self._advance(today)
        refund = HOURS_A_DAY * len(self._bookings[start])
        if start <= today:
            raise ValueError("the leave has begun")
        refund = min(refund, self._room())
        del self._bookings[start]
        self._record(today, "refund", refund)

    def statement(self, today):
        self._advance(today)
        return list(self._changes)

    def _advance(self, today):
        if today < self._today:
            raise ValueError("time cannot go back")
        first = next_first(self._today)
        while first <= today:
            self._open_month(first)
            first = next_first(first)
        self._today = today

    def _open_month(self, first):
        if first.month == 1:
            self._carried = min(self._hours, CARRY_OVER)
            self._record(first, "forfeit", self._carried - self._hours)
        elif first.month == EXPIRY_MONTH:
            self._record(first, "expiry", -self._carried)
            self._carried = 0
        rate = min(TOP_RATE, BASE_RATE + YEARLY_RISE * full_years(self._hired, first))
        self._record(first, "accrual", min(rate, self._room()))

    def _room(self):
        return max(0, self._cap - self._hours)

    def _record(self, day, kind, hours):
        if hours:
            self._hours += hours
            self._changes.append((day, kind, hours))
