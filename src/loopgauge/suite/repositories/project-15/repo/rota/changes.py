"""Each change checks the rules, and returns the event to be logged. Nothing here writes."""

from datetime import date
from typing import NamedTuple

from . import replay, rules
from .model import DAY, Duty, Refused


class Change(NamedTuple):
    event: dict
    notes: tuple[str, ...] = ()


def _event(kind, **fields):
    return {"type": kind, **fields}


def hire(rota, staff, role, hours, day):
    if staff in rota.people:
        raise Refused(f"the code {staff} is taken")
    return Change(_event("hired", staff=staff, role=role, hours=hours, since=day))


def terms(rota, staff, role, hours, day):
    if not rota.person(staff).is_employed(day):
        raise Refused(f"{staff} does not work here on {day}")
    return Change(_event("terms", staff=staff, role=role, hours=hours, since=day))


def _losing(rota, event, first, last, reason):
    lost = rota.between(first, last, rota.person(event["staff"]).code)
    rules.require_reason(rota, lost, reason)
    return Change(event, tuple(f"taken off: {duty}" for duty in lost))


def resign(rota, staff, day, reason):
    if day < rota.person(staff).first_day:
        raise Refused(f"{staff} had not started by {day}")
    return _losing(rota, _event("resigned", staff=staff, last=day), day + DAY, date.max, reason)


def leave(rota, staff, first, last, reason):
    if last < first:
        raise Refused("leave cannot end before it begins")
    return _losing(rota, _event("leave", staff=staff, first=first, last=last), first, last, reason)


def assign(rota, staff, shift, day, reason):
    duty = Duty(day, shift, staff)
    rules.require_possible(rota, duty)
    rules.require_reason(rota, [duty], reason)
    over = rules.overtime(rota, duty)
    notes = (f"{staff} is {over} hours over contract that week",) if over else ()
    return Change(_event("assigned", **duty._asdict()), notes)


def unassign(rota, staff, day, reason):
    duty = rota.duty_of(staff, day)
    rules.require_reason(rota, [duty], reason)
    return Change(_event("unassigned", **duty._asdict()))


def cover(rota, staff, day, colleague, reason):
    duty = rota.duty_of(staff, day)
    theirs = duty._replace(staff=colleague)
    rules.require_possible(rota, theirs)
    if rota.role_in(theirs) != rota.role_in(duty):
        raise Refused(f"{colleague} is not in the same role as {staff}")
    if over := rules.overtime(rota, theirs):
        raise Refused(f"{colleague} would be {over} hours over contract")
    rules.require_reason(rota, [duty], reason)
    return Change(_event("covered", **duty._asdict(), by=colleague))


def copy_week(rota, source, target):
    if rules.is_published(rota, target):
        raise Refused(f"the week of {target} is published")
    copied, notes = [], []
    for duty in rota.week(source):
        duty = duty._replace(day=duty.day + (target - source))
        if why := rules.objection(rota, duty):
            notes.append(f"left out: {why}")
        else:
            copied.append(duty)
    if not copied:
        raise Refused("there is nothing that can be copied")
    return Change(_event("copied", duties=copied), tuple(notes))


def close(rota, day, why):
    notes = tuple(f"still on: {duty}" for duty in rota.between(day, day))
    return Change(_event("closed", day=day, why=why), notes)


def publish(rota, monday):
    if not rota.week(monday):
        raise Refused(f"the week of {monday} has no shifts")
    return Change(_event("published", week=monday))


def undo(rota, log, number, reason, today):
    kind = log.entry(number)["type"]
    if kind in ("undone", "hired"):
        raise Refused(f"an entry of the type {kind} cannot be undone")
    if number in replay.undone(log.entries):
        raise Refused(f"entry {number} has been undone already")
    event = _event("undone", entry=number)
    after = replay.replay([*log.entries, log.draft(event, today)[1]])
    rules.require_sound(after)
    rules.require_reason(rota, rota.duties ^ after.duties, reason)
    return Change(event)
