"""Siteclock: each site's clocks and calendar, for servers that have no time zone database.

`ZONES` is a dict from a site's name to its `Zone`. All datetimes, in and out, are naive. A
parameter named `when` is a moment in UTC, and one named `wall` is what the site's clocks show.
"""

from datetime import datetime, timedelta

__all__ = ["ZONES", "Zone"]

_HOUR = timedelta(hours=1)
_HOLIDAYS = [(1, 1), (5, 1), (12, 25)]


def _sunday_from(year, month, day, hour):
    moment = datetime(year, month, day, hour)
    return moment + timedelta(days=6 - moment.weekday())


class Zone:
    """One site's rules. Take it from `ZONES`. It is not a `tzinfo`."""

    def __init__(self, hours, begins=None, ends=None):
        self._standard = hours * _HOUR
        self._rules = [(begins, _HOUR), (ends, 0 * _HOUR)] if begins else []

    def changes(self, year):
        """The year's clock changes in order, as (moment in UTC, offset from that moment on)."""
        return sorted(
            (_sunday_from(year, *rule) - self._standard, self._standard + extra)
            for rule, extra in self._rules
        )

    def offset(self, when):
        """How far the clocks are ahead of UTC, as a timedelta, at the moment `when` in UTC.

        To go from a local time to UTC, see `moments`.
        """
        changes = self.changes(when.year - 1) + self.changes(when.year)
        return next((offset for at, offset in reversed(changes) if at <= when), self._standard)

    def moments(self, wall):
        """A list of the moments in UTC at which the clocks show `wall`, earliest first.

        There is usually one. There are two if the clocks go back over it, and none if they jump
        over it: what to do then is up to the caller.
        """
        offsets = (self._standard + _HOUR, self._standard)
        return [wall - offset for offset in offsets if self.offset(wall - offset) == offset]

    def is_workday(self, when):
        """Whether the moment `when` in UTC falls on one of the site's working days.

        The site's offset is applied here, so do not apply it first. Working days are Monday to
        Friday by the site's own calendar, except 1 January, 1 May and 25 December.
        """
        wall = when + self.offset(when)
        return wall.weekday() < 5 and (wall.month, wall.day) not in _HOLIDAYS

    def maintenance(self, year):
        """The year's pager maintenance in order, as (begin, end). The end is excluded.

        Unlike those of `changes`, these are wall times, as they are posted at the site. The work
        is done on one evening in February and one in August, never near a clock change.
        """
        evenings = [_sunday_from(year, month, 15, 20) + timedelta(days=2) for month in (2, 8)]
        return [(begin, begin + 3 * _HOUR) for begin in evenings]


ZONES = {
    "berlin": Zone(1, (3, 25, 2), (10, 25, 2)),
    "london": Zone(0, (3, 25, 1), (10, 25, 1)),
    "new_york": Zone(-5, (3, 8, 2), (11, 1, 1)),
    "singapore": Zone(8),
    "sydney": Zone(10, (10, 1, 2), (4, 1, 2)),
}
