"""The command line. A refusal goes to standard error, with the exit status 1."""

import argparse
import sys

from stave import accounts, audit, billing, office, store, timetable, wages
from stave.days import Span, clock, parse_day, parse_month, parse_time, parse_weekday
from stave.errors import Refused
from stave.model import ENSEMBLE, SHARED, SOLO, Enrolment
from stave.money import pence, pounds

COMMANDS = {}


def command(name, *arguments):
    def register(function):
        COMMANDS[name] = function, arguments
        return function

    return register


def print_amounts(rows):
    for text, amount in [*rows, ("Total", sum(amount for _, amount in rows))]:
        print(f"{text:<52} {pounds(amount):>9}")


def whole_number(text):
    if not text.isdecimal() or not int(text):
        raise Refused(f"{text!r} is not a whole number above 0")
    return int(text)


@command("day", "day")
def day_sheet(school, args):
    """The day sheet: who teaches whom, and when."""
    day = parse_day(args.day)
    for lesson in timetable.lessons_on(school, day):
        names = [name + " (away)" * (day in school.pupil(name).away) for name in lesson.pupils]
        print(clock(lesson.start), lesson.teacher, lesson.subject, ", ".join(names))


@command("diary", "pupil", "month")
def diary(school, args):
    """A pupil's lessons in a month."""
    pupil = school.pupil(args.pupil)
    for lesson in timetable.lessons_in(school, parse_month(args.month)):
        if pupil.id in lesson.pupils:
            print(lesson.day, clock(lesson.start), lesson.teacher, lesson.subject)


@command("enrol", "pupil", "teacher", "subject", "kind", "weekday", "time", "minutes", "first")
def enrol(school, args):
    """Start a weekly lesson."""
    if args.kind not in (SOLO, SHARED, ENSEMBLE):
        raise Refused(f"a lesson is {SOLO}, {SHARED} or {ENSEMBLE}")
    new = Enrolment(
        teacher=args.teacher,
        subject=args.subject,
        kind=args.kind,
        weekday=parse_weekday(args.weekday),
        start=parse_time(args.time),
        minutes=whole_number(args.minutes),
        span=Span(parse_day(args.first)),
    )
    office.enrol(school, school.pupil(args.pupil), new)


@command("stop", "pupil", "subject", "last")
def stop(school, args):
    """End a weekly lesson."""
    office.stop(school, school.pupil(args.pupil), args.subject, parse_day(args.last))


@command("away", "pupil", "day")
def away(school, args):
    """Note that a pupil will not come, or did not."""
    office.mark_away(school, school.pupil(args.pupil), parse_day(args.day))


@command("hire", "pupil", "instrument", "first")
def hire(school, args):
    """Lend one of the school's instruments."""
    office.hire(school, school.pupil(args.pupil), args.instrument, parse_day(args.first))


@command("return", "pupil", "instrument", "last")
def take_back(school, args):
    """Take an instrument back."""
    office.take_back(school, school.pupil(args.pupil), args.instrument, parse_day(args.last))


@command("issue", "term", "day")
def issue(school, args):
    """Issue a term's invoices."""
    for invoice in billing.issue(school, school.term(args.term), parse_day(args.day)):
        print(invoice.number, invoice.family, pounds(invoice.total))


@command("invoice", "number")
def show_invoice(school, args):
    """Print an invoice."""
    invoice = school.invoice(whole_number(args.number))
    print(f"{school.name}: invoice {invoice.number} to {invoice.family} for {invoice.term}")
    print(f"Issued {invoice.day}, to be paid by {accounts.due_on(school, invoice)}")
    print_amounts([(line.text, line.pence) for line in invoice.lines])


@command("pay", "family", "amount", "day")
def pay(school, args):
    """Record a family's payment."""
    office.take_payment(school, school.family(args.family), pence(args.amount), parse_day(args.day))


@command("balance", "family")
def balance(school, args):
    """What a family owes."""
    print(pounds(accounts.balance(school, school.family(args.family))))


@command("statement", "family")
def statement(school, args):
    """A family's invoices and payments."""
    entries = accounts.statement(school, school.family(args.family))
    print_amounts([(f"{day} {text}", amount) for day, text, amount in entries])


@command("arrears", "day")
def arrears(school, args):
    """Who is late in paying."""
    print_amounts(accounts.arrears(school, parse_day(args.day)))


@command("claim", "term")
def claim(school, args):
    """What to ask of the bursary trust."""
    print_amounts(accounts.claim(school, school.term(args.term)))


@command("wages", "teacher", "month")
def payslip(school, args):
    """A teacher's pay for a month."""
    print_amounts(wages.payslip(school, school.teacher(args.teacher), parse_month(args.month)))


@command("rate", "teacher", "hourly", "first")
def rate(school, args):
    """Change a teacher's hourly rate."""
    office.set_rate(school, school.teacher(args.teacher), pence(args.hourly), parse_day(args.first))


@command("payrun", "month")
def payrun(school, args):
    """Pay a month's wages, which closes it."""
    print_amounts(list(wages.pay_month(school, parse_month(args.month)).items()))


@command("audit")
def check_books(school, args):
    """Look for missing or altered documents."""
    if found := list(audit.findings(school)):
        raise Refused("; ".join(found))
    print("All in order.")


def main(argv=None):
    parser = argparse.ArgumentParser(prog="stave")
    parser.add_argument("--data", default="school", help="the folder of documents")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (function, arguments) in COMMANDS.items():
        own = commands.add_parser(name, help=function.__doc__)
        for argument in arguments:
            own.add_argument(argument)
    args = parser.parse_args(argv)
    try:
        COMMANDS[args.command][0](store.load(args.data), args)
    except Refused as refusal:
        print(f"stave: {refusal}", file=sys.stderr)
        return 1
    return 0
