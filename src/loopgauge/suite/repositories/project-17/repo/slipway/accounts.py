"""Customers, and what they owe. Charges and payments are only ever added."""

from slipway import timetable
from slipway.database import one
from slipway.errors import Refused
from slipway.units import decimal


def customer(db, name):
    return one(db, "customer", "customers", "id", name)


def add_customer(db, name, title, home, card_until, credit_limit):
    if db.execute("SELECT 1 FROM customers WHERE id = ?", (name,)).fetchone():
        raise Refused(f"there is a customer {name} already")
    if home:
        timetable.port(db, home)
    with db:
        db.execute(
            "INSERT INTO customers (id, name, home, card_until, credit_limit)"
            " VALUES (?, ?, ?, ?, ?)",
            (name, title, home, str(card_until) if card_until else None, credit_limit),
        )


def balance(db, name):
    charged, paid = (
        db.execute(f"SELECT sum(pence) FROM {table} WHERE customer = ?", (name,)).fetchone()[0]
        for table in ("charges", "payments")
    )
    return (charged or 0) - (paid or 0)


def require_credit(db, customer, amount):
    limit = customer["credit_limit"]
    if limit is not None and balance(db, customer["id"]) + amount > limit:
        raise Refused(f"that would take {customer['id']} over their limit of {decimal(limit)}")


def charge(db, name, text, amount, now):
    """As part of the caller's transaction. A refund is a charge below zero."""
    if amount:
        db.execute(
            "INSERT INTO charges (customer, day, text, pence) VALUES (?, ?, ?, ?)",
            (name, str(now.date()), text, amount),
        )


def take_payment(db, customer, amount, now):
    if not amount:
        raise Refused("a payment must be more than nothing")
    with db:
        db.execute(
            "INSERT INTO payments (customer, day, pence) VALUES (?, ?, ?)",
            (customer["id"], str(now.date()), amount),
        )


def statement(db, customer):
    rows = db.execute(
        "SELECT * FROM entries WHERE customer = ? ORDER BY day, text", (customer["id"],)
    )
    return [(f"{row['day']} {row['text']}", row["pence"]) for row in rows]
