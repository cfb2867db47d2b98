"""Recurring reminders. Times are written "YYYY-MM-DD HH:MM"."""

import heapq
from calendar import monthrange
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import count, islice

FORMAT = "%Y-%m-%d %H:%M"
HOUR = timedelta(hours=1)
UNITS = ("hours", "days", "weeks", "months")


def sunday_from(year, month, day, hour):
    moment = datetime(year, month, day, hour)
    return moment + timedelta(days=6 - moment.weekday())


class Zone(tzinfo):
    """An office's time zone. Summer time begins and ends on Sundays, given in standard time."""

    def __init__(self, hours, begins=None, ends=None):
        self.standard, self.begins, self.ends = hours * HOUR, begins, ends

    def _is_summer(self, standard):
        if self.begins is None:
            return False
        year = standard.year
        return sunday_from(year, *self.begins) <= standard < sunday_from(year, *self.ends)

    def dst(self, moment):
        wall = moment.replace(tzinfo=None)
        return HOUR * self._is_summer(wall if moment.fold else wall - HOUR)

    def utcoffset(self, moment):
        return self.standard + self.dst(moment)

    def fromutc(self, moment):
        standard = moment.replace(tzinfo=None) + self.standard
        if self._is_summer(standard):
            return (standard + HOUR).replace(tzinfo=self)
        return standard.replace(tzinfo=self, fold=int(self._is_summer(standard - HOUR)))


ZONES = {
    "berlin": Zone(1, (3, 25, 2), (10, 25, 2)),
    "london": Zone(0, (3, 25, 1), (10, 25, 1)),
    "new_york": Zone(-5, (3, 8, 2), (11, 1, 1)),
    "singapore": Zone(8),
}


def instant(wall, zone):
    """The moment at which the zone's clocks show this time.

    A time that they show twice means the first. One that they jump over is read as if they had
    not been changed yet.
    """
    return wall.replace(tzinfo=zone)


def parse_utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def format_utc(moment):
    return moment.astimezone(UTC).strftime(FORMAT)


def add_months(wall, months):
    """The same day of the month, or the last day of a month that is too short."""
    year, month = divmod(wall.year * 12 + wall.month - 1 + months, 12)
    return wall.replace(year, month + 1, min(wall.day, monthrange(year, month + 1)[1]))


class Reminder:
    def __init__(self, name, start, zone, every, unit, lead, times):
        if zone not in ZONES or unit not in UNITS or every < 1 or lead < 0:
            raise ValueError(f"{name}: bad zone, period or lead")
        self.name, self.start, self.zone = name, datetime.fromisoformat(start), ZONES[zone]
        self.every, self.unit, self.times = every, unit, times
        self.lead = timedelta(minutes=lead)
        self.skipped = set()

    def due(self, number):
        steps = number * self.every
        if self.unit == "hours":
            return instant(self.start, self.zone).astimezone(UTC) + steps * HOUR
        if self.unit == "months":
            return instant(add_months(self.start, steps), self.zone)
        return instant(self.start + timedelta(**{self.unit: steps}), self.zone)

    def runs(self, after):
        for number in count() if self.times is None else range(self.times):
            run = (self.due(number) - self.lead).astimezone(UTC)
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
        self._reminders[name].skipped.add(parse_utc(run))

    def next_runs(self, after, limit):
        """The first runs later than `after`, as (time, name): by time, and then by name."""
        after = parse_utc(after)
        merged = heapq.merge(*(reminder.runs(after) for reminder in self._reminders.values()))
        return [(format_utc(run), name) for run, name in islice(merged, limit)]
