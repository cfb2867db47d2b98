"""Opening the database, bringing it up to date, and backups."""

import sqlite3
from pathlib import Path

from .errors import Refused

HERE = Path(__file__).parent


def connect(path):
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    migrate(db)
    db.execute("PRAGMA foreign_keys = ON")
    db.executescript((HERE / "views.sql").read_text("utf-8"))
    return db


def steps():
    return sorted((HERE / "migrations").glob("*.sql"))


def version(db):
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'schema_version'").fetchone():
        return 0
    return db.execute("SELECT version FROM schema_version").fetchone()[0]


def migrate(db):
    """All the missing steps run, or none does."""
    done, known = version(db), steps()
    if done > len(known):
        raise Refused("this database was written by a newer toolshed")
    if done == len(known):
        return
    script = [
        "BEGIN;",
        *(step.read_text("utf-8") for step in known[done:]),
        "CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL);",
        "DELETE FROM schema_version;",
        f"INSERT INTO schema_version VALUES ({len(known)});",
        "COMMIT;",
    ]
    db.executescript("\n".join(script))


def backup(db, file):
    Path(file).write_text("".join(f"{line}\n" for line in db.iterdump()), "utf-8")


def restore(path, file):
    if Path(path).exists():
        raise Refused(f"{path} exists already: move it away first")
    if not Path(file).is_file():
        raise Refused(f"there is no backup {file}")
    db = sqlite3.connect(path)
    try:
        db.executescript(Path(file).read_text("utf-8"))
        migrate(db)
    finally:
        db.close()
