"""What the co-op keeps track of. Money is in pence."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path

COOP = "COOP"
DAY = timedelta(1)


class Refused(Exception):
    """This cannot be done, and the message says why."""


@dataclass
class Tenancy:
    account: str
    flat: str
    moved_in: date
    moved_out: date | None = None
    settled: date | None = None

    def covers(self, day):
        return self.moved_in <= day <= (self.moved_out or date.max)


@dataclass
class Meter:
    serial: str
    place: str
    utility: str
    digits: int
    fitted: date
    removed: date | None = None

    def covers(self, day):
        return self.fitted <= day <= (self.removed or date.max)


@dataclass(frozen=True)
class Reading:
    day: date
    value: Fraction
    estimated: bool = False


@dataclass
class Bill:
    ref: str
    utility: str
    first: date
    last: date
    amount: int
    standing: int
    basis: str
    posted: date | None = None


@dataclass(frozen=True)
class Entry:
    day: date
    account: str
    kind: str  # charge, payment or waiver
    bill: str
    amount: int
    note: str = ""


@dataclass
class Coop:
    folder: Path
    areas: dict[str, Fraction]
    tenancies: list[Tenancy]
    meters: dict[str, Meter]
    bills: dict[str, Bill]
    readings: dict[str, dict[date, Reading]] = field(default_factory=dict)
    ledger: list[Entry] = field(default_factory=list)

    def bill(self, ref):
        if ref.upper() not in self.bills:
            raise Refused(f"there is no bill {ref}")
        return self.bills[ref.upper()]

    def meter(self, serial):
        if serial.upper() not in self.meters:
            raise Refused(f"there is no meter {serial}")
        return self.meters[serial.upper()]

    def accounts(self):
        return {COOP, *(tenancy.account for tenancy in self.tenancies)}

    def account(self, name):
        if name.upper() not in self.accounts():
            raise Refused(f"there is no account {name}")
        return name.upper()

    def occupant(self, flat, day):
        living = (t.account for t in self.tenancies if t.flat == flat and t.covers(day))
        return next(living, COOP)
