"""What a crossing costs, and what comes back if it is cancelled."""

from datetime import timedelta
from typing import NamedTuple

from slipway.errors import Refused
from slipway.units import per_cent

ISLANDER_PAYS = 60  # per cent of the fare
REFUNDS = [(timedelta(hours=48), 100), (timedelta(hours=2), 50)]  # per cent, by notice


class Price(NamedTuple):
    fare: int
    dues: int

    @property
    def total(self):
        return self.fare + self.dues


def full_fare(db, crossing, party):
    start, end = crossing.board.port.code, crossing.leave.port.code
    row = db.execute(
        "SELECT * FROM fares WHERE one = ? AND other = ? AND since <= ? ORDER BY since DESC",
        (*sorted([start, end]), str(crossing.departs.date())),
    ).fetchone()
    if row is None:
        raise Refused(f"there is no fare from {start} to {end}")
    metres = -(-party.vehicle // 100)
    return party.adults * row["adult"] + party.children * row["child"] + metres * row["metre"]


def has_card(customer, day):
    return bool(customer["home"]) and str(day) <= (customer["card_until"] or "9999")


def is_islander_fare(customer, crossing):
    ends = crossing.board.port.code, crossing.leave.port.code
    return has_card(customer, crossing.departs.date()) and customer["home"] in ends


def price(db, crossing, party, customer=None):
    fare = full_fare(db, crossing, party)
    if customer and is_islander_fare(customer, crossing):
        fare = per_cent(fare, ISLANDER_PAYS)
    return Price(fare, party.people * crossing.board.port.dues)


def refund(paid, notice):
    part = next((part for least, part in REFUNDS if notice >= least), 0)
    return per_cent(paid.fare, part) + paid.dues
