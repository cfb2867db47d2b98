"""Between the newest version of each document and the model."""

from stave.days import WEEKDAYS, Span, clock, parse_day, parse_time, parse_weekday
from stave.model import Enrolment, Family, Hire, Invoice, Line, Payment, Pupil, Rate, Teacher, Term


def read_span(document):
    last = document["last"]
    return Span(parse_day(document["first"]), parse_day(last) if last else None)


def write_span(span):
    return {"first": str(span.first), "last": str(span.last) if span.last else None}


def read_term(name, document):
    return Term(
        id=name,
        span=read_span(document),
        closed=[read_span(each) for each in document["closed"]],
        prices={int(minutes): price for minutes, price in document["prices"].items()},
        ensemble_fee=document["ensemble_fee"],
        hire_fee=document["hire_fee"],
    )


def read_teacher(name, document):
    return Teacher(
        id=name,
        subjects=document["subjects"],
        rates=[Rate(parse_day(each["first"]), each["hourly"]) for each in document["rates"]],
        travel=document["travel"],
    )


def write_teacher(teacher):
    return {
        "subjects": teacher.subjects,
        "rates": [{"first": str(rate.first), "hourly": rate.hourly} for rate in teacher.rates],
        "travel": teacher.travel,
    }


def read_family(name, document):
    return Family(
        id=name,
        note=document["note"],
        pupils=[_read_pupil(each) for each in document["pupils"]],
        payments=[Payment(parse_day(each["day"]), each["pence"]) for each in document["payments"]],
    )


def write_family(family):
    return {
        "note": family.note,
        "pupils": [_write_pupil(pupil) for pupil in family.pupils],
        "payments": [{"day": str(each.day), "pence": each.pence} for each in family.payments],
    }


def _read_pupil(document):
    return Pupil(
        id=document["id"],
        born=parse_day(document["born"]),
        bursary=document["bursary"],
        enrolments=[_read_enrolment(each) for each in document["enrolments"]],
        hires=[Hire(each["instrument"], read_span(each)) for each in document["hires"]],
        away=[parse_day(day) for day in document["away"]],
    )


def _write_pupil(pupil):
    return {
        "id": pupil.id,
        "born": str(pupil.born),
        "bursary": pupil.bursary,
        "enrolments": [_write_enrolment(each) for each in pupil.enrolments],
        "hires": [{"instrument": each.instrument, **write_span(each.span)} for each in pupil.hires],
        "away": [str(day) for day in sorted(pupil.away)],
    }


def _read_enrolment(document):
    return Enrolment(
        teacher=document["teacher"],
        subject=document["subject"],
        kind=document["kind"],
        weekday=parse_weekday(document["weekday"]),
        start=parse_time(document["time"]),
        minutes=document["minutes"],
        span=read_span(document),
    )


def _write_enrolment(enrolment):
    return {
        "teacher": enrolment.teacher,
        "subject": enrolment.subject,
        "kind": enrolment.kind,
        "weekday": WEEKDAYS[enrolment.weekday],
        "time": clock(enrolment.start),
        "minutes": enrolment.minutes,
        **write_span(enrolment.span),
    }


def read_invoice(name, document):
    return Invoice(
        number=int(name),
        family=document["family"],
        term=document["term"],
        day=parse_day(document["day"]),
        lines=tuple(Line(**each) for each in document["lines"]),
        seal=document["seal"],
    )


def write_invoice(invoice):
    return {
        "family": invoice.family,
        "term": invoice.term,
        "day": str(invoice.day),
        "lines": [dict(vars(line)) for line in invoice.lines],
        "seal": invoice.seal,
    }
