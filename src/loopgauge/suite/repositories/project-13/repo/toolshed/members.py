"""Memberships, households and inductions."""

from . import accounts, opening
from .errors import Refused

PLANS = {"standard": 2000, "group": 4000, "supported": 0}
MOST_OWED = 500


def find(db, card):
    """A card that was merged leads to the one that its member kept."""
    member = db.execute("SELECT * FROM members WHERE card = ?", [card.upper()]).fetchone()
    if not member:
        raise Refused(f"there is no card {card}")
    return find(db, member["merged_into"]) if member["merged_into"] else member


def join(db, card, address, plan, today):
    card = card.upper()
    if db.execute("SELECT 1 FROM members WHERE card = ?", [card]).fetchone():
        raise Refused(f"the card {card} is taken")
    db.execute(
        "INSERT INTO members (card, address, plan, expires) VALUES (?, ?, ?, ?)",
        [card, " ".join(address.split()).title(), plan, opening.plus(today, -1)],
    )
    return subscribe(db, find(db, card), today)


def subscribe(db, member, today):
    """Another year, from the end of the last one, or from today if that has run out."""
    expires = opening.a_year_after(max(member["expires"], opening.plus(today, -1)))
    db.execute("UPDATE members SET expires = ? WHERE card = ?", [expires, member["card"]])
    if fee := PLANS[member["plan"]]:
        accounts.charge(db, member["card"], today, f"membership to {expires}", fee)
    return expires


def induct(db, member, kind, today):
    if not kind["induction"]:
        raise Refused(f"a {kind['kind']} needs no induction")
    db.execute(
        "INSERT OR REPLACE INTO inductions VALUES (?, ?, ?)", [member["card"], kind["kind"], today]
    )


def bar(db, member, kind, today):
    """Why this member may not borrow this kind of tool today, or None if they may."""
    if member["expires"] < today:
        return f"the membership of {member['card']} ran out on {member['expires']}"
    if (owed := accounts.household_balance(db, member["address"])) > MOST_OWED:
        return f"the household of {member['card']} owes {accounts.pounds(owed)}"
    inducted = db.execute(
        "SELECT 1 FROM inductions WHERE card = ? AND kind = ?", [member["card"], kind["kind"]]
    )
    if kind["induction"] and not inducted.fetchone():
        return f"{member['card']} has had no induction for the {kind['kind']}"
    return None


def merge(db, old, new):
    if old["card"] == new["card"]:
        raise Refused("those are the same member already")
    cards = [new["card"], old["card"]]
    for table in ("loans", "charges", "payments"):
        db.execute(f"UPDATE {table} SET card = ? WHERE card = ?", cards)
    db.execute("UPDATE OR REPLACE inductions SET card = ? WHERE card = ?", cards)
    db.execute("UPDATE members SET merged_into = ? WHERE card = ?", cards)
    expires = max(old["expires"], new["expires"])
    db.execute("UPDATE members SET expires = ? WHERE card = ?", [expires, new["card"]])
