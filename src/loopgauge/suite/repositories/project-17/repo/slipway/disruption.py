"""Weather and breakdowns. Each gives the bookings whose customers the office should ring."""

from slipway import accounts, bookings, fares, space, timetable
from slipway.database import one
from slipway.errors import Refused


def delay(db, sailing, minutes, now):
    """The minutes are counted from the timetable, so 0 puts a sailing back on time."""
    _require_running(sailing)
    if minutes < 0:
        raise Refused("a boat never leaves early")
    if now >= sailing.calls[-1].arrives:
        raise Refused(f"sailing {sailing.id} has arrived")
    with db:
        db.execute("UPDATE sailings SET delay = ? WHERE id = ?", (minutes, sailing.id))
    return bookings.aboard(db, timetable.sailing(db, sailing.id))


def call_off(db, sailing, now):
    _require_in_port(sailing, now)
    lost = bookings.aboard(db, sailing)
    with db:
        db.execute("UPDATE sailings SET status = 'off' WHERE id = ?", (sailing.id,))
        for booking in lost:
            _turn_away(db, booking, now)
    return lost


def swap_vessel(db, sailing, vessel, now):
    """Those who no longer fit are turned away."""
    _require_in_port(sailing, now)
    one(db, "vessel", "vessels", "name", vessel)
    lost = []
    with db:
        db.execute("UPDATE sailings SET vessel = ? WHERE id = ?", (vessel, sailing.id))
        sailing = timetable.sailing(db, sailing.id)
        for booking in reversed(_islanders_first(db, bookings.aboard(db, sailing))):
            if _is_in_the_way(db, booking):
                _turn_away(db, booking, now)
                lost.append(booking)
    return lost


def _islanders_first(db, some):
    def is_visitor(booking):
        customer = accounts.customer(db, booking.customer)
        return not fares.has_card(customer, booking.crossing.departs.date())

    return sorted(some, key=is_visitor)


def _is_in_the_way(db, booking):
    crossing = booking.crossing
    left = space.left_by_leg(db, crossing.sailing)
    legs = [left[seq] for seq in range(crossing.board.seq, crossing.leave.seq)]
    return any(seats < 0 or (deck < 0 and booking.party.vehicle) for seats, deck in legs)


def _turn_away(db, booking, now):
    bookings.strike_off(db, booking, booking.price.total, now)


def _require_running(sailing):
    if not sailing.is_running:
        raise Refused(f"sailing {sailing.id} has been called off")


def _require_in_port(sailing, now):
    _require_running(sailing)
    if now >= sailing.calls[0].departs:
        raise Refused(f"sailing {sailing.id} has left")
