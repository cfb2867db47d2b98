"""Bringing what was charged for a bill into line with what its shares are now."""

from collections import Counter

from . import sharing, storage, tenancies
from .model import COOP, Entry, Refused

SETTLED = INTENT["settled_accounts"]
WAIVERS = INTENT["waivers"]


def _kind(entry):
    """The older ledgers put a charge that is taken back in the column of the payments."""
    return "charge" if not entry.bill and "overcharged" in entry.note else entry.kind


def _totals(coop, bill, *kinds):
    """The older ledgers have no column for the bill, and name it in their details."""
    totals = Counter()
    for entry in coop.ledger:
        if _kind(entry) in kinds and bill.ref in (entry.bill or entry.note).upper().split():
            totals[entry.account] += entry.amount
    return totals


def differences(coop, bill):
    """Whatever a member is not to be charged or refunded falls to the co-op."""
    charged = _totals(coop, bill, "charge", "adjustment")
    at_first, waived = _totals(coop, bill, "charge"), _totals(coop, bill, "waiver")
    shares, due = sharing.split(coop, bill), {}
    for account in sorted({*charged, *shares} - {COOP}):
        share = shares.get(account, 0)
        if waived[account] and WAIVERS == "left_alone":
            share = charged[account]
        elif waived[account] and WAIVERS == "set_against" and share < at_first[account]:
            share = min(share - waived[account], at_first[account])
        if tenancies.is_settled(coop, account) and SETTLED != "like_anybody":
            share = min(share, charged[account]) if SETTLED == "refunds_only" else charged[account]
        due[account] = share
    due[COOP] = bill.amount - sum(due.values())
    return {account: n - charged[account] for account, n in due.items() if n != charged[account]}


def rebill(coop, bill, today):
    if not bill.posted:
        raise Refused(f"{bill.ref} has not been posted")
    found = differences(coop, bill)
    entries = [Entry(today, account, "adjustment", bill.ref, n) for account, n in found.items()]
    storage.add_entries(coop, entries)
    return found
