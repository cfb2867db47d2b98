"""A pattern is written out in full: its entries list the shifts that they add and remove."""

from . import rules
from .changes import Change
from .model import Duty, Refused, days_from

CLASHES, SHUT, PUBLISHED = INTENT["clashes"], INTENT["closed_days"], INTENT["published_weeks"]
COVERED = INTENT["covered_shifts"]


def _possible(rota, duties):
    reasons = {duty: rules.objection(rota, duty) for duty in duties}
    if CLASHES == "refused" and any(reasons.values()):
        raise Refused(next(filter(None, reasons.values())))
    if not (found := [duty for duty in duties if not reasons[duty]]):
        raise Refused("that would give no shifts")
    return found


def _batch(rota, reason, add=(), remove=(), **fields):
    rules.require_reason(rota, [*add, *remove], reason)
    return Change({"type": "batch", "add": list(add), "remove": list(remove), **fields})


def _members(rota, number, day):
    if number not in rota.plans:
        raise Refused(f"entry {number} is not a pattern")
    return sorted(d for d in rota.duties if rota.series.get(d) == number and d.day >= day)


def repeat(rota, staff, shift, first, last, every, reason):
    if every < 1:
        raise Refused("--every is a number of weeks")
    plan = [Duty(day, shift, staff) for day in days_from(first, last)[:: 7 * every]]
    if SHUT == "skipped" or (SHUT == "only_nights" and shift != "night"):
        plan = [duty for duty in plan if duty.day not in rota.closed]
    if PUBLISHED == "passed_over":
        plan = [duty for duty in plan if not rules.is_published(rota, duty.day)]
    add = _possible(rota, plan)
    return _batch(rota, reason if PUBLISHED == "with_reason" else None, add, plan=plan)


def stop(rota, number, day, reason):
    gone = [d for d in _members(rota, number, day) if COVERED == "go_too" or d not in rota.lent]
    plan = [duty for duty in rota.plans[number] if duty.day < day]
    return _batch(rota, reason, remove=gone, series=number, plan=plan)
