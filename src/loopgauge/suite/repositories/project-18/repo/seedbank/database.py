"""Opening the bank's file, and bringing an older one up to date."""

import sqlite3
from pathlib import Path

from seedbank.errors import Refusal

# A file's `user_version` is the number of these that it has had.
MIGRATIONS = [
    """
    CREATE TABLE taxa (
        name TEXT PRIMARY KEY,
        retest_years INTEGER NOT NULL DEFAULT 10,
        most_per_order INTEGER
    );
    CREATE TABLE accessions (
        number TEXT PRIMARY KEY,
        taxon TEXT NOT NULL REFERENCES taxa,
        site TEXT NOT NULL,
        merged_into TEXT REFERENCES accessions
    );
    CREATE TABLE lots (
        code TEXT PRIMARY KEY,
        accession TEXT NOT NULL REFERENCES accessions,
        harvested TEXT NOT NULL,
        store TEXT NOT NULL CHECK (store IN ('active', 'base'))
    );
    CREATE TABLE tests (
        id INTEGER PRIMARY KEY,
        lot TEXT NOT NULL REFERENCES lots,
        sown_on TEXT NOT NULL,
        scored_on TEXT,
        percent INTEGER
    );
    CREATE TABLE requesters (
        code TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('institute', 'private')),
        country TEXT NOT NULL
    );
    CREATE TABLE orders (
        id INTEGER PRIMARY KEY,
        requester TEXT NOT NULL REFERENCES requesters,
        placed_on TEXT NOT NULL,
        status TEXT NOT NULL CHECK (status IN ('new', 'approved', 'shipped', 'cancelled'))
    );
    CREATE TABLE order_lines (
        order_id INTEGER NOT NULL REFERENCES orders,
        accession TEXT NOT NULL REFERENCES accessions,
        seeds INTEGER NOT NULL,
        PRIMARY KEY (order_id, accession)
    );
    CREATE TABLE movements (
        id INTEGER PRIMARY KEY,
        lot TEXT NOT NULL REFERENCES lots,
        day TEXT NOT NULL,
        seeds INTEGER NOT NULL,
        reason TEXT NOT NULL,
        order_id INTEGER REFERENCES orders
    );
    CREATE TABLE journal (id INTEGER PRIMARY KEY, day TEXT NOT NULL, entry TEXT NOT NULL);
    """,
    """
    CREATE TABLE dishes (
        id INTEGER PRIMARY KEY,
        test INTEGER NOT NULL REFERENCES tests,
        sown INTEGER NOT NULL,
        germinated INTEGER,
        dormant INTEGER,
        empty INTEGER
    );
    """,
    """
    CREATE TABLE bans (country TEXT NOT NULL, species TEXT NOT NULL);
    ALTER TABLE orders ADD COLUMN certificate TEXT;
    """,
]


def connect(path):
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        db.close()
        raise Refusal(f"{path} was written by a newer version of this program.")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    db.execute("PRAGMA foreign_keys = ON")
    return db


def backup(db, file):
    (version,) = db.execute("PRAGMA user_version").fetchone()
    lines = [*db.iterdump(), f"PRAGMA user_version = {version};"]
    Path(file).write_text("\n".join(lines) + "\n", encoding="utf-8")


def restore(path, file):
    if Path(path).exists():
        raise Refusal(f"{path} is there already. Move it away first.")
    if not Path(file).is_file():
        raise Refusal(f"There is no file {file}.")
    db = sqlite3.connect(path)
    try:
        db.executescript(Path(file).read_text(encoding="utf-8"))
    finally:
        db.close()


def one(db, what, query, key):
    row = db.execute(query, (key,)).fetchone()
    if row is None:
        raise Refusal(f"There is no {what} {key}.")
    return row


def insert(db, table, /, **values):
    marks = ", ".join("?" * len(values))
    query = f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks})"
    try:
        return db.execute(query, tuple(values.values())).lastrowid
    except sqlite3.IntegrityError as error:
        raise Refusal(f"That cannot go into the {table}: {error}.") from error
