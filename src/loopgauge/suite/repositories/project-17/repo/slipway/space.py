"""Room aboard. It is counted for each leg, from one call to the next."""

from slipway.errors import Refused


def left_by_leg(db, sailing):
    """Seats and deck, by the call at which the leg starts. Below zero if it is overbooked."""
    left = {call.seq: [sailing.seats, sailing.deck] for call in sailing.calls[:-1]}
    booked = db.execute(
        "SELECT board, leave, adults + children, vehicle FROM bookings"
        " WHERE sailing = ? AND status = 'booked'",
        (sailing.id,),
    ).fetchall()
    sold = db.execute(
        "SELECT board, leave, adults + children, 0 FROM pier_sales WHERE sailing = ?",
        (sailing.id,),
    ).fetchall()
    for board, leave, people, vehicle in booked + sold:
        for seq in range(board, leave):
            left[seq][0] -= people
            left[seq][1] -= vehicle
    return left


def require_room(db, crossing, party):
    left = left_by_leg(db, crossing.sailing)
    for seq in range(crossing.board.seq, crossing.leave.seq):
        seats, deck = left[seq]
        if party.people > seats:
            raise Refused(f"sailing {crossing.sailing.id} has too few seats left")
        if party.vehicle > deck:
            raise Refused(f"sailing {crossing.sailing.id} has no room for the vehicle")
