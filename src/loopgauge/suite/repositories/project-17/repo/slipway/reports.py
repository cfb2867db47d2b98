"""What goes to the crew, the harbours and the council."""

from slipway import bookings, space
from slipway.units import decimal


def departures(sailings):
    for sailing in sailings:
        first, *later = sailing.calls
        stops = [f"{first.port.code} {first.departs:%H:%M}"]
        stops += [f"{call.port.code} {call.arrives:%H:%M}" for call in later]
        note = f" ({sailing.delay} min late)" if sailing.delay else ""
        if not sailing.is_running:
            note = " (off)"
        yield f"{sailing.id} {sailing.vessel}: {', '.join(stops)}{note}"


def room(db, sailing):
    for seq, (seats, deck) in space.left_by_leg(db, sailing).items():
        start, end = (call.port.code for call in sailing.calls[seq : seq + 2])
        yield f"{start} {end} {seats} seats, {decimal(deck)} m"


def manifest(db, sailing):
    for booking in bookings.aboard(db, sailing):
        ports = f"{booking.crossing.board.port.code} {booking.crossing.leave.port.code}"
        yield f"{booking.reference} {booking.customer} {ports} {booking.party}"


def harbour_dues(db, port, month):
    """What we have collected for a harbour, by sailing."""
    rows = db.execute(
        "SELECT sailing, sum(dues) FROM carried WHERE port = ? AND month = ?"
        " GROUP BY sailing ORDER BY sailing",
        (port.code, month),
    )
    return [(f"Sailing {number}", amount) for number, amount in rows]


def carryings(db, month):
    """The council's grant goes by these."""
    people, vehicles = db.execute(
        "SELECT sum(adults + children), sum(vehicle > 0) FROM carried WHERE month = ?", (month,)
    ).fetchone()
    return [f"Passengers {people or 0}", f"Vehicles {vehicles or 0}"]
