"""Sharing a bill by the meters."""

from collections import Counter
from fractions import Fraction

from . import dials, tenancies
from .model import COOP, Refused

STANDING = INTENT["standing_charge"]
LAUNDRY = INTENT["laundry"]


def _spread(coop, bill, amount, weights):
    """Between flats by their weights, and within each by days."""
    shares, total = Counter(), sum(weights.values()) * ((bill.last - bill.first).days + 1)
    for flat, weight in weights.items():
        for stay in tenancies.stays(coop, flat, bill.first, bill.last):
            shares[stay.account] += Fraction(amount * weight * stay.days) / total
    return shares


def _used(coop, bill, meter, points):
    """How much of what a flat's meter measured is each account's."""
    return _spread(coop, bill, dials.total_by(points, bill.last), {meter.place: 1})


def exact_shares(coop, bill):
    """For each account, in fractions of a penny."""
    used, equal = Counter(), dict.fromkeys(coop.areas, 1)
    for meter in coop.meters.values():
        is_common = meter.place not in coop.areas
        if meter.utility != bill.utility or (is_common and LAUNDRY == "left_out"):
            continue
        if not (points := dials.curve(coop, meter, bill)):
            continue
        if not is_common:
            used.update(_used(coop, bill, meter, points))
        elif LAUNDRY == "coop_pays":
            used[COOP] += dials.total_by(points, bill.last)
        else:
            used.update(_spread(coop, bill, dials.total_by(points, bill.last), equal))
    if not (total := sum(used.values())):
        raise Refused(f"no meter measured anything during {bill.ref}")
    fixed = 0 if STANDING == "by_use" else bill.standing
    shares = _spread(coop, bill, fixed, coop.areas if STANDING == "by_area" else equal)
    shares.update({account: (bill.amount - fixed) * n / total for account, n in used.items()})
    return shares
