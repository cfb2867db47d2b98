"""A lot is one harvest of an accession, in one jar. What it holds is the sum of its movements."""

from seedbank import accessions, journal
from seedbank.database import insert, one
from seedbank.errors import Refusal


def get(db, code):
    return one(db, "lot", "SELECT * FROM lots WHERE code = ?", code)


def of_accession(db, number):
    numbers = accessions.family(db, number)
    marks = ", ".join("?" * len(numbers))
    query = f"SELECT * FROM lots WHERE accession IN ({marks}) ORDER BY code"
    return db.execute(query, numbers).fetchall()


def seeds(db, code):
    query = "SELECT COALESCE(SUM(seeds), 0) FROM movements WHERE lot = ?"
    return db.execute(query, (code,)).fetchone()[0]


def add(db, day, number, harvested, store, count):
    accessions.get(db, number)
    (before,) = db.execute("SELECT COUNT(*) FROM lots WHERE accession = ?", (number,)).fetchone()
    code = f"{number}/{before + 1}"
    insert(db, "lots", code=code, accession=number, harvested=harvested, store=store)
    insert(db, "movements", lot=code, day=day, seeds=count, reason="banked")
    journal.note(db, day, f"Lot {code}: {count} seeds into the {store} store.")
    return code


def draw(db, day, code, count, reason, order_id=None):
    get(db, code)
    if count > seeds(db, code):
        raise Refusal(f"Lot {code} has only {seeds(db, code)} seeds.")
    insert(db, "movements", lot=code, day=day, seeds=-count, reason=reason, order_id=order_id)


def discard(db, day, code, count, why):
    draw(db, day, code, count, "discarded")
    journal.note(db, day, f"{count} seeds of {code} discarded: {why}.")


def recount(db, day, code, found):
    get(db, code)
    difference = found - seeds(db, code)
    if difference:
        insert(db, "movements", lot=code, day=day, seeds=difference, reason="counted")
    journal.note(db, day, f"{code} counted: {found} seeds ({difference:+}).")
    return difference
