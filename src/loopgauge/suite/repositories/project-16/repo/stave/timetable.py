"""Lessons are not stored. They are worked out from the enrolments and the terms."""

from dataclasses import dataclass, replace
from datetime import date


@dataclass(frozen=True, order=True)
class Lesson:
    day: date
    start: int
    teacher: str
    subject: str
    kind: str
    minutes: int
    pupils: tuple[str, ...] = ()


def meets_on(term, enrolment, day):
    return day.weekday() == enrolment.weekday and day in enrolment.span and term.is_open(day)


def days_of(term, enrolment):
    """The days of a term on which an enrolment has its lesson."""
    return [day for day in term.span.days() if meets_on(term, enrolment, day)]


def lessons_on(school, day):
    """In order of time. Pupils who are taught together are in one lesson."""
    term = school.term_on(day)
    if term is None:
        return []
    together = {}
    for pupil in school.pupils():
        for each in pupil.enrolments:
            if meets_on(term, each, day):
                lesson = Lesson(
                    day, each.start, each.teacher, each.subject, each.kind, each.minutes
                )
                together.setdefault(lesson, []).append(pupil.id)
    return sorted(replace(each, pupils=tuple(sorted(names))) for each, names in together.items())


def lessons_in(school, span):
    return [lesson for day in span.days() for lesson in lessons_on(school, day)]


def at_once(one, other):
    """Whether two lessons or enrolments share any minute of the day."""
    return one.start < other.start + other.minutes and other.start < one.start + one.minutes
