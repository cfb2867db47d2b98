"""What people ask of the rota. Each report yields its lines."""

from collections import Counter
from datetime import date
from fractions import Fraction

from . import replay, rules
from .model import DAY, Duty, Refused, days_from, monday_of

NEEDED_BY_DAY = ("doctor", "nurse")
HOLIDAY_WEEKS = Fraction("5.6")


def week(rota, monday):
    for day in days_from(monday, monday + 6 * DAY):
        on = [f"{duty.staff} {duty.shift}" for duty in rota.between(day, day)]
        shut = f" (shut: {rota.closed[day]})" if day in rota.closed else ""
        if on or shut:
            yield f"{day}{shut}: {', '.join(on)}".rstrip()


def shifts(rota, staff, first, last):
    for duty in rota.between(first, last, rota.person(staff).code):
        yield f"{duty.day} {duty.shift}"


def gaps(rota, monday):
    for day in days_from(monday, monday + 4 * DAY):
        present = {(duty.shift == "night", rota.role_in(duty)) for duty in rota.between(day, day)}
        for role in () if day in rota.closed else NEEDED_BY_DAY:
            if (False, role) not in present:
                yield f"{day} no {role}"
        if day == monday and (True, "doctor") not in present:
            yield f"{day} no doctor at night"


def changes(rota, monday):
    if monday not in rota.published:
        raise Refused(f"the week of {monday} has not been published")
    then, now = rota.published[monday], set(rota.week(monday))
    for duty in sorted(then ^ now):
        yield f"{'+' if duty in now else '-'} {duty}"


def hours(rota, monday):
    """A week goes by the contract that is in force on its Monday."""
    for code, person in sorted(rota.people.items()):
        if any(map(person.is_employed, days_from(monday, monday + 6 * DAY))):
            worked = sum(duty.hours for duty in rota.week(monday, code))
            yield f"{code} {worked} of {person.terms_on(monday).hours}"


def holiday(rota, staff, year):
    person, days = rota.person(staff), days_from(date(year, 1, 1), date(year, 12, 31))
    weekly = sum(person.terms_on(day).hours for day in days if person.is_employed(day))
    yield f"{float(HOLIDAY_WEEKS * weekly / len(days)):.1f} hours"


def free(rota, shift, day):
    """Those with most hours to spare come first, and locums last, since they cost most."""
    found = []
    for code, person in rota.people.items():
        if rules.objection(rota, Duty(day, shift, code)):
            continue
        terms = person.terms_on(day)
        spare = terms.hours - sum(duty.hours for duty in rota.week(monday_of(day), code))
        found.append((not terms.hours, -spare, code, terms.role))
    for is_locum, taken, code, role in sorted(found):
        yield f"{code} {role} {'locum' if is_locum else -taken}"


def _rate(rota, duty):
    if duty.shift == "night":
        return "night"
    return "shut" if duty.day in rota.closed else "ordinary"


def payroll(rota, first, last):
    if last < first:
        raise Refused("the period ends before it begins")
    rates = "ordinary", "night", "shut"
    yield ",".join(("staff", *rates))
    for code in sorted(rota.people):
        worked = Counter()
        for duty in rota.between(first, last, code):
            worked[_rate(rota, duty)] += duty.hours
        if worked:
            yield ",".join((code, *(str(worked[rate]) for rate in rates)))


def history(entries):
    skipped = replay.undone(entries)
    for entry in entries:
        fields = [
            f"{name}={len(value) if isinstance(value, list) else value}"
            for name, value in entry.items()
            if name not in ("n", "on", "type")
        ]
        mark = ["(undone)"] if entry["n"] in skipped else []
        yield " ".join([str(entry["n"]), str(entry["on"]), entry["type"], *fields, *mark])
