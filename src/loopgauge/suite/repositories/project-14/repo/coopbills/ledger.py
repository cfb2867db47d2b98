"""What each account has been charged, and what it has paid."""

from collections import Counter

from . import sharing, storage, tenancies
from .model import COOP, DAY, Entry, Refused

DAYS_TO_PAY = 30


def balances(coop):
    owed = Counter(dict.fromkeys(coop.accounts(), 0))
    for entry in coop.ledger:
        owed[entry.account] += entry.amount
    return dict(sorted(owed.items()))


def statement(coop, account):
    running = 0
    for entry in sorted(coop.ledger, key=lambda entry: entry.day):
        if entry.account == account:
            running += entry.amount
            yield entry, running


def arrears(coop, today):
    """What members owe, leaving out the charges that they still have time to pay."""
    owed = Counter()
    for entry in coop.ledger:
        if entry.amount < 0 or entry.day + DAYS_TO_PAY * DAY < today:
            owed[entry.account] += entry.amount
    return {
        account: amount
        for account, amount in sorted(owed.items())
        if amount > 0 and account != COOP and not tenancies.is_settled(coop, account)
    }


def post(coop, bill, today):
    if bill.posted:
        raise Refused(f"{bill.ref} was posted on {bill.posted}")
    shares = sharing.split(coop, bill)
    entries = [Entry(today, account, "charge", bill.ref, n) for account, n in shares.items()]
    storage.add_entries(coop, entries)
    bill.posted = today
    storage.save_bills(coop)
    return shares


def enter(coop, account, kind, bill, amount, today):
    """One line by hand. The amount is given as a positive one, whatever its kind."""
    if amount <= 0:
        raise Refused("the amount must be more than nothing")
    signed = amount if kind == "charge" else -amount
    storage.add_entries(coop, [Entry(today, account, kind, bill.ref if bill else "", signed)])
