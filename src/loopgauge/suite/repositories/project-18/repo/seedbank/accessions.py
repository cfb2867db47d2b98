"""An accession is one gathering of one plant, and all the seed that descends from it."""

from seedbank import journal, names
from seedbank.database import insert, one
from seedbank.errors import Refusal


def get(db, number):
    """With what is known of its taxon."""
    query = "SELECT * FROM accessions JOIN taxa ON name = taxon WHERE number = ?"
    return one(db, "accession", query, number)


def add(db, day, number, taxon, site):
    taxon = names.clean(taxon)
    db.execute("INSERT OR IGNORE INTO taxa (name) VALUES (?)", (taxon,))
    insert(db, "accessions", number=number, taxon=taxon, site=site)
    journal.note(db, day, f"Accession {number}: {taxon}, from {site}.")


def set_rules(db, day, taxon, retest_years, most_per_order):
    taxon = one(db, "taxon", "SELECT name FROM taxa WHERE name = ?", names.clean(taxon))["name"]
    db.execute(
        "UPDATE taxa SET retest_years = ?, most_per_order = ? WHERE name = ?",
        (retest_years, most_per_order, taxon),
    )
    journal.note(db, day, f"New rules for {taxon}.")


def current(db, number):
    """The number by which it goes now."""
    while (into := get(db, number)["merged_into"]) is not None:
        number = into
    return number


def family(db, number):
    """Every number that stands for the same material, the current one first."""
    found = [current(db, number)]
    for member in found:
        merged = db.execute("SELECT number FROM accessions WHERE merged_into = ?", (member,))
        found.extend(row["number"] for row in merged)
    return found


def merge(db, day, number, into):
    if current(db, number) != number:
        raise Refusal(f"{number} has been merged already.")
    if current(db, into) == number:
        raise Refusal(f"{number} and {into} are the same accession.")
    db.execute("UPDATE accessions SET merged_into = ? WHERE number = ?", (into, number))
    journal.note(db, day, f"{number} merged into {into}.")


def unmerged(db):
    query = "SELECT * FROM accessions JOIN taxa ON name = taxon WHERE merged_into IS NULL"
    return db.execute(f"{query} ORDER BY number").fetchall()
