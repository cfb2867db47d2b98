"""An order is new, then approved, then shipped, unless it is cancelled on the way."""

from collections import Counter

from seedbank import accessions, germination, journal, lots, plant_health
from seedbank.database import insert, one
from seedbank.errors import Refusal

_WITH_REQUESTER = "SELECT * FROM orders JOIN requesters ON code = requester"


def get(db, order_id, *statuses):
    """With its requester. If any statuses are given, it must have one of them."""
    order = one(db, "order", f"{_WITH_REQUESTER} WHERE id = ?", order_id)
    if statuses and order["status"] not in statuses:
        raise Refusal(f"Order {order_id} is {order['status']}.")
    return order


def lines(db, order_id):
    query = "SELECT accession, seeds FROM order_lines WHERE order_id = ? ORDER BY accession"
    return db.execute(query, (order_id,)).fetchall()


def listing(db):
    keys = "id", "requester", "kind", "country", "placed_on", "status", "certificate"
    rows = db.execute(f"{_WITH_REQUESTER} ORDER BY id")
    return [{key: row[key] for key in keys} for row in rows]


def add_requester(db, day, code, name, kind, country):
    insert(db, "requesters", code=code, name=name, kind=kind, country=country.upper())
    journal.note(db, day, f"New requester: {name}.")


def place(db, day, requester, wanted):
    """`day` is the date on the request, which may have been in the post for a while."""
    one(db, "requester", "SELECT 1 FROM requesters WHERE code = ?", requester)
    order_id = insert(db, "orders", requester=requester, placed_on=day, status="new")
    for number, seeds in wanted:
        most = accessions.get(db, number)["most_per_order"]
        if most is not None and seeds > most:
            raise Refusal(f"{number} is scarce: an order may have {most} seeds at most.")
        insert(db, "order_lines", order_id=order_id, accession=number, seeds=seeds)
    journal.note(db, day, f"Order {order_id} from {requester}.")
    return order_id


def _set_status(db, day, order_id, status):
    db.execute("UPDATE orders SET status = ? WHERE id = ?", (status, order_id))
    journal.note(db, day, f"Order {order_id} {status}.")


def approve(db, day, order_id):
    order = get(db, order_id, "new")
    taxa = (accessions.get(db, line["accession"])["taxon"] for line in lines(db, order_id))
    if any(plant_health.is_banned(db, order["country"], taxon) for taxon in taxa):
        raise Refusal(f"Order {order_id} has seed that may not be sent to {order['country']}.")
    _set_status(db, day, order_id, "approved")


def cancel(db, day, order_id):
    get(db, order_id, "new", "approved")
    _set_status(db, day, order_id, "cancelled")


def certify(db, day, order_id, certificate):
    get(db, order_id, "approved")
    db.execute("UPDATE orders SET certificate = ? WHERE id = ?", (certificate, order_id))
    journal.note(db, day, f"Order {order_id} has certificate {certificate}.")


def asked_for(db, order_id):
    """Seeds by current accession."""
    asked = Counter()
    for line in lines(db, order_id):
        asked[accessions.current(db, line["accession"])] += line["seeds"]
    return asked


def by_accession(db, taken):
    """The seeds of some pairs of lot and seeds, by current accession."""
    totals = Counter()
    for code, seeds in taken:
        totals[accessions.current(db, lots.get(db, code)["accession"])] += seeds
    return totals


def ship(db, day, order_id, taken):
    """`taken` has pairs of lot and seeds. We may send less than was asked for."""
    order = get(db, order_id, "approved")
    if plant_health.needs_certificate(order["country"]) and not order["certificate"]:
        raise Refusal(f"Order {order_id} is going abroad, and has no certificate.")
    too_many = by_accession(db, taken) - asked_for(db, order_id)
    if too_many:
        raise Refusal(f"That is more of {min(too_many)} than order {order_id} asks for.")
    for code, seeds in taken:
        lots.draw(db, day, code, seeds, "shipped", order_id)
    _set_status(db, day, order_id, "shipped")


def shipped(db, order_id):
    """Pairs of lot and seeds."""
    query = "SELECT lot, -SUM(seeds) FROM movements WHERE order_id = ? GROUP BY lot ORDER BY lot"
    return [tuple(row) for row in db.execute(query, (order_id,))]


def packet_labels(db, order_id):
    get(db, order_id, "shipped")
    labels = []
    for code, seeds in shipped(db, order_id):
        taxon = accessions.get(db, lots.get(db, code)["accession"])["taxon"]
        test = germination.latest(db, code)
        percent = test.germination if test else None
        labels.append({"taxon": taxon, "lot": code, "seeds": seeds, "germination": percent})
    return labels
