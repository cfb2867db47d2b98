"""The command line. Each command is one transaction, and yields the lines that it prints."""

import argparse
import contextlib
import re
import sys
from datetime import date

from . import accounts, database, lending, members, morning, opening, reports, stock
from .accounts import pounds
from .errors import Refused

COMMANDS = {}


def day(text):
    return str(date.fromisoformat(text))


def month(text):
    return day(f"{text}-01")[:7]


def money(text):
    if not (found := re.fullmatch(r"£?(\d+)(?:\.(\d\d?))?", text)):
        raise ValueError(text)
    return int(found[1]) * 100 + int((found[2] or "").ljust(2, "0"))


def arg(name, **settings):
    return name, settings


def command(name, *arguments):
    def register(function):
        COMMANDS[name] = function, [arg(a) if isinstance(a, str) else a for a in arguments]
        return function

    return register


@command("lend", "card", "tag")
def _lend(db, o):
    tools = stock.tools_named(db, o.tag)
    due = lending.lend(db, members.find(db, o.card), tools, o.today)
    for tool in tools:
        yield f"{tool['tag']} is due on {due}"


@command("return", arg("tags", nargs="+"), arg("--damaged", action="store_true"))
def _return(db, o):
    for tag in o.tags:
        tool = stock.find_tool(db, tag)
        fee = lending.take_back(db, tool, o.today, o.damaged)
        yield f"{tool['tag']} is back" + (f", late fee {pounds(fee)}" if fee else "")


@command("renew", "tag")
def _renew(db, o):
    tool = stock.find_tool(db, o.tag)
    yield f"{tool['tag']} is due on {lending.renew(db, tool, o.today)}"


@command("out")
def _out(db, o):
    for loan in lending.open_loans(db):
        yield f"{loan['tag']} {loan['card']} {loan['due']}"


@command("available", "kind")
def _available(db, o):
    for tool in stock.available(db, stock.find_kind(db, o.kind)):
        yield tool["tag"]


@command("add-kind", "kind", arg("days", type=int), arg("--induction", action="store_true"))
def _add_kind(db, o):
    stock.add_kind(db, o.kind, o.days, o.induction)


@command("add-tool", "tag", "kind", arg("value", type=money), "--kit")
def _add_tool(db, o):
    stock.add_tool(db, o.tag, stock.find_kind(db, o.kind), o.value, o.kit)


@command("repair", "tag")
def _repair(db, o):
    stock.move(db, stock.find_tool(db, o.tag), "repair")


@command("mended", "tag")
def _mended(db, o):
    stock.move(db, stock.find_tool(db, o.tag), "ok")


@command("retire", "tag")
def _retire(db, o):
    stock.move(db, stock.find_tool(db, o.tag), "retired")


@command("join", "card", "address", arg("--plan", choices=members.PLANS, default="standard"))
def _join(db, o):
    yield f"a member until {members.join(db, o.card, o.address, o.plan, o.today)}"


@command("subscribe", "card")
def _subscribe(db, o):
    yield f"a member until {members.subscribe(db, members.find(db, o.card), o.today)}"


@command("induct", "card", "kind")
def _induct(db, o):
    members.induct(db, members.find(db, o.card), stock.find_kind(db, o.kind), o.today)


@command("merge", "old", "new")
def _merge(db, o):
    members.merge(db, members.find(db, o.old), members.find(db, o.new))


@command("charge", "card", arg("amount", type=money), "reason")
def _charge(db, o):
    accounts.charge(db, members.find(db, o.card)["card"], o.today, o.reason, o.amount)


@command(
    "pay",
    "card",
    arg("amount", type=money),
    arg("--method", choices=accounts.METHODS, default="cash"),
)
def _pay(db, o):
    accounts.pay(db, members.find(db, o.card)["card"], o.today, o.method, o.amount)


@command("balance", "card")
def _balance(db, o):
    yield pounds(accounts.balance(db, members.find(db, o.card)["card"]))


@command("statement", "card")
def _statement(db, o):
    for when, what, pence, running in accounts.statement(db, members.find(db, o.card)["card"]):
        yield f"{when}  {what:<28}{pounds(pence):>8}{pounds(running):>8}"


@command("takings", arg("month", type=month))
def _takings(db, o):
    for method, pence in reports.takings(db, o.month).items():
        yield f"{method} {pounds(pence)}"


@command("close", arg("first", type=day), arg("last", type=day), "why")
def _close(db, o):
    opening.close(db, o.first, o.last, o.why)


@command("morning")
def _morning(db, o):
    yield from morning.run(db, o.today)


@command("report")
def _report(db, o):
    yield f"Since {reports.year_began(o.today)}"
    for kind, loans, renewals, households in reports.use_by_kind(db, o.today):
        yield f"{kind}: {loans} loans, {renewals} renewals, {households} households"
    for plan, count in reports.members_by_plan(db, o.today):
        yield f"{plan} members: {count}"


@command("backup", "file")
def _backup(db, o):
    database.backup(db, o.file)


def parser():
    top = argparse.ArgumentParser(prog="toolshed")
    top.add_argument("--db", default="toolshed.db")
    top.add_argument("--today", type=day, default=str(date.today()))
    commands = top.add_subparsers(dest="command", required=True)
    commands.add_parser("restore").add_argument("file")
    for name, (_, arguments) in COMMANDS.items():
        each = commands.add_parser(name)
        for argument, settings in arguments:
            each.add_argument(argument, **settings)
    return top


def run(o):
    if o.command == "restore":
        database.restore(o.db, o.file)
        return []
    with contextlib.closing(database.connect(o.db)) as db, db:
        return list(COMMANDS[o.command][0](db, o) or ())


def main(argv=None):
    try:
        lines = run(parser().parse_args(argv))
    except Refused as refusal:
        print(f"toolshed: {refusal}", file=sys.stderr)
        return 1
    for line in lines:
        print(line)
    return 0
