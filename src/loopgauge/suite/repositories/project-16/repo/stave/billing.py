"""A term's invoices, which go out before it starts."""

from dataclasses import replace

from stave import audit, store, timetable
from stave.errors import Refused
from stave.model import ENSEMBLE, SHARED, Invoice, Line
from stave.money import pounds, share


def lesson_price(school, term, enrolment):
    if enrolment.minutes not in term.prices:
        raise Refused(f"{term.id} has no price for {enrolment.minutes} minutes")
    price = term.prices[enrolment.minutes]
    return share(price, school.shared_price) if enrolment.kind == SHARED else price


def has_tuition(term, pupil):
    return any(each.kind != ENSEMBLE and timetable.days_of(term, each) for each in pupil.enrolments)


def discount_of(school, term, family, pupil):
    """Per cent. The eldest who has tuition that term pays in full."""
    taught = [each for each in family.pupils if has_tuition(term, each)]
    eldest = min(taught, key=lambda each: (each.born, each.id), default=pupil)
    return 0 if pupil is eldest else school.sibling_discount


def pupil_lines(school, term, family, pupil):
    lines, flat = [], []
    for enrolment in pupil.enrolments:
        count, what = len(timetable.days_of(term, enrolment)), f"{pupil.id}, {enrolment.subject}"
        if count and enrolment.kind == ENSEMBLE:
            flat.append(Line("ensemble", what, term.ensemble_fee))
        elif count:
            price = lesson_price(school, term, enrolment)
            lines.append(Line("tuition", f"{what}: {count} at {pounds(price)}", count * price))
    tuition = sum(line.pence for line in lines)
    if discount := share(tuition, discount_of(school, term, family, pupil)):
        lines.append(Line("discount", f"Sibling discount for {pupil.id}", -discount))
    if bursary := share(tuition - discount, pupil.bursary):
        lines.append(Line("bursary", f"Bursary for {pupil.id}", -bursary))
    for hire in pupil.hires:
        if hire.span.overlaps(term.span):
            flat.append(Line("hire", f"{pupil.id}, hire of {hire.instrument}", term.hire_fee))
    return lines + flat


def family_lines(school, term, family):
    return [line for pupil in family.pupils for line in pupil_lines(school, term, family, pupil)]


def issue(school, term, day):
    """To each family that has something to pay for, and no invoice for the term yet."""
    drafts = [
        (family, family_lines(school, term, family))
        for family in school.families.values()
        if not school.is_invoiced(family, term)
    ]
    return [new_invoice(school, family, term, day, lines) for family, lines in drafts if lines]


def new_invoice(school, family, term, day, lines):
    invoice = Invoice(max(school.invoices, default=0) + 1, family.id, term.id, day, tuple(lines))
    invoice = replace(invoice, seal=audit.seal_of(invoice))
    store.save_invoice(school, invoice)
    return invoice
