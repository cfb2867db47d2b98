"""A row of readings or of the ledger, in any of the forms that we have used."""

from fractions import Fraction

from . import cells
from .model import Entry, Reading


def readings(coop, row):
    """Pairs of a meter's serial and its reading."""
    if "Flat" in row:
        return _sheet_of_2022(coop, row)
    if "Meter" in row:
        value = Fraction(row["Reading"].replace(",", "")) / 1000
        return [(row["Meter"].upper(), Reading(cells.day(row["Date"]), value, bool(row["Est"])))]
    reading = Reading(cells.day(row["day"]), Fraction(row["value"]), row["kind"] == "estimate")
    return [(row["serial"].upper(), reading)]


def _sheet_of_2022(coop, row):
    flat, found = cells.flat(row["Flat"]), []
    ours = [m for m in coop.meters.values() if m.place == flat and m.utility == "water"]
    for heading, text in row.items():
        if heading == "Flat" or not text:
            continue
        day = cells.day(heading)
        if not (fitted := [meter for meter in ours if meter.covers(day)]):
            raise ValueError(f"flat {flat} had no water meter on {day}")
        # On the day of a replacement, the sheet has the old meter's last reading.
        meter = min(fitted, key=lambda meter: meter.fitted)
        reading = Reading(day, Fraction(text.removesuffix("E")), text.endswith("E"))
        found.append((meter.serial, reading))
    return found


def entries(coop, row):
    if "Flat" in row:
        day = cells.day(row["Date"])
        account = coop.occupant(cells.flat(row["Flat"]), day)
        return _two_columns(day, account, row["Details"], row["Charged"], row["Paid"])
    if "Debit" in row:
        day = cells.day(row["Date"])
        return _two_columns(
            day, row["Account"].upper(), row["Details"], row["Debit"], row["Credit"]
        )
    day, amount = cells.day(row["day"]), cells.pence(row["amount"])
    return [Entry(day, row["account"].upper(), row["kind"], row["bill"], amount, row["note"])]


def _two_columns(day, account, details, charged, paid):
    amounts = {"charge": cells.pence(charged), "payment": -cells.pence(paid)}
    return [Entry(day, account, kind, "", n, details) for kind, n in amounts.items() if n]
