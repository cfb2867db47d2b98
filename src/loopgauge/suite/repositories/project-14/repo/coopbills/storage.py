"""The data folder."""

import functools
from dataclasses import astuple, fields
from fractions import Fraction
from pathlib import Path

from . import cells, generations, tables
from .model import Bill, Coop, Entry, Meter, Tenancy


def _tenancy(row):
    days = [cells.day_or_none(row[name]) for name in ("moved_out", "settled")]
    return [Tenancy(row["account"].upper(), row["flat"], cells.day(row["moved_in"]), *days)]


def _meter(row):
    days = cells.day(row["fitted"]), cells.day_or_none(row["removed"])
    return [Meter(row["serial"].upper(), row["place"], row["utility"], int(row["digits"]), *days)]


def _bill(row):
    days = cells.day(row["first"]), cells.day(row["last"])
    money = cells.pence(row["amount"]), cells.pence(row["standing"])
    if days[1] < days[0]:
        raise ValueError("the bill ends before it begins")
    posted = cells.day_or_none(row["posted"])
    return [Bill(row["ref"].upper(), row["utility"], *days, *money, row["basis"], posted)]


def load(folder):
    folder = Path(folder)
    coop = Coop(
        folder,
        dict(tables.read(folder / "flats.csv", lambda row: [(row["flat"], Fraction(row["area"]))])),
        tables.read(folder / "tenancies.csv", _tenancy),
        {meter.serial: meter for meter in tables.read(folder / "meters.csv", _meter)},
        {bill.ref: bill for bill in tables.read(folder / "bills.csv", _bill)},
    )
    convert = functools.partial(generations.readings, coop)
    for serial, reading in tables.read_all(folder / "readings", convert):
        coop.readings.setdefault(serial, {})[reading.day] = reading
    coop.ledger = tables.read_all(folder / "ledger", functools.partial(generations.entries, coop))
    return coop


def _heading(record):
    return [each.name for each in fields(record)]


def save_tenancies(coop):
    tables.replace(coop.folder / "tenancies.csv", _heading(Tenancy), map(astuple, coop.tenancies))


def save_meters(coop):
    tables.replace(coop.folder / "meters.csv", _heading(Meter), map(astuple, coop.meters.values()))


def save_bills(coop):
    rows = [
        (
            b.ref,
            b.utility,
            b.first,
            b.last,
            *map(cells.pounds, (b.amount, b.standing)),
            b.basis,
            b.posted,
        )
        for b in coop.bills.values()
    ]
    tables.replace(coop.folder / "bills.csv", _heading(Bill), rows)


def add_reading(coop, meter, reading):
    kind = "estimate" if reading.estimated else "actual"
    row = reading.day, meter.serial, cells.quantity(reading.value), kind
    tables.append(coop.folder / "readings/current.csv", ["day", "serial", "value", "kind"], [row])
    coop.readings.setdefault(meter.serial, {})[reading.day] = reading


def add_entries(coop, entries):
    rows = [(e.day, e.account, e.kind, e.bill, cells.pounds(e.amount), e.note) for e in entries]
    tables.append(coop.folder / "ledger/current.csv", _heading(Entry), rows)
    coop.ledger += entries
