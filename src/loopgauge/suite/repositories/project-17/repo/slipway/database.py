"""Opening, backing up and restoring the database."""

import sqlite3
from pathlib import Path

from slipway.errors import Refused
from slipway.schema import MIGRATIONS, VIEWS


def connect(path, create=False):
    """Whichever version the file is, it is brought up to date."""
    if not create and not Path(path).exists():
        raise Refused(f"there is no {path}. Make it from a backup, with `restore`")
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    try:
        _migrate(db)
    except (Refused, sqlite3.DatabaseError) as error:
        db.close()
        raise Refused(f"{path}: {error}") from None
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _migrate(db):
    version = version_of(db)
    if version > len(MIGRATIONS):
        raise Refused("it is from a newer program")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    db.executescript(VIEWS)


def version_of(db):
    return db.execute("PRAGMA user_version").fetchone()[0]


def back_up(db, path):
    lines = [*db.iterdump(), f"PRAGMA user_version = {version_of(db)};"]
    Path(path).write_text("\n".join(lines) + "\n", encoding="utf-8")


def restore(path, backup):
    if Path(path).exists():
        raise Refused(f"{path} is in the way")
    memory = sqlite3.connect(":memory:")
    try:
        memory.executescript(Path(backup).read_text(encoding="utf-8"))
        made = sqlite3.connect(path)
        memory.backup(made)
        made.close()
    except (OSError, sqlite3.DatabaseError) as error:
        raise Refused(f"{backup}: {error}") from None
    finally:
        memory.close()


def one(db, what, table, column, key):
    row = db.execute(f"SELECT * FROM {table} WHERE {column} = ?", (key,)).fetchone()
    if row is None:
        raise Refused(f"there is no {what} {key}")
    return row
