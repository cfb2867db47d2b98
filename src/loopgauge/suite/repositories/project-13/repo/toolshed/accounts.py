"""What members owe, and what they have paid."""

from .errors import Refused

METHODS = ("cash", "card")


def pounds(pence):
    return f"{'-' * (pence < 0)}{abs(pence) // 100}.{abs(pence) % 100:02}"


def charge(db, card, day, reason, pence):
    if pence <= 0:
        raise Refused("a charge must be more than nothing")
    db.execute("INSERT INTO charges VALUES (?, ?, ?, ?)", [card, day, reason, pence])


def pay(db, card, day, method, pence):
    if pence <= 0:
        raise Refused("a payment must be more than nothing")
    db.execute("INSERT INTO payments VALUES (?, ?, ?, ?)", [card, day, method, pence])


def balance(db, card):
    return db.execute("SELECT pence FROM balances WHERE card = ?", [card]).fetchone()[0]


def household_balance(db, address):
    return db.execute("SELECT sum(pence) FROM balances WHERE address = ?", [address]).fetchone()[0]


def statement(db, card):
    """Each entry, with the balance after it. On one day, what was owed comes before its payment."""
    running = 0
    query = "SELECT day, what, pence FROM entries WHERE card = ? ORDER BY day, pence DESC, what"
    for day, what, pence in db.execute(query, [card]).fetchall():
        running += pence
        yield day, what, pence, running
