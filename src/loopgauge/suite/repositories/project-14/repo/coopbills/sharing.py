"""Each account's share of a bill."""

from collections import Counter
from fractions import Fraction

from . import tenancies
from .model import Refused


def allocate(amount, weights):
    """In proportion to the weights. The odd pennies go to those who were rounded down most."""
    total = sum(weights.values())
    if not total:
        raise Refused("there is nothing to share this bill by")
    exact = {name: Fraction(amount) * weight / total for name, weight in weights.items()}
    shares = {name: part // 1 for name, part in exact.items()}
    most_short = sorted(exact, key=lambda name: (shares[name] - exact[name], name))
    for name in most_short[: amount - sum(shares.values())]:
        shares[name] += 1
    return shares


def by_area(coop, bill):
    return coop.areas


def equally(coop, bill):
    return dict.fromkeys(coop.areas, 1)


# Each gives a weight for every flat.
BASES = {"area": by_area, "equal": equally}


def split(coop, bill):
    if bill.basis not in BASES:
        raise Refused(f"a bill whose basis is {bill.basis} has to be shared by hand")
    shares = Counter()
    for flat, amount in allocate(bill.amount, BASES[bill.basis](coop, bill)).items():
        days = Counter()
        for stay in tenancies.stays(coop, flat, bill.first, bill.last):
            days[stay.account] += stay.days
        shares.update(allocate(amount, days))
    return {account: amount for account, amount in sorted(shares.items()) if amount}
