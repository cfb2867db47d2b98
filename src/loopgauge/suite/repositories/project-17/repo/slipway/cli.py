"""The command line. A refusal goes to standard error, with the exit status 1."""

import argparse
import sys
from contextlib import closing
from datetime import datetime

from slipway import accounts, bookings, database, disruption, fares, reports, timetable
from slipway.errors import Refused
from slipway.party import Party
from slipway.units import decimal, hundredths, parse_day, parse_moment, parse_month

COMMANDS = {}
PARTY = "--adults", "--children", "--vehicle"
SETTINGS = {
    "sailing": {"type": int},
    "minutes": {"type": int},
    "--adults": {"type": int, "default": 1},
    "--children": {"type": int, "default": 0},
    "--vehicle": {"default": "0", "help": "its length in metres"},
}


def command(name, *arguments):
    def register(function):
        COMMANDS[name] = function, arguments
        return function

    return register


def party_of(args):
    return Party(args.adults, args.children, hundredths(args.vehicle))


def crossing_of(db, args):
    return timetable.crossing(timetable.sailing(db, args.sailing), args.start, args.end)


def print_lines(lines):
    for line in lines:
        print(line)


def print_amounts(rows):
    for text, amount in [*rows, ("Total", sum(amount for _, amount in rows))]:
        print(f"{text:<36} {decimal(amount):>9}")


def print_to_ring(affected):
    print_lines(f"Ring {booking.customer} about {booking.reference}" for booking in affected)


@command("sailings", "day")
def sailings(db, args):
    """A day's sailings."""
    print_lines(reports.departures(timetable.sailings_on(db, parse_day(args.day))))


@command("room", "sailing")
def room(db, args):
    """What is left on each leg."""
    print_lines(reports.room(db, timetable.sailing(db, args.sailing)))


@command("quote", "customer", "sailing", "start", "end", *PARTY)
def quote(db, args):
    """What a crossing would cost."""
    customer = accounts.customer(db, args.customer)
    price = fares.price(db, crossing_of(db, args), party_of(args), customer)
    print_amounts([("Fare", price.fare), ("Harbour dues", price.dues)])


@command("book", "customer", "sailing", "start", "end", *PARTY)
def book(db, args):
    """Book a crossing, and print its reference."""
    customer = accounts.customer(db, args.customer)
    print(bookings.book(db, customer, crossing_of(db, args), party_of(args), args.now).reference)


@command("show", "reference")
def show(db, args):
    """Print a booking."""
    booking = bookings.find(db, args.reference)
    print(booking.reference, booking.customer, booking.party, booking.status)
    print(booking.crossing)
    print_amounts([("Fare", booking.price.fare), ("Harbour dues", booking.price.dues)])


@command("move", "reference", "sailing")
def move(db, args):
    """Move a booking to another sailing."""
    booking = bookings.find(db, args.reference)
    bookings.move(db, booking, timetable.sailing(db, args.sailing), args.now)


@command("cancel", "reference")
def cancel(db, args):
    """Cancel a booking for a customer."""
    print("Refund", decimal(bookings.cancel(db, bookings.find(db, args.reference), args.now)))


@command("sell", "sailing", "start", "end", *PARTY)
def sell(db, args):
    """Enter a cash ticket that was sold at the pier."""
    print(decimal(bookings.sell_at_pier(db, crossing_of(db, args), party_of(args)).total))


@command("manifest", "sailing")
def manifest(db, args):
    """Who is booked on a sailing."""
    print_lines(reports.manifest(db, timetable.sailing(db, args.sailing)))


@command("delay", "sailing", "minutes")
def delay(db, args):
    """Say how late a sailing is."""
    print_to_ring(disruption.delay(db, timetable.sailing(db, args.sailing), args.minutes, args.now))


@command("call-off", "sailing")
def call_off(db, args):
    """Cancel a sailing."""
    print_to_ring(disruption.call_off(db, timetable.sailing(db, args.sailing), args.now))


@command("swap", "sailing", "vessel")
def swap(db, args):
    """Put another vessel on a sailing."""
    sailing = timetable.sailing(db, args.sailing)
    print_to_ring(disruption.swap_vessel(db, sailing, args.vessel, args.now))


@command("customer", "id", "name", "--home", "--card-until", "--limit")
def add_customer(db, args):
    """Open an account."""
    until = parse_day(args.card_until) if args.card_until else None
    limit = hundredths(args.limit) if args.limit else None
    accounts.add_customer(db, args.id, args.name, args.home, until, limit)


@command("pay", "customer", "amount")
def pay(db, args):
    """Record a payment."""
    customer = accounts.customer(db, args.customer)
    accounts.take_payment(db, customer, hundredths(args.amount), args.now)


@command("balance", "customer")
def balance(db, args):
    """What a customer owes."""
    print(decimal(accounts.balance(db, accounts.customer(db, args.customer)["id"])))


@command("statement", "customer")
def statement(db, args):
    """A customer's charges and payments."""
    print_amounts(accounts.statement(db, accounts.customer(db, args.customer)))


@command("dues", "port", "month")
def dues(db, args):
    """What we owe a harbour for a month."""
    print_amounts(reports.harbour_dues(db, timetable.port(db, args.port), parse_month(args.month)))


@command("carryings", "month")
def carryings(db, args):
    """The month's return to the council."""
    print_lines(reports.carryings(db, parse_month(args.month)))


@command("backup", "file")
def backup(db, args):
    """Write the database out as SQL."""
    database.back_up(db, args.file)


def main(argv=None):
    parser = argparse.ArgumentParser(prog="slipway")
    parser.add_argument("--db", default="ferry.db")
    parser.add_argument("--now", help="in place of the clock, as in 2025-06-02T08:30")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (function, arguments) in COMMANDS.items():
        own = commands.add_parser(name, help=function.__doc__)
        for argument in arguments:
            own.add_argument(argument, **SETTINGS.get(argument, {}))
    commands.add_parser("restore", help="Make the database from a backup.").add_argument("file")
    args = parser.parse_args(argv)
    try:
        args.now = parse_moment(args.now) if args.now else datetime.now()
        if args.command == "restore":
            database.restore(args.db, args.file)
        else:
            with closing(database.connect(args.db)) as db:
                COMMANDS[args.command][0](db, args)
    except Refused as refusal:
        print(f"slipway: {refusal}", file=sys.stderr)
        return 1
    return 0
