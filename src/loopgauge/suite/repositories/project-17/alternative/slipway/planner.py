"""Finding a way from one port to another."""

from datetime import timedelta
from itertools import permutations

from slipway import bookings, fares, timetable
from slipway.errors import Refused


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


def plan(db, start, end, day, party, now):
    """A first boat, and perhaps a second."""
    usable = _open_crossings(db, day, party, now)
    firsts = [c for c in usable if c.board.port == start and c.departs.date() == day]
    seconds = [c for c in usable if c.leave.port == end]
    ways = [(first,) for first in firsts if first.leave.port == end]
    ways += [
        (first, second)
        for first in firsts
        for second in seconds
        if first.leave.port == second.board.port and can_change(first, second, party)
    ]
    if start == end or not ways:
        raise Refused(f"there is no way from {start.name} to {end.name} on {day}")
    ways.sort(key=lambda way: way[0].departs, reverse=INTENT["ties"] == "latest")
    return min(ways, key=lambda way: (way[-1].arrives, len(way)))
