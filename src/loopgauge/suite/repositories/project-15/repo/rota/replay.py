"""From entries to a rota. The rules were checked when an entry was made, and not again here.

An entry may rest on one that has since been undone, so each must make sense on any rota.
"""

from datetime import date

from .model import DAY, Duty, Person, Refused, Rota, Terms

HANDLERS = {}


def handles(kind):
    def register(function):
        HANDLERS[kind] = function
        return function

    return register


def undone(entries):
    return {entry["entry"] for entry in entries if entry["type"] == "undone"}


def replay(entries):
    rota, skipped = Rota(), undone(entries)
    for entry in entries:
        if entry["type"] == "undone" or entry["n"] in skipped:
            continue
        if entry["type"] not in HANDLERS:
            raise Refused(f"entry {entry['n']} is of an unknown type, {entry['type']}")
        HANDLERS[entry["type"]](rota, entry)
    return rota


def _duty(entry):
    return Duty(entry["day"], entry["shift"], entry["staff"])


def _clear(rota, staff, first, last):
    rota.duties -= set(rota.between(first, last, staff))


@handles("hired")
def _hired(rota, entry):
    terms = Terms(entry["since"], entry["role"], entry["hours"])
    rota.people[entry["staff"]] = Person(entry["staff"], [terms])


@handles("terms")
def _terms(rota, entry):
    rota.people[entry["staff"]].terms.append(Terms(entry["since"], entry["role"], entry["hours"]))


@handles("resigned")
def _resigned(rota, entry):
    rota.people[entry["staff"]].last_day = entry["last"]
    _clear(rota, entry["staff"], entry["last"] + DAY, date.max)


@handles("assigned")
def _assigned(rota, entry):
    rota.duties.add(_duty(entry))


@handles("unassigned")
def _unassigned(rota, entry):
    rota.duties.discard(_duty(entry))


@handles("covered")
def _covered(rota, entry):
    if (duty := _duty(entry)) in rota.duties:
        rota.duties.remove(duty)
        rota.duties.add(duty._replace(staff=entry["by"]))


@handles("copied")
def _copied(rota, entry):
    for day, shift, staff in entry["duties"]:
        rota.duties.add(Duty(date.fromisoformat(day), shift, staff))


@handles("leave")
def _leave(rota, entry):
    rota.people[entry["staff"]].leave.append((entry["first"], entry["last"]))
    _clear(rota, entry["staff"], entry["first"], entry["last"])


@handles("closed")
def _closed(rota, entry):
    rota.closed[entry["day"]] = entry["why"]


@handles("published")
def _published(rota, entry):
    rota.published[entry["week"]] = set(rota.week(entry["week"]))
