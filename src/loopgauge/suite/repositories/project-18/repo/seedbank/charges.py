"""What a requester pays, in pence."""

from seedbank import orders, plant_health

PACKET = 50  # seeds
PER_PACKET = {"institute": 100, "private": 250}
POSTAGE = 350
CERTIFICATE = 2400


def invoice(db, order_id):
    order = orders.get(db, order_id, "shipped")
    sent = orders.by_accession(db, orders.shipped(db, order_id))
    packets = sum(-(-seeds // PACKET) for seeds in sent.values())
    items = {
        "seed": packets * PER_PACKET[order["kind"]],
        "postage": POSTAGE,
        "certificate": CERTIFICATE if plant_health.needs_certificate(order["country"]) else 0,
    }
    return items | {"total": sum(items.values())}
