from datetime import timedelta

import hushlist

STEP = timedelta(minutes=15)


def delivery_time(user_id, priority, created, expires):
    user = hushlist.profile(user_id)
    team = hushlist.team(user.team)
    if not user.subscribed:
        return None
    zone = user.zone or None
    windows = team.quiet if user.quiet is None else user.quiet
    when = created
    while is_quiet(windows, wall_clock(zone, when)):
        when = when.replace(minute=when.minute // 15 * 15, second=0, microsecond=0) + STEP
    if priority == "urgent":
        when = created
    if when <= expires:
        return when
    return None


def wall_clock(zone, instant):
    behind = hushlist.minutes_behind(zone, instant) if zone else 0
    return instant - timedelta(minutes=behind)


def is_quiet(windows, local):
    today, minute = (local.weekday(), local.hour * 60 + local.minute)
    for window in windows:
        end = window.end if window.end > window.start else window.end + 1440
        if today in window.days and window.start <= minute < end:
            return True
        if (today - 1) % 7 in window.days and minute + 1440 < end:
            return True
    return False
