"""The command line."""

import argparse
import sys
from datetime import date

from . import changes, reports
from .log import Log
from .model import ROLES, SHIFTS, Refused
from .replay import replay


def day(text):
    return date.fromisoformat(text)


def monday(text):
    if day(text).weekday():
        raise argparse.ArgumentTypeError(f"{text} is not a Monday")
    return day(text)


def hours(text):
    if not 0 <= int(text) <= 48:
        raise argparse.ArgumentTypeError("a contract is for 0 to 48 hours")
    return int(text)


ARGUMENTS = {
    **{name: {"type": day} for name in ("day", "first", "last")},
    **{name: {"type": monday} for name in ("monday", "source", "target")},
    **{name: {"type": str.upper} for name in ("staff", "colleague")},
    **{name: {"type": int} for name in ("entry", "year")},
    "hours": {"type": hours},
    "role": {"choices": ROLES},
    "shift": {"choices": SHIFTS},
}
# Each function takes the rota, and then these arguments.
CHANGES = {
    "hire": (changes.hire, "staff role hours day"),
    "terms": (changes.terms, "staff role hours day"),
    "resign": (changes.resign, "staff day --reason"),
    "assign": (changes.assign, "staff shift day --reason"),
    "unassign": (changes.unassign, "staff day --reason"),
    "cover": (changes.cover, "staff day colleague --reason"),
    "copy-week": (changes.copy_week, "source target"),
    "leave": (changes.leave, "staff first last --reason"),
    "close": (changes.close, "day why"),
    "publish": (changes.publish, "monday"),
}
REPORTS = {
    "week": (reports.week, "monday"),
    "shifts": (reports.shifts, "staff first last"),
    "gaps": (reports.gaps, "monday"),
    "changes": (reports.changes, "monday"),
    "hours": (reports.hours, "monday"),
    "holiday": (reports.holiday, "staff year"),
    "free": (reports.free, "shift day"),
    "payroll": (reports.payroll, "first last"),
}
# These need the log itself.
OTHERS = {"undo": (None, "entry --reason"), "history": (None, "")}


def parser():
    top = argparse.ArgumentParser(prog="rota")
    top.add_argument("--log", default="rota.jsonl")
    top.add_argument("--today", type=day, default=date.today())
    top.add_argument("--as-of", type=int, metavar="ENTRY")
    commands = top.add_subparsers(dest="command", required=True)
    for name, (_, arguments) in (CHANGES | REPORTS | OTHERS).items():
        each = commands.add_parser(name)
        for argument in arguments.split():
            each.add_argument(argument, **ARGUMENTS.get(argument, {}))
    return top


def _call(table, rota, o):
    function, arguments = table[o.command]
    return function(rota, *(getattr(o, name.lstrip("-")) for name in arguments.split()))


def run(o):
    log = Log(o.log)
    entries = log.entries if o.as_of is None else log.entries[: log.entry(o.as_of)["n"]]
    if o.command == "history":
        return list(reports.history(entries))
    rota = replay(entries)
    if o.command in REPORTS:
        return list(_call(REPORTS, rota, o))
    if o.as_of is not None:
        raise Refused("--as-of is for reports: the past cannot be changed")
    reason = getattr(o, "reason", None)
    if o.command == "undo":
        change = changes.undo(rota, log, o.entry, reason, o.today)
    else:
        change = _call(CHANGES, rota, o)
    number = log.append(change.event | ({"reason": reason} if reason else {}), o.today)
    return [f"entry {number}", *change.notes]


def main(argv=None):
    try:
        lines = run(parser().parse_args(argv))
    except Refused as refusal:
        print(f"rota: {refusal}", file=sys.stderr)
        return 1
    for line in lines:
        print(line)
    return 0
