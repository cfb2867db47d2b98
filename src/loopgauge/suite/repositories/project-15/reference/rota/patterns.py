"""Changes that make and end repeating shifts."""

import copy

from . import replay, rules
from .changes import Change
from .model import Duty, Refused, days_from

CLASHES = INTENT["clashes"]
WHEN_SHUT = INTENT["closed_days"]
WHEN_PUBLISHED = INTENT["published_weeks"]


def _is_passed_over(rota, duty):
    if WHEN_PUBLISHED == "passed_over" and rules.is_published(rota, duty.day):
        return True
    carries_on = WHEN_SHUT == "worked" or (WHEN_SHUT == "only_nights" and duty.shift == "night")
    return duty.day in rota.closed and not carries_on


def _impossible(rota, duties):
    """Why, for each day that has to be left out."""
    found = {duty.day: why for duty in duties if (why := rules.objection(rota, duty))}
    if found and (CLASHES == "refused" or len(found) == len(duties)):
        raise Refused(found[min(found)])
    return found


def repeat(rota, staff, shift, first, last, every, reason):
    if last < first or every < 1:
        raise Refused("a pattern runs forwards, every week or every few weeks")
    planned = [Duty(day, shift, staff) for day in days_from(first, last)[:: 7 * every]]
    never = [duty.day for duty in planned if _is_passed_over(rota, duty)]
    wanted = [duty for duty in planned if duty.day not in never]
    if not wanted:
        raise Refused("the pattern would have no shifts")
    off = _impossible(rota, wanted)
    added = [duty for duty in wanted if duty.day not in off]
    if WHEN_PUBLISHED == "refused" and any(rules.is_published(rota, d.day) for d in added):
        raise Refused("a pattern cannot reach into a published week")
    rules.require_reason(rota, added, reason)
    rule = {"staff": staff, "shift": shift, "first": first, "last": last, "every": every}
    notes = tuple(f"left out: {each}" for each in (*never, *off.values()))
    return Change({"type": "repeated", **rule, "never": never, "off": list(off)}, notes)


def stop(rota, number, day, reason):
    after = copy.deepcopy(rota)
    replay.end_pattern(after, after.pattern(number), day)
    rules.require_reason(rota, rota.duties ^ after.duties, reason)
    return Change({"type": "stopped", "pattern": number, "day": day})
