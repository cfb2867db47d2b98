"""What a meter measured during a bill."""

from datetime import date
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from . import meters
from .model import DAY, Refused

BETWEEN = INTENT["between_readings"]
ESTIMATES = INTENT["estimates"]


class Point(NamedTuple):
    """All that a meter had measured by the end of a day, counted from its first reading."""

    day: date
    total: Fraction
    estimated: bool = False


def _points(coop, meter):
    points = [Point(r.day, Fraction(0), r.estimated) for r in meters.readings_of(coop, meter)[:1]]
    for earlier, later, used in meters.intervals(coop, meter):
        if earlier.estimated and used > 10**meter.digits / 2:  # the estimate was too high
            used -= 10**meter.digits
        points.append(Point(later.day, points[-1].total + used, later.estimated))
    return points


def _on_the_line(before, after, day):
    part = Fraction((day - before.day).days, (after.day - before.day).days or 1)
    total = before.total + part * (after.total - before.total)
    return Point(day, total, before.estimated or after.estimated)


def _at_an_end(meter, points, day):
    before = [point for point in points if point.day <= day][-1:]
    after = [point for point in points if point.day >= day][:1]
    if not (before and after):
        raise Refused(
            f"{meter.serial} needs a reading on or {'after' if before else 'before'} {day}"
        )
    if BETWEEN == "by_days":
        point = _on_the_line(before[0], after[0], day)
    elif BETWEEN == "nearest":
        point = min(*before, *after, key=lambda point: abs(point.day - day))
    else:
        point = before[0]
    if point.estimated and ESTIMATES == "refused":
        raise Refused(f"{meter.serial} has only an estimate for {day}")
    return point._replace(day=day)


def curve(coop, meter, bill):
    """The meter's points from the bill's start to its end. None, if it was not in place then."""
    start, end = max(bill.first - DAY, meter.fitted), min(bill.last, meter.removed or date.max)
    if start >= end:
        return []
    points = _points(coop, meter)
    inside = [point for point in points if start < point.day < end]
    return [_at_an_end(meter, points, start), *inside, _at_an_end(meter, points, end)]


def total_by(points, day):
    """What had been used of the bill by the end of that day."""
    day = min(max(day, points[0].day), points[-1].day)
    before, after = next((a, b) for a, b in pairwise(points) if day <= b.day)
    return _on_the_line(before, after, day).total - points[0].total
