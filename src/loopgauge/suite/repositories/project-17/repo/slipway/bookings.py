"""Making, moving and cancelling bookings. Each of those is one transaction."""

import re
from dataclasses import dataclass

from slipway import accounts, fares, space, timetable
from slipway.errors import Refused
from slipway.party import Party
from slipway.timetable import Crossing


@dataclass(frozen=True)
class Booking:
    id: int
    customer: str
    crossing: Crossing
    party: Party
    price: fares.Price
    status: str  # booked, or cancelled

    @property
    def reference(self):
        return f"B{self.id}"


def select(db, condition, *values):
    """In the order in which they were made."""
    rows = db.execute(f"SELECT * FROM bookings WHERE {condition} ORDER BY id", values).fetchall()
    return [_from_row(db, row) for row in rows]


def _from_row(db, row):
    sailing = timetable.sailing(db, row["sailing"])
    return Booking(
        id=row["id"],
        customer=row["customer"],
        crossing=Crossing(sailing, sailing.calls[row["board"]], sailing.calls[row["leave"]]),
        party=Party(row["adults"], row["children"], row["vehicle"]),
        price=fares.Price(row["fare"], row["dues"]),
        status=row["status"],
    )


def find(db, reference):
    number = re.fullmatch(r"[Bb](\d+)", reference)
    found = select(db, "id = ?", int(number[1])) if number else []
    if not found:
        raise Refused(f"there is no booking {reference}")
    return found[0]


def aboard(db, sailing):
    return select(db, "sailing = ? AND status = 'booked'", sailing.id)


def require_bookable(db, crossing, party, now):
    if not crossing.sailing.is_running:
        raise Refused(f"sailing {crossing.sailing.id} has been called off")
    for call in (crossing.board, crossing.leave):
        if party.vehicle and call.port.vehicle_check_in is None:
            raise Refused(f"{call.port.name} has no ramp for vehicles")
    if now > crossing.departs - crossing.board.port.check_in_for(party):
        raise Refused(f"check-in for sailing {crossing.sailing.id} has closed")
    space.require_room(db, crossing, party)


def book(db, customer, crossing, party, now):
    require_bookable(db, crossing, party, now)
    price = fares.price(db, crossing, party, customer)
    accounts.require_credit(db, customer, price.total)
    with db:
        number = _insert(db, customer["id"], crossing, party, price)
        accounts.charge(db, customer["id"], f"Booking B{number}", price.total, now)
    return find(db, f"B{number}")


def _insert(db, name, crossing, party, price):
    where = crossing.sailing.id, crossing.board.seq, crossing.leave.seq
    return db.execute(
        "INSERT INTO bookings"
        " (customer, sailing, board, leave, adults, children, vehicle, fare, dues)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (name, *where, party.adults, party.children, party.vehicle, *price),
    ).lastrowid


def move(db, booking, sailing, now):
    """To another sailing between the same ports, at the price that was paid."""
    _require_ahead(booking, now)
    old = booking.crossing
    if sailing.id == old.sailing.id:
        raise Refused(f"{booking.reference} is on that sailing already")
    new = timetable.crossing(sailing, old.board.port.code, old.leave.port.code)
    require_bookable(db, new, booking.party, now)
    with db:
        db.execute(
            "UPDATE bookings SET sailing = ?, board = ?, leave = ? WHERE id = ?",
            (sailing.id, new.board.seq, new.leave.seq, booking.id),
        )


def cancel(db, booking, now):
    """At the customer's wish. Gives the refund."""
    _require_ahead(booking, now)
    refund = fares.refund(booking.price, booking.crossing.departs - now)
    with db:
        strike_off(db, booking, refund, now)
    return refund


def strike_off(db, booking, refund, now):
    """As part of the caller's transaction."""
    db.execute("UPDATE bookings SET status = 'cancelled' WHERE id = ?", (booking.id,))
    accounts.charge(db, booking.customer, f"Refund {booking.reference}", -refund, now)


def _require_ahead(booking, now):
    if booking.status != "booked":
        raise Refused(f"{booking.reference} has been cancelled")
    if now >= booking.crossing.departs:
        raise Refused(f"{booking.reference} has sailed")


def sell_at_pier(db, crossing, party):
    """A cash ticket for people on foot, which the purser may enter after the boat has left."""
    if party.vehicle:
        raise Refused("a vehicle must be booked")
    if not crossing.sailing.is_running:
        raise Refused(f"sailing {crossing.sailing.id} has been called off")
    space.require_room(db, crossing, party)
    price = fares.price(db, crossing, party)
    where = crossing.sailing.id, crossing.board.seq, crossing.leave.seq
    with db:
        db.execute(
            "INSERT INTO pier_sales (sailing, board, leave, adults, children, fare, dues)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (*where, party.adults, party.children, *price),
        )
    return price
