"""What a rota may not hold. docs/rules.md has the same in words."""

from datetime import timedelta

from .model import DAY, Refused, monday_of

REST = timedelta(hours=11)


def too_close(one, other):
    return one.start < other.end + REST and other.start < one.end + REST


def absence(rota, duty):
    person = rota.person(duty.staff)
    if not person.is_employed(duty.day):
        return f"{duty.staff} does not work here on {duty.day}"
    if person.is_on_leave(duty.day):
        return f"{duty.staff} is on leave on {duty.day}"
    return None


def in_the_way(rota, duty):
    """That person's shifts that leave too little rest around this one."""
    near = rota.between(duty.day - DAY, duty.day + DAY, duty.staff)
    return [other for other in near if too_close(duty, other)]


def objection(rota, duty):
    """Why this duty cannot be added, or None if it can."""
    if why := absence(rota, duty):
        return why
    for other in in_the_way(rota, duty):
        return f"{duty.staff} has the {other.shift} shift on {other.day}"
    return None


def require_possible(rota, duty):
    if why := objection(rota, duty):
        raise Refused(why)


def require_sound(rota):
    """Of a whole rota, for a change whose effects are not known beforehand."""
    for duty in sorted(rota.duties):
        if why := absence(rota, duty):
            raise Refused(f"{why}, but would have a shift")
        if len(in_the_way(rota, duty)) > 1:
            raise Refused(f"{duty.staff} would have too little rest around {duty.day}")


def overtime(rota, duty):
    """The hours by which adding this duty would put its week over the contract."""
    monday = monday_of(duty.day)
    limit = rota.person(duty.staff).terms_on(duty.day).hours
    worked = duty.hours + sum(other.hours for other in rota.week(monday, duty.staff))
    return max(worked - limit, 0) if limit else 0


def is_published(rota, day):
    return monday_of(day) in rota.published


def require_reason(rota, duties, reason):
    """For the duties that a change adds or takes away."""
    for duty in sorted(duties):
        if is_published(rota, duty.day) and not reason:
            raise Refused(f"the week of {monday_of(duty.day)} is published: give a --reason")
