"""The rota as it stands after some entries of the log."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

DAY = timedelta(1)
ROLES = ("doctor", "nurse", "assistant", "reception")
# The hour at which each starts, and how many hours it lasts.
SHIFTS = {"early": (8, 6), "day": (9, 8), "late": (14, 6), "night": (20, 12)}


class Refused(Exception):
    """This cannot be done, and the message says why."""


def monday_of(day):
    return day - day.weekday() * DAY


def days_from(first, last):
    return [first + n * DAY for n in range((last - first).days + 1)]


class Duty(NamedTuple):
    day: date
    shift: str
    staff: str

    @property
    def hours(self):
        return SHIFTS[self.shift][1]

    @property
    def start(self):
        return datetime.combine(self.day, time(SHIFTS[self.shift][0]))

    @property
    def end(self):
        return self.start + timedelta(hours=self.hours)

    def __str__(self):
        return f"{self.day} {self.shift} {self.staff}"


class Terms(NamedTuple):
    since: date
    role: str
    hours: int


@dataclass
class Person:
    code: str
    terms: list[Terms]
    last_day: date = date.max
    leave: list[tuple[date, date]] = field(default_factory=list)

    @property
    def first_day(self):
        return self.terms[0].since

    def is_employed(self, day):
        return self.first_day <= day <= self.last_day

    def is_on_leave(self, day):
        return any(first <= day <= last for first, last in self.leave)

    def terms_on(self, day):
        begun = [terms for terms in self.terms if terms.since <= day]
        return begun[-1] if begun else self.terms[0]


@dataclass
class Rota:
    people: dict[str, Person] = field(default_factory=dict)
    duties: set[Duty] = field(default_factory=set)
    closed: dict[date, str] = field(default_factory=dict)
    # For each Monday, the week's duties when it was last published.
    published: dict[date, set[Duty]] = field(default_factory=dict)

    def person(self, code):
        if code not in self.people:
            raise Refused(f"there is nobody called {code}")
        return self.people[code]

    def between(self, first, last, staff=None):
        found = (duty for duty in self.duties if first <= duty.day <= last)
        return sorted((d for d in found if staff in (None, d.staff)), key=lambda d: (d.start, d))

    def week(self, monday, staff=None):
        return self.between(monday, monday + 6 * DAY, staff)

    def duty_of(self, staff, day):
        if not (found := self.between(day, day, self.person(staff).code)):
            raise Refused(f"{staff} has no shift on {day}")
        return found[0]

    def role_in(self, duty):
        return self.people[duty.staff].terms_on(duty.day).role
