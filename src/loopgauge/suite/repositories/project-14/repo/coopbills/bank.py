"""Payments from the bank's export. Members quote their account, or else their flat."""

import re
from pathlib import Path

from . import cells, storage, tables
from .model import COOP, Entry


def payer(coop, reference, day):
    for word in reference.upper().split():
        if word != COOP and word in coop.accounts():
            return word
    if found := re.search(r"FLAT\.? ?\d+", reference.upper()):
        account = coop.occupant(cells.flat(found[0]), day)
        return None if account == COOP else account
    return None


def _line(row):
    return [(row["Id"], cells.day(row["Date"]), row["Reference"], cells.pence(row["Paid in"]))]


def import_file(coop, path):
    """Returns the new payments, and the references that name nobody. Exports may overlap."""
    known = {entry.note for entry in coop.ledger}
    payments, strangers = [], []
    for number, day, reference, amount in tables.read(Path(path), _line):
        note = f"bank {number}"
        if not amount or note in known:
            continue
        known.add(note)
        if account := payer(coop, reference, day):
            payments.append(Entry(day, account, "payment", "", -amount, note))
        else:
            strangers.append(reference)
    storage.add_entries(coop, payments)
    return payments, strangers
