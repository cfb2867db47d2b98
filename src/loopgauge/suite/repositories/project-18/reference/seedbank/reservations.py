"""Seed that is set aside for an order. It stays in its jar until the order is shipped."""

from seedbank import choosing, journal, orders
from seedbank.database import insert
from seedbank.errors import Refusal

_SHORTAGE = INTENT["shortage"]


def picks(db, order_id):
    """Pairs of lot and seeds."""
    orders.get(db, order_id)
    query = "SELECT lot, SUM(seeds) FROM reservations WHERE order_id = ? GROUP BY lot ORDER BY lot"
    return [tuple(row) for row in db.execute(query, (order_id,))]


def _hold(db, order_id, number, chosen, turn):
    for code, seeds in chosen:
        insert(
            db,
            "reservations",
            order_id=order_id,
            accession=number,
            lot=code,
            seeds=seeds,
            turn=turn,
        )


def reserve(db, day, order_id):
    orders.get(db, order_id, "approved")
    if picks(db, order_id):
        raise Refusal(f"Order {order_id} has seed set aside already.")
    (turn,) = db.execute("SELECT COALESCE(MAX(turn), 0) + 1 FROM reservations").fetchone()
    short = []
    for number, asked in orders.lines(db, order_id):
        chosen, is_full = choosing.choose(db, number, asked)
        if is_full or _SHORTAGE == "what_there_is":
            _hold(db, order_id, number, chosen, turn)
        if not is_full:
            short.append(number)
    lack = f" There is not enough of {', '.join(short)}." if short else ""
    if short and (_SHORTAGE == "refused" or not picks(db, order_id)):
        raise Refusal(f"Nothing was set aside for order {order_id}.{lack}")
    journal.note(db, day, f"Seed set aside for order {order_id}.{lack}")
