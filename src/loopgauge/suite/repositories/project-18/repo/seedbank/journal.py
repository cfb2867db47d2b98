"""What was done, in words, for the trustees."""

from seedbank.database import insert


def note(db, day, entry):
    insert(db, "journal", day=day, entry=entry)


def entries(db):
    return [dict(row) for row in db.execute("SELECT day, entry FROM journal ORDER BY id")]
