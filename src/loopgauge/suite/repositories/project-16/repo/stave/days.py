"""Days, spans of days, and times of day, which are kept as minutes after midnight."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from stave.errors import Refused

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@dataclass(frozen=True)
class Span:
    """From the first day to the last, both included. With no last day, it goes on."""

    first: date
    last: date | None = None

    def __contains__(self, day):
        return self.first <= day and (self.last is None or day <= self.last)

    def overlaps(self, other):
        return self.first in other or other.first in self

    def days(self):
        return [self.first + timedelta(n) for n in range((self.last - self.first).days + 1)]


def parse_day(text):
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(f"{text!r} is not a day such as 2025-03-04") from None


def parse_month(text):
    found = re.fullmatch(r"([1-9]\d{3})-(0[1-9]|1[0-2])", text)
    if not found:
        raise Refused(f"{text!r} is not a month such as 2025-03")
    year, month = map(int, found.groups())
    return Span(date(year, month, 1), date(year, month, calendar.monthrange(year, month)[1]))


def month_of(day):
    return f"{day:%Y-%m}"


def parse_weekday(text):
    if text.lower() not in WEEKDAYS:
        raise Refused(f"{text!r} is not one of {', '.join(WEEKDAYS)}")
    return WEEKDAYS.index(text.lower())


def parse_time(text):
    found = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text)
    if not found:
        raise Refused(f"{text!r} is not a time such as 16:30")
    return int(found[1]) * 60 + int(found[2])


def clock(minutes):
    return f"{minutes // 60:02}:{minutes % 60:02}"
