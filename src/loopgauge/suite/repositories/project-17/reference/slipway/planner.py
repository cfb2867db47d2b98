"""Finding a way from one port to another."""

from datetime import timedelta
from itertools import permutations

from slipway import bookings, fares, timetable
from slipway.errors import Refused

MOST_BOATS = 2


def can_change(off, on, party):
    """Whether a party that arrives by one crossing is in time for another."""
    if off.sailing.vessel == on.sailing.vessel and INTENT["stay_aboard"] == "stay":
        return off.arrives <= on.departs
    needed = on.board.port.check_in_for(party)
    if INTENT["change_time"] == "check_in_and_ten":
        needed += timedelta(minutes=10)
    if INTENT["change_time"] == "half_hour":
        needed = timedelta(minutes=30)
    return off.arrives + needed <= on.departs


def _open_crossings(db, day, party, now):
    """All that could be booked, and that a journey which sets out on that day may use."""
    last = day + timedelta(1 if INTENT["overnight"] == "next_day" else 0)
    sailings = [each for n in (-1, 0, 1) for each in timetable.sailings_on(db, day + timedelta(n))]
    found = []
    for sailing in sailings:
        for start, end in permutations(sorted({call.port.code for call in sailing.calls}), 2):
            try:
                crossing = timetable.crossing(sailing, start, end)
                bookings.require_bookable(db, crossing, party, now)
                fares.full_fare(db, crossing, party)
            except Refused:
                continue
            if day <= crossing.departs.date() <= last:
                found.append(crossing)
    return found


def _ways(usable, so_far, end, party):
    last = so_far[-1]
    if last.leave.port == end:
        yield so_far
    elif len(so_far) < MOST_BOATS:
        seen = {each.board.port for each in so_far}
        for on in usable:
            is_onward = on.board.port == last.leave.port and on.leave.port not in seen
            if is_onward and on.sailing != last.sailing and can_change(last, on, party):
                yield from _ways(usable, (*so_far, on), end, party)


def _best(ways):
    ways = sorted(ways, key=lambda way: way[0].departs, reverse=INTENT["ties"] == "latest")
    return min(ways, key=lambda way: (way[-1].arrives, len(way)), default=None)


def plan(db, start, end, day, party, now):
    """The crossings that arrive soonest."""
    usable = _open_crossings(db, day, party, now)
    firsts = [each for each in usable if each.board.port == start and each.departs.date() == day]
    best = _best(way for first in firsts for way in _ways(usable, (first,), end, party))
    if best is None:
        raise Refused(f"there is no way from {start.name} to {end.name} on {day}")
    return best
