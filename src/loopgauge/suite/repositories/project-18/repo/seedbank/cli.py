"""The command line. A command runs in one transaction, and returns what is to be printed."""

import argparse
import contextlib
import sys
from datetime import date

from seedbank import (
    accessions,
    charges,
    database,
    germination,
    journal,
    lots,
    orders,
    output,
    plant_health,
    reports,
)
from seedbank.arguments import day, dish, portion, positive, whole
from seedbank.errors import Refusal

COMMANDS = {}


def command(name, /, **arguments):
    """Each argument is given as its type, or as the keywords of `add_argument`."""

    def register(function):
        COMMANDS[name] = function, arguments
        return function

    return register


@command("accession", number=str, taxon=str, site=str)
def _accession(db, a):
    """Enter a new accession."""
    accessions.add(db, a.on, a.number, a.taxon, a.site)


@command("rules", taxon=str, retest_years=positive, most={"type": positive, "nargs": "?"})
def _rules(db, a):
    """Set how often a taxon is tested, and the most seeds of it for one order."""
    accessions.set_rules(db, a.on, a.taxon, a.retest_years, a.most)


@command("merge", number=str, into=str)
def _merge(db, a):
    """Record that an accession is a duplicate of another."""
    accessions.merge(db, a.on, a.number, a.into)


@command("bank", number=str, harvested=day, store={"choices": ["active", "base"]}, seeds=positive)
def _bank(db, a):
    """Put a new lot into a store."""
    return {"lot": lots.add(db, a.on, a.number, a.harvested, a.store, a.seeds)}


@command("lots", number=str)
def _lots(db, a):
    """List an accession's lots."""
    return reports.lots_of(db, a.number)


@command("count", lot=str, seeds=whole)
def _count(db, a):
    """Record how many seeds a jar really has."""
    return {"difference": lots.recount(db, a.on, a.lot, a.seeds)}


@command("discard", lot=str, seeds=positive, why=str)
def _discard(db, a):
    """Throw seed away."""
    lots.discard(db, a.on, a.lot, a.seeds, a.why)


@command("sow", lot=str, dishes=positive, each=positive)
def _sow(db, a):
    """Start a germination test."""
    return {"test": germination.sow(db, a.on, a.lot, a.dishes, a.each)}


@command("score", test=int, dishes={"type": dish, "nargs": "+"})
def _score(db, a):
    """Finish a test, with GERMINATED/DORMANT/EMPTY for each dish."""
    return germination.score(db, a.on, a.test, a.dishes)._asdict()


@command("requester", code=str, name=str, kind={"choices": ["institute", "private"]}, country=str)
def _requester(db, a):
    """Enter somebody who asks for seed."""
    orders.add_requester(db, a.on, a.code, a.name, a.kind, a.country)


@command("ban", country=str, taxon=str)
def _ban(db, a):
    """Record that a country does not admit a species."""
    plant_health.ban(db, a.on, a.country.upper(), a.taxon)


@command("order", requester=str, wanted={"type": portion, "nargs": "+"})
def _order(db, a):
    """Enter an order, with ACCESSION:SEEDS for each line."""
    return {"order": orders.place(db, a.on, a.requester, a.wanted)}


@command("approve", order=int)
def _approve(db, a):
    """Agree to an order."""
    orders.approve(db, a.on, a.order)


@command("cancel", order=int)
def _cancel(db, a):
    """Cancel an order."""
    orders.cancel(db, a.on, a.order)


@command("certify", order=int, certificate=str)
def _certify(db, a):
    """Record an order's plant health certificate."""
    orders.certify(db, a.on, a.order, a.certificate)


@command("ship", order=int, taken={"type": portion, "nargs": "+"})
def _ship(db, a):
    """Send an order, with LOT:SEEDS for each packet."""
    orders.ship(db, a.on, a.order, a.taken)


@command("orders")
def _orders(db, a):
    """List the orders."""
    return orders.listing(db)


@command("lines", order=int)
def _lines(db, a):
    """List what an order asks for."""
    orders.get(db, a.order)
    return [dict(line) for line in orders.lines(db, a.order)]


@command("labels", order=int)
def _labels(db, a):
    """Print the labels for a shipped order's packets."""
    return orders.packet_labels(db, a.order)


@command("invoice", order=int)
def _invoice(db, a):
    """Work out what a shipped order costs."""
    return charges.invoice(db, a.order)


@command("due")
def _due(db, a):
    """List the lots that need a test."""
    return reports.due(db, a.on)


@command("regrow")
def _regrow(db, a):
    """List the accessions that should be grown again."""
    return reports.regrow(db)


@command("holdings")
def _holdings(db, a):
    """Sum up the collection by genus."""
    return reports.holdings(db)


@command("duplicates")
def _duplicates(db, a):
    """List accessions that may be the same."""
    return reports.duplicates(db)


@command("sent", year=int)
def _sent(db, a):
    """Sum up a year's shipments by country."""
    return reports.sent_in(db, a.year)


@command("journal")
def _journal(db, a):
    """List all that has been done."""
    return journal.entries(db)


@command("backup", file=str)
def _backup(db, a):
    """Write the whole bank as SQL."""
    database.backup(db, a.file)


@command("restore", file=str)
def _restore(db, a):
    """Make the bank's file from a backup."""


def _parser():
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--db", default="bank.db", help="the bank's file")
    common.add_argument("--on", type=day, default=date.today().isoformat(), help="if not today")
    common.add_argument("--json", action="store_true", help="print the result as data")
    parser = argparse.ArgumentParser(prog="seedbank")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (function, arguments) in COMMANDS.items():
        own = commands.add_parser(name, parents=[common], help=function.__doc__)
        for argument, kind in arguments.items():
            own.add_argument(argument, **(kind if isinstance(kind, dict) else {"type": kind}))
    return parser


def main(argv=None):
    args = _parser().parse_args(argv)
    function, _ = COMMANDS[args.command]
    try:
        if args.command == "restore":
            database.restore(args.db, args.file)
        with contextlib.closing(database.connect(args.db)) as db, db:
            result = function(db, args)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    print(output.render(result, args.json))
    return 0
