"""Who lives where, and when."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

from . import storage
from .model import COOP, DAY, Refused, Tenancy


class Stay(NamedTuple):
    account: str
    first: date
    last: date

    @property
    def days(self):
        return (self.last - self.first).days + 1


def stays(coop, flat, first, last):
    """They cover every day from first to last. While the flat is empty, it is the co-op's."""
    days = (first + n * DAY for n in range((last - first).days + 1))
    found = []
    for account, run in groupby(days, key=lambda day: coop.occupant(flat, day)):
        run = list(run)
        found.append(Stay(account, run[0], run[-1]))
    return found


def of(coop, account):
    return [tenancy for tenancy in coop.tenancies if tenancy.account == account]


def is_settled(coop, account):
    theirs = of(coop, account)
    return bool(theirs) and all(tenancy.settled for tenancy in theirs)


def move_in(coop, account, flat, day):
    if account == COOP:
        raise Refused(f"{COOP} is the co-op's own account")
    if flat not in coop.areas:
        raise Refused(f"there is no flat {flat}")
    for other in coop.tenancies:
        if other.flat == flat and (other.moved_out or date.max) >= day:
            raise Refused(f"flat {flat} is let to {other.account}")
    coop.tenancies.append(Tenancy(account, flat, day))
    storage.save_tenancies(coop)


def move_out(coop, account, day):
    """Somebody who is moving between flats may have two for a while. The older one ends."""
    current = [tenancy for tenancy in of(coop, account) if not tenancy.moved_out]
    if not current:
        raise Refused(f"{account} has no flat")
    tenancy = min(current, key=lambda each: each.moved_in)
    if day < tenancy.moved_in:
        raise Refused(f"{account} moved in on {tenancy.moved_in}")
    tenancy.moved_out = day
    storage.save_tenancies(coop)


def settle(coop, account, owed, today):
    theirs = of(coop, account)
    if not theirs or any((tenancy.moved_out or date.max) > today for tenancy in theirs):
        raise Refused(f"{account} has not moved out")
    if owed:
        raise Refused(f"the balance of {account} is not nought")
    for tenancy in theirs:
        tenancy.settled = tenancy.settled or today
    storage.save_tenancies(coop)
