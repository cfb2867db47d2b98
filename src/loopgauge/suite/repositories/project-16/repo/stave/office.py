"""The changes that the office makes from day to day. Each checks everything before it saves."""

from datetime import timedelta

from stave import store, timetable
from stave.days import Span, clock
from stave.errors import Refused
from stave.model import ENSEMBLE, SHARED, SOLO, Hire, Payment, Rate
from stave.wages import require_unpaid


def enrol(school, pupil, new):
    family, teacher = school.family_of(pupil), school.teacher(new.teacher)
    if new.subject not in teacher.subjects:
        raise Refused(f"{teacher.id} does not teach {new.subject}")
    if any(old.subject == new.subject and old.span.overlaps(new.span) for old in pupil.enrolments):
        raise Refused(f"{pupil.id} has {new.subject} already")
    for term in school.terms.values():
        if new.kind != ENSEMBLE and term.span.overlaps(new.span) and new.minutes not in term.prices:
            raise Refused(f"{term.id} has no price for {new.minutes} minutes")
    require_unpaid(school, new.span.first)
    require_uninvoiced(school, family, new.span)
    require_free(school, pupil, new)
    pupil.enrolments.append(new)
    store.save_family(school, family)


def stop(school, pupil, subject, last):
    family = school.family_of(pupil)
    found = [each for each in pupil.enrolments if each.subject == subject and last in each.span]
    if not found:
        raise Refused(f"{pupil.id} has no {subject} on {last}")
    enrolment, after = found[0], last + timedelta(1)
    require_unpaid(school, after)
    require_uninvoiced(school, family, Span(after, enrolment.span.last))
    enrolment.span = Span(enrolment.span.first, last)
    store.save_family(school, family)


def mark_away(school, pupil, day):
    if not any(pupil.id in lesson.pupils for lesson in timetable.lessons_on(school, day)):
        raise Refused(f"{pupil.id} has no lesson on {day}")
    if day not in pupil.away:
        pupil.away.append(day)
        store.save_family(school, school.family_of(pupil))


def hire(school, pupil, instrument, first):
    family, span = school.family_of(pupil), Span(first)
    if any(each.instrument == instrument and each.span.overlaps(span) for each in pupil.hires):
        raise Refused(f"{pupil.id} has a {instrument} already")
    require_uninvoiced(school, family, span)
    pupil.hires.append(Hire(instrument, span))
    store.save_family(school, family)


def take_back(school, pupil, instrument, last):
    found = [each for each in pupil.hires if each.instrument == instrument and last in each.span]
    if not found:
        raise Refused(f"{pupil.id} has no {instrument} on {last}")
    found[0].span = Span(found[0].span.first, last)
    store.save_family(school, school.family_of(pupil))


def take_payment(school, family, amount, day):
    if amount <= 0:
        raise Refused("a payment must be more than nothing")
    family.payments.append(Payment(day, amount))
    store.save_family(school, family)


def set_rate(school, teacher, hourly, first):
    if hourly <= 0:
        raise Refused("a rate must be more than nothing")
    require_unpaid(school, first)
    teacher.rates = [*(rate for rate in teacher.rates if rate.first != first), Rate(first, hourly)]
    store.save_teacher(school, teacher)


def require_uninvoiced(school, family, span):
    """A family signs up for a term at a time."""
    for term in school.terms.values():
        if term.span.overlaps(span) and school.is_invoiced(family, term):
            raise Refused(f"{family.id} has had its invoice for {term.id}")


def require_free(school, pupil, new):
    """Nobody is in two places at once, but a pupil may join a lesson that has room."""
    company = 0
    for other in school.pupils():
        for old in other.enrolments:
            is_same_day = old.weekday == new.weekday and old.span.overlaps(new.span)
            if not (is_same_day and timetable.at_once(old, new)):
                continue
            if other is pupil:
                raise Refused(f"{pupil.id} has {old.subject} at {clock(old.start)}")
            if old.teacher == new.teacher:
                if new.kind == SOLO or _slot(old) != _slot(new):
                    raise Refused(f"{old.teacher} teaches {other.id} at {clock(old.start)}")
                company += 1
    if new.kind == SHARED and company > 1:
        raise Refused("a shared lesson is for two")


def _slot(enrolment):
    return enrolment.subject, enrolment.kind, enrolment.start, enrolment.minutes
