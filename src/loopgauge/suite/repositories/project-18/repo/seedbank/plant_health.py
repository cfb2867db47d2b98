"""What may go abroad."""

from seedbank import journal, names
from seedbank.database import insert

HOME = "GB"


def ban(db, day, country, taxon):
    insert(db, "bans", country=country, species=names.clean(taxon))
    journal.note(db, day, f"{country} does not admit {taxon}.")


def is_banned(db, country, taxon):
    banned = db.execute("SELECT species FROM bans WHERE country = ?", (country,))
    return names.species(taxon) in {names.species(row["species"]) for row in banned}


def needs_certificate(country):
    return country != HOME
