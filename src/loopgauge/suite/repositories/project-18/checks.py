import contextlib
import io
import json
import runpy
import sqlite3
import sys
from collections import Counter
from pathlib import Path

# How a reservation is kept is free. So each check makes a bank with the tables that it has at the
# start, and from then on goes only through the command line. A lot tests at 100% unless the check
# is about tests, so that the numbers are the same in every round.


def seedbank(command):
    """Whether it was accepted, and what it printed."""
    sys.argv = ["seedbank", *command.split(), "--db", "trial.db", "--on", "2025-03-03", "--json"]
    printed, status = io.StringIO(), 0
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
        try:
            runpy.run_module("seedbank", run_name="__main__")
        except SystemExit as stop:
            status = stop.code
    return not status, printed.getvalue()


def by_lot(rows):
    totals = Counter()
    for row in rows:
        totals[row["lot"]] += row["seeds"]
    return dict(+totals)


def answer(command):
    """Of a command that starts with `-`, nothing is compared: it may succeed or be refused."""
    name = command.split()[0]
    accepted, text = seedbank(command.removeprefix("-"))
    if name in ("picklist", "labels"):
        return by_lot(json.loads(text) if accepted else [])
    if name == "lots":
        return {row["lot"]: [row["seeds"], row["free"]] for row in json.loads(text)}
    if name == "orders":
        return {row["id"]: row["certificate"] or None for row in json.loads(text)}
    if name == "invoice":
        return json.loads(text)["total"]
    if name in ("holdings", "duplicates"):
        return json.loads(text)
    return None if name.startswith("-") else accepted


def office(bank, *commands):
    schema, rows = bank
    Path("trial.db").unlink(missing_ok=True)
    with contextlib.closing(sqlite3.connect("trial.db")) as db, db:
        db.executescript(f"BEGIN; {schema} COMMIT;")
        for table, *values in rows:
            verb = "INSERT OR IGNORE" if table == "taxa" else "INSERT"
            db.execute(f"{verb} INTO {table} VALUES ({', '.join('?' * len(values))})", values)
    return [answer(command) for command in commands]


def lots_picked(bank, *commands):
    return [sorted(each) for each in office(bank, *commands) if isinstance(each, dict)]


def house_rules(bank):
    def entries():
        return len(json.loads(seedbank("journal")[1]))

    refused = office(bank, "reserve 2", "reserve 3", "reserve 99")
    before = entries()
    accepted = answer("reserve 1")
    is_noted = entries() > before
    answer("-reserve 1")
    return refused, accepted, is_noted, answer("lots A")


def bank(t, *parts):
    requesters = [
        ("requesters", "uni", "University", "institute", "GB"),
        ("requesters", "plot", "Allotment", "private", "GB"),
        ("requesters", "far", "Far Garden", "institute", "NZ"),
    ]
    return t.file("schema.sql"), [*requesters, *(row for part in parts for row in part)]


def accession(number, taxon="Beta vulgaris", most=None, into=None, site="Spit"):
    return [("taxa", taxon, 10, most), ("accessions", number, taxon, site, into)]


def trial(code, number, germinated, dormant=0, year=2020):
    """A hundred seeds in one dish. With None for `germinated`, it is still running."""
    is_scored = germinated is not None
    counts = (germinated, dormant, 0) if is_scored else (None, None, None)
    return [
        ("tests", number, code, f"{year}-01-06", f"{year}-02-03" if is_scored else None, None),
        ("dishes", None, number, 100, *counts),
    ]


def lot(code, year, seeds, germinated=100, dormant=0, store="active"):
    """Its test has its year for a number, so no two lots of a check may share one."""
    return [
        ("lots", code, code.partition("/")[0], f"{year}-09-01", store),
        ("movements", None, code, f"{year}-11-01", seeds, "banked", None),
        *(trial(code, year, germinated, dormant) if germinated is not None else ()),
    ]


def order(number, by="uni", placed="2025-01-10", status="approved", certificate=None, **lines):
    head = ("orders", number, by, placed, status, certificate)
    return [head, *(("order_lines", number, name, seeds) for name, seeds in lines.items())]


def two_lots(first=200):
    return [*accession("A"), *lot("A/1", 2005, first), *lot("A/2", 2010, 900)]


def check_sets_aside(t):
    a = [*accession("A"), *lot("A/1", 2012, 500), *lot("A/2", 2004, 500)]
    b = [*accession("B", "Crambe maritima"), *lot("B/1", 2006, 80), *lot("B/2", 2015, 900)]
    commands = "reserve 1", "picklist 1", "lots A", "ship 1", "labels 1", "lots A"
    t.agree(office, bank(t, a, b, order(1, A=120, B=80)), *commands)


def check_sixty_percent(t):
    lots = lot("A/1", 2001, 500, 59), lot("A/2", 2002, 500, 60), lot("A/3", 2003, 500)
    t.agree(office, bank(t, accession("A"), *lots, order(1, A=100)), "reserve 1", "picklist 1")


def check_latest_test(t):
    # The first has failed since its card was written, and the second has only a card.
    cards = [
        ("tests", 3000, "A/1", "2002-01-07", "2002-02-04", 100),
        ("tests", 3001, "A/2", "2003-01-06", "2003-02-03", 100),
    ]
    lots = lot("A/1", 2001, 500, 10), lot("A/2", 2002, 500, None), lot("A/3", 2003, 500)
    running = trial("A/2", 3002, None, year=2025)
    rows = bank(t, accession("A"), *lots, cards, running, order(1, A=100))
    t.agree(office, rows, "reserve 1", "picklist 1")


def check_nothing_else_takes_it(t):
    rows = bank(t, two_lots(), order(1, A=200), order(2, A=50), order(3, A=70))
    commands = "reserve 1", "sow A/1 1 25", "ship 2 A/1:50", "reserve 3", "picklist 3", "lots A"
    t.agree(office, rows, *commands)


def check_set_free_again(t):
    rows = bank(t, two_lots(300), order(1, A=100), order(2, A=50), order(3, A=150))
    reserved = "reserve 1", "reserve 2", "reserve 3"
    t.agree(office, rows, *reserved, "ship 3 A/1:150", "cancel 1", "ship 2 A/2:50", "lots A")


def check_merged_accessions(t):
    family = (
        accession("A"),
        accession("B", into="A"),
        accession("C", into="B"),
        accession("D", into="A"),
    )
    lots = lot("A/1", 2010, 500), lot("B/1", 2008, 500), lot("C/1", 2001, 100), lot("D/1", 2003, 60)
    rows = bank(t, *family, *lots, order(1, A=100), order(2, B=60))
    t.agree(office, rows, "reserve 1", "picklist 1", "reserve 2", "picklist 2", "ship 2")


def check_house_rules(t):
    others = order(2, status="new", A=10), order(3, status="cancelled", A=10)
    t.agree(house_rules, bank(t, two_lots(), order(1, A=50), *others))


def check_figure(t):
    lots = lot("A/1", 2001, 500, 20, dormant=80), lot("A/2", 2002, 500)
    t.agree(office, bank(t, accession("A"), *lots, order(1, A=100)), "reserve 1", "picklist 1")


def with_and_without_a_choice(t, **odd):
    """Accession A has an old lot of the odd kind and a younger plain one, and B only an odd one."""
    a = [*accession("A"), *lot("A/1", 2001, 500, **odd), *lot("A/2", 2002, 500)]
    b = [*accession("B"), *lot("B/1", 2003, 500, **odd)]
    rows = bank(t, a, b, order(1, A=100), order(2, B=100))
    t.agree(lots_picked, rows, "-reserve 1", "picklist 1", "-reserve 2", "picklist 2")


def check_untested(t):
    with_and_without_a_choice(t, germinated=None)


def check_base_store(t):
    with_and_without_a_choice(t, store="base")


def check_splitting(t):
    t.agree(office, bank(t, two_lots(60), order(1, A=100)), "reserve 1", "picklist 1")


def check_shortage(t):
    rows = bank(t, two_lots(), accession("B"), lot("B/1", 2003, 40), order(1, A=100, B=100))
    t.agree(office, rows, "-reserve 1", "picklist 1")


def check_moves_on(t):
    # A passes its test, B fails, and C is counted twice.
    parts = [order(1, A=100, B=100), order(2, C=100)]
    for name, year in (("A", 2001), ("B", 2003), ("C", 2005)):
        parts += [accession(name), lot(f"{name}/1", year, 300), lot(f"{name}/2", year + 1, 300)]
    running = trial("A/1", 3000, None, year=2025), trial("B/1", 3001, None, year=2025)
    tests = "reserve 1", "score 3000 100", "score 3001 10", "picklist 1"
    counts = "reserve 2", "count C/1 100", "picklist 2", "count C/1 0", "picklist 2"
    t.agree(office, bank(t, *parts, *running), *tests, *counts)


def check_gives_way(t):
    orders = [
        order(1, by="plot", placed="2025-01-06", A=100),
        order(2, placed="2025-01-13", A=100),
        order(3, placed="2025-01-20", A=100),
    ]
    reserved = "reserve 3", "reserve 1", "reserve 2"
    lists = "picklist 1", "picklist 2", "picklist 3"
    t.agree(office, bank(t, two_lots(300), *orders), *reserved, "count A/1 200", *lists)


def check_certified(t):
    rows = bank(t, two_lots(), trial("A/1", 3000, None, year=2025), order(1, by="far", A=100))
    t.agree(office, rows, "reserve 1", "certify 1 PH-1", "score 3000 10", "picklist 1", "orders")


def check_certificate_stands(t):
    lots = lot("A/1", 2005, 60), lot("A/2", 2010, 70)
    rows = bank(t, accession("A"), *lots, order(1, by="far", A=100))
    t.agree(office, rows, "reserve 1", "certify 1 PH-1", "count A/1 40", "picklist 1", "orders")


def check_made_up(t):
    a = accession("A"), lot("A/1", 2001, 900, 29), lot("A/2", 2002, 900, 30)
    b = accession("B"), lot("B/1", 2003, 900, 80)
    commands = "reserve 1", "picklist 1", "lots B", "ship 1", "labels 1"
    t.agree(office, bank(t, *a, *b, order(1, A=100, B=100)), *commands)


def check_no_more_by_hand(t):
    lots = lot("A/1", 2001, 500, 50), lot("A/2", 2002, 500)
    rows = bank(t, accession("A"), *lots, order(1, A=100))
    t.agree(office, rows, "reserve 1", "ship 1 A/2:200", "ship 1 A/2:100", "labels 1")


def check_scarce(t):
    a = accession("A", most=60), lot("A/1", 2001, 500, 50), lot("A/2", 2002, 500)
    t.agree(office, bank(t, *a, order(1, A=50)), "reserve 1", "picklist 1")


def check_charges(t):
    rows = bank(t, accession("A"), lot("A/1", 2001, 500, 50), order(1, by="plot", A=100))
    t.agree(office, rows, "reserve 1", "ship 1", "invoice 1")


def check_retest(t):
    rows = bank(t, two_lots(500), trial("A/1", 3000, None, year=2025), order(1, A=100))
    t.agree(office, rows, "reserve 1", "score 3000 80", "picklist 1")


def mints(t):
    taxa = "Mentha x piperita", "Mentha x gracilis", "Mentha x piperita 'Black'", "Mentha aquatica"
    held = [accession(name, taxon) for name, taxon in zip("ABCD", taxa, strict=True)]
    orders = [order(n, by="far", status="new", **{name: 50}) for n, name in enumerate("ABC", 1)]
    return bank(t, *held, *orders, [("bans", "NZ", "Mentha x piperita")])


def check_wrongly_banned(t):
    t.agree(office, mints(t), "approve 1", "approve 2", "approve 3")


def check_species_counted(t):
    t.agree(office, mints(t), "holdings")


def check_false_duplicates(t):
    t.agree(office, mints(t), "duplicates")


def genus_sizes(bank):
    """How a hybrid genus is spelt is free."""
    (rows,) = office(bank, "holdings")
    return sorted((row["species"], row["accessions"]) for row in rows)


def check_hybrid_genera(t):
    taxa = "X Festulolium braunii", "X Festulolium loliaceum", "X Triticosecale rimpaui"
    held = [accession(name, taxon) for name, taxon in zip("ABC", taxa, strict=True)]
    t.agree(genus_sizes, bank(t, *held))
