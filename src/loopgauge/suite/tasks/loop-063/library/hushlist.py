"""Our users' time zones and notification preferences.

`profile(user_id)` and `team(name)` look records up, and `minutes_behind` gives a zone's offset.
Zones are our own codes, such as "EU-C", which `zoneinfo` does not know.
"""

from datetime import UTC, datetime, timedelta

__all__ = ["Profile", "Team", "Window", "minutes_behind", "profile", "team", "user_ids"]


class _Record:
    def __repr__(self):
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class Window(_Record):
    """A weekly stretch of quiet time, on the user's own wall clock.

    Attributes:
        days: The days on which it begins, as a tuple of ints from 0 (Sunday) to 6 (Saturday).
        start: Minutes after midnight. This moment is quiet.
        end: Minutes after midnight. This moment is no longer quiet. If it is not greater than
            `start`, it falls on the next day, whether or not that day is in `days`.

    Both times are multiples of 15. A user's windows can overlap or adjoin.
    """

    def __init__(self, days, start, end):
        self.days, self.start, self.end = days, start, end


class Profile(_Record):
    """One user's settings.

    Attributes:
        subscribed: False if the user has turned notifications off.
        zone: A zone code, or None if the user has not given one.
        team: The name of the user's team.
        quiet: A tuple of `Window`. An empty tuple means that the user chose to have no quiet
            hours. None means that they never chose, and then their team's `quiet` applies.
    """

    def __init__(self, zone, team, quiet, subscribed=True):
        self.subscribed, self.zone, self.team, self.quiet = subscribed, zone, team, quiet


class Team(_Record):
    """One team's settings.

    Attributes:
        zone: The zone code of its office.
        quiet: A tuple of `Window`, which each member who uses it reads on their own clock.
    """

    def __init__(self, zone, quiet):
        self.zone, self.quiet = zone, quiet


_DAILY = (0, 1, 2, 3, 4, 5, 6)
_TEAMS = {
    "support": Team("US-E", (Window(_DAILY, 1200, 480),)),
    "platform": Team("IN", (Window(_DAILY, 1290, 360),)),
}
_PROFILES = {
    "ana": Profile("EU-C", "support", (Window(_DAILY, 1320, 420),)),
    "ben": Profile("US-E", "platform", (Window(_DAILY, 1380, 390),)),
    "raj": Profile("IN", "platform", (Window(_DAILY, 1380, 390), Window(_DAILY, 780, 840))),
    "kim": Profile("US-E", "support", None),
    "jo": Profile("EU-C", "platform", None),
    "lee": Profile("US-E", "support", ()),
    "noor": Profile("EU-C", "support", (Window((0, 1, 2, 3, 4), 1350, 360), Window((6,), 60, 600))),
    "omar": Profile("IN", "platform", (Window((6,), 0, 0), Window((0, 5, 6), 1260, 450))),
    "pia": Profile(
        "IN",
        "support",
        (Window(_DAILY, 420, 495), Window(_DAILY, 360, 450), Window(_DAILY, 1320, 360)),
    ),
    "sam": Profile(None, "support", (Window(_DAILY, 1320, 420),)),
    "tess": Profile(None, "platform", (Window(_DAILY, 1260, 480),)),
    "uma": Profile("EU-C", "support", (Window(_DAILY, 1320, 420),), subscribed=False),
}
# Minutes behind in winter, then the start and end of summer time: the Sunday on or after
# (month, day), at this hour of UTC.
_ZONES = {
    "US-E": (300, (3, 8, 7), (11, 1, 6)),
    "EU-C": (-60, (3, 25, 1), (10, 25, 1)),
    "IN": (-330,),
}


def user_ids():
    """Return a list of every user's id."""
    return list(_PROFILES)


def profile(user_id):
    """Return the user's `Profile`. Raise KeyError for an unknown user."""
    return _PROFILES[user_id]


def team(name):
    """Return the `Team` of this name. Raise KeyError for an unknown one."""
    return _TEAMS[name]


def minutes_behind(zone, instant):
    """Return how many minutes the zone's clocks are behind UTC at an aware datetime.

    The number is negative east of Greenwich, and is always a multiple of 15. It holds for that
    instant only, since most zones change their clocks for the summer.
    """
    winter, *changes = _ZONES[zone]
    passed = 0
    for month, day, hour in changes:
        earliest = datetime(instant.year, month, day, hour, tzinfo=UTC)
        passed += instant >= earliest + timedelta(days=6 - earliest.weekday())
    return winter - 60 if passed == 1 else winter
