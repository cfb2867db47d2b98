"""The command line. Each command returns the lines that it prints."""

import argparse
import sys
from datetime import date
from fractions import Fraction

from . import bank, cells, ledger, meters, sharing, storage, tenancies
from .cells import pounds
from .model import Reading, Refused

TYPES = {
    "day": cells.day,
    "amount": cells.pence,
    "value": Fraction,
    "last": Fraction,
    "first": Fraction,
}


def _by_account(amounts):
    return [f"{account} {pounds(amount)}" for account, amount in amounts.items()]


def _bills(coop, o):
    for bill in coop.bills.values():
        state = f"posted {bill.posted}" if bill.posted else "not posted"
        money = f"{pounds(bill.amount)} (standing {pounds(bill.standing)})"
        yield f"{bill.ref} {bill.first} to {bill.last} {money} by {bill.basis}, {state}"


def _split(coop, o):
    return _by_account(sharing.split(coop, coop.bill(o.bill)))


def _post(coop, o):
    return _by_account(ledger.post(coop, coop.bill(o.bill), o.today))


def _read(coop, o):
    meters.record(coop, coop.meter(o.serial), Reading(o.day, o.value, o.estimate))


def _usage(coop, o):
    for meter in meters.at(coop, o.place):
        for earlier, later, used in meters.intervals(coop, meter):
            mark = " estimated" if earlier.estimated or later.estimated else ""
            yield f"{meter.serial} {earlier.day} {later.day} {cells.quantity(used)}{mark}"


def _swap_meter(coop, o):
    meters.swap(coop, coop.meter(o.old), o.new, o.day, o.last, o.first, o.digits)


def _move_in(coop, o):
    tenancies.move_in(coop, o.account.upper(), o.flat, o.day)


def _move_out(coop, o):
    tenancies.move_out(coop, coop.account(o.account), o.day)


def _settle(coop, o):
    account = coop.account(o.account)
    tenancies.settle(coop, account, ledger.balances(coop)[account], o.today)


def _enter(coop, o):
    kind = {"charge": "charge", "pay": "payment", "waive": "waiver"}[o.command]
    ledger.enter(
        coop, coop.account(o.account), kind, o.bill and coop.bill(o.bill), o.amount, o.today
    )


def _import_bank(coop, o):
    payments, strangers = bank.import_file(coop, o.file)
    for entry in payments:
        yield f"{entry.account} {pounds(-entry.amount)}"
    for reference in strangers:
        yield f"not matched: {reference}"


def _balances(coop, o):
    return _by_account(ledger.balances(coop))


def _statement(coop, o):
    for entry, running in ledger.statement(coop, coop.account(o.account)):
        what = " ".join(filter(None, (entry.kind, entry.bill, entry.note)))
        yield f"{entry.day}  {what:<32}{pounds(entry.amount):>9}{pounds(running):>9}"


def _arrears(coop, o):
    return _by_account(ledger.arrears(coop, o.today))


COMMANDS = {
    "bills": (_bills, ""),
    "split": (_split, "bill"),
    "post": (_post, "bill"),
    "read": (_read, "serial day value"),
    "usage": (_usage, "place"),
    "swap-meter": (_swap_meter, "old new day last first"),
    "move-in": (_move_in, "account flat day"),
    "move-out": (_move_out, "account day"),
    "settle": (_settle, "account"),
    "charge": (_enter, "account amount bill"),
    "waive": (_enter, "account amount bill"),
    "pay": (_enter, "account amount --bill"),
    "import-bank": (_import_bank, "file"),
    "balances": (_balances, ""),
    "statement": (_statement, "account"),
    "arrears": (_arrears, ""),
}


def parser():
    top = argparse.ArgumentParser(prog="coopbills")
    top.add_argument("--data", default="data")
    top.add_argument("--today", type=cells.day, default=date.today())
    commands = top.add_subparsers(dest="command", required=True)
    for name, (_, arguments) in COMMANDS.items():
        each = commands.add_parser(name)
        for argument in arguments.split():
            each.add_argument(argument, type=TYPES.get(argument, str))
    commands.choices["read"].add_argument("--estimate", action="store_true")
    commands.choices["swap-meter"].add_argument("--digits", type=int, default=5)
    return top


def main(argv=None):
    o = parser().parse_args(argv)
    try:
        lines = list(COMMANDS[o.command][0](storage.load(o.data), o) or ())
    except Refused as refusal:
        print(f"coopbills: {refusal}", file=sys.stderr)
        return 1
    for line in lines:
        print(line)
    return 0
