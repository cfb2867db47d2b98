"""Recurring reminders. Times are written "YYYY-MM-DD HH:MM"."""

import heapq
from calendar import monthrange
from datetime import datetime, timedelta
from itertools import count, islice

from siteclock import ZONES

FORMAT = "%Y-%m-%d %H:%M"
HOUR = timedelta(hours=1)
UNITS = ("hours", "days", "workdays", "weeks", "months")


def to_utc(wall, zone):
    if moments := zone.moments(wall):
        return moments[-1] if INTENT["changeover"] == "later" else moments[0]
    late = wall - zone.offset(wall - timedelta(days=1))
    if INTENT["changeover"] == "earliest":
        return max(at for at, _ in zone.changes(late.year) if at <= late)
    return late


def parse_time(text):
    return datetime.strptime(text, FORMAT)


def add_months(wall, months):
    """The same day of the month, or the last day of a month that is too short."""
    year, month = divmod(wall.year * 12 + wall.month - 1 + months, 12)
    return wall.replace(year, month + 1, min(wall.day, monthrange(year, month + 1)[1]))


def add_workdays(wall, days, zone):
    while days:
        wall += timedelta(days=1)
        if zone.is_workday(to_utc(wall, zone)):
            days -= 1
    return wall


def after_maintenance(run, zone):
    """A run that falls in the pagers' maintenance is held until that ends."""
    for begin, end in zone.maintenance(run.year):
        if begin <= run < end:
            return end
    return run


class Reminder:
    def __init__(self, name, start, zone, every, unit, lead, times):
        if zone not in ZONES or unit not in UNITS or every < 1 or lead < 0:
            raise ValueError(f"{name}: bad zone, period or lead")
        self.name, self.start, self.zone = name, parse_time(start), ZONES[zone]
        self.every, self.unit, self.times = every, unit, times
        self.lead = timedelta(minutes=lead)
        self.skipped = set()

    def due(self, number):
        steps = number * self.every
        if self.unit == "hours":
            return to_utc(self.start, self.zone) + steps * HOUR
        if self.unit == "workdays":
            return to_utc(add_workdays(self.start, steps, self.zone), self.zone)
        if self.unit == "months":
            return to_utc(add_months(self.start, steps), self.zone)
        return to_utc(self.start + timedelta(**{self.unit: steps}), self.zone)

    def runs(self, after):
        for number in count() if self.times is None else range(self.times):
            run = after_maintenance(self.due(number) - self.lead, self.zone)
            if run > after and run not in self.skipped:
                yield run, self.name


class Reminders:
    def __init__(self):
        self._reminders = {}

    def add(self, name, start, zone, every, unit, lead=0, times=None):
        """Add a reminder, or replace the one of that name. Skipped runs count towards `times`."""
        self._reminders[name] = Reminder(name, start, zone, every, unit, lead, times)

    def remove(self, name):
        del self._reminders[name]

    def skip(self, name, run):
        """Leave out one run, given as `next_runs` lists it."""
        self._reminders[name].skipped.add(parse_time(run))

    def next_runs(self, after, limit):
        """The first runs later than `after`, as (time, name): by time, and then by name."""
        after = parse_time(after)
        merged = heapq.merge(*(reminder.runs(after) for reminder in self._reminders.values()))
        return [(run.strftime(FORMAT), name) for run, name in islice(merged, limit)]
