"""What the documents hold, once they have been brought up to date and read."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from stave.days import Span
from stave.errors import Refused

SOLO, SHARED, ENSEMBLE = "solo", "shared", "ensemble"


@dataclass
class Term:
    id: str
    span: Span
    closed: list[Span]
    prices: dict[int, int]  # of one solo lesson, by its minutes
    ensemble_fee: int
    hire_fee: int

    def is_open(self, day):
        return day in self.span and not any(day in span for span in self.closed)


@dataclass
class Rate:
    first: date
    hourly: int


@dataclass
class Teacher:
    id: str
    subjects: list[str]
    rates: list[Rate]
    travel: int  # for each day on which they come in

    def hourly_on(self, day):
        begun = [rate for rate in self.rates if rate.first <= day]
        if not begun:
            raise Refused(f"{self.id} has no rate of pay for {day}")
        return max(begun, key=lambda rate: rate.first).hourly


@dataclass
class Enrolment:
    """A pupil's place in a weekly lesson."""

    teacher: str
    subject: str
    kind: str
    weekday: int
    start: int
    minutes: int
    span: Span


@dataclass
class Hire:
    instrument: str
    span: Span


@dataclass
class Pupil:
    id: str
    born: date
    bursary: int  # per cent
    enrolments: list[Enrolment]
    hires: list[Hire]
    away: list[date]


@dataclass
class Payment:
    day: date
    pence: int


@dataclass
class Family:
    id: str
    note: str
    pupils: list[Pupil]
    payments: list[Payment]


@dataclass(frozen=True)
class Line:
    kind: str  # tuition, discount, bursary, ensemble, hire or other
    text: str
    pence: int


@dataclass(frozen=True)
class Invoice:
    number: int
    family: str
    term: str
    day: date
    lines: tuple[Line, ...]
    seal: str | None = None

    @property
    def total(self):
        return sum(line.pence for line in self.lines)


@dataclass
class School:
    folder: Path
    name: str
    sibling_discount: int  # per cent
    shared_price: int  # per cent of a solo lesson's
    days_to_pay: int
    terms: dict[str, Term] = field(default_factory=dict)
    teachers: dict[str, Teacher] = field(default_factory=dict)
    families: dict[str, Family] = field(default_factory=dict)
    invoices: dict[int, Invoice] = field(default_factory=dict)
    payruns: dict[str, dict[str, int]] = field(default_factory=dict)  # by month, then teacher

    def term(self, name):
        return _one(self.terms, name, "term")

    def teacher(self, name):
        return _one(self.teachers, name, "teacher")

    def family(self, name):
        return _one(self.families, name, "family")

    def invoice(self, number):
        return _one(self.invoices, number, "invoice")

    def pupils(self):
        return [pupil for family in self.families.values() for pupil in family.pupils]

    def pupil(self, name):
        return _one({pupil.id: pupil for pupil in self.pupils()}, name, "pupil")

    def family_of(self, pupil):
        return next(family for family in self.families.values() if pupil in family.pupils)

    def term_on(self, day):
        return next((term for term in self.terms.values() if day in term.span), None)

    def invoices_of(self, family):
        return [invoice for invoice in self.invoices.values() if invoice.family == family.id]

    def is_invoiced(self, family, term):
        return any(invoice.term == term.id for invoice in self.invoices_of(family))


def _one(things, name, what):
    if name not in things:
        raise Refused(f"there is no {what} {name}")
    return things[name]
