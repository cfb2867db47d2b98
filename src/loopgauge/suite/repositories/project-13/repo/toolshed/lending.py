"""Tools going out and coming back."""

from . import accounts, members, opening, stock
from .errors import Refused

MOST_TOOLS = 4  # for a household
MOST_RENEWALS = 2
LATE_FEE = 100  # for each open day
LOST_AFTER = 56  # days


def loan_of(db, tool):
    loan = db.execute("SELECT * FROM open_loans WHERE tag = ?", [tool["tag"]]).fetchone()
    if not loan:
        raise Refused(f"{tool['tag']} is not on loan")
    return loan


def lend(db, member, tools, today):
    """The tools of a kit are due together, when the first of them would be."""
    kinds = [stock.find_kind(db, tool["kind"]) for tool in tools]
    for tool, kind in zip(tools, kinds, strict=True):
        if tool["state"] != "ok":
            raise Refused(f"{tool['tag']} is marked {tool['state']}")
        if stock.is_out(db, tool):
            raise Refused(f"{tool['tag']} is on loan")
        if why := members.bar(db, member, kind, today):
            raise Refused(why)
    held = db.execute("SELECT count(*) FROM open_loans WHERE address = ?", [member["address"]])
    if held.fetchone()[0] + len(tools) > MOST_TOOLS:
        raise Refused(f"a household may have {MOST_TOOLS} tools at a time")
    due = opening.next_open(db, opening.plus(today, min(kind["days"] for kind in kinds)))
    for tool in tools:
        db.execute(
            "INSERT INTO loans (tag, card, lent, due) VALUES (?, ?, ?, ?)",
            [tool["tag"], member["card"], today, due],
        )
    return due


def late_fee(db, loan, today):
    if loan["plan"] == "supported":
        return 0
    return min(LATE_FEE * opening.open_days(db, loan["due"], today), loan["value"])


def take_back(db, tool, today, damaged=False):
    loan = loan_of(db, tool)
    if today < loan["lent"]:
        raise Refused(f"{tool['tag']} went out only on {loan['lent']}")
    db.execute("UPDATE loans SET back = ? WHERE id = ?", [today, loan["id"]])
    if fee := late_fee(db, loan, today):
        db.execute("INSERT INTO fines VALUES (?, ?, ?)", [loan["id"], today, fee])
    if damaged:
        stock.move(db, tool, "repair")
    return fee


def renew(db, tool, today):
    loan, kind = loan_of(db, tool), stock.find_kind(db, tool["kind"])
    if loan["renewals"] >= MOST_RENEWALS:
        raise Refused(f"{tool['tag']} has been renewed {MOST_RENEWALS} times already")
    if loan["plan"] != "supported":
        if loan["due"] < today:
            raise Refused(f"{tool['tag']} was due on {loan['due']}")
        if why := members.bar(db, members.find(db, loan["card"]), kind, today):
            raise Refused(why)
    due = opening.next_open(db, opening.plus(loan["due"], kind["days"]))
    db.execute("UPDATE loans SET due = ?, renewals = renewals + 1 WHERE id = ?", [due, loan["id"]])
    return due


def open_loans(db):
    return db.execute("SELECT * FROM open_loans ORDER BY due, tag").fetchall()


def write_off(db, loan, today):
    db.execute("UPDATE loans SET back = ? WHERE id = ?", [today, loan["id"]])
    stock.move(db, stock.find_tool(db, loan["tag"]), "lost")
    accounts.charge(db, loan["card"], today, f"lost {loan['tag']}", loan["value"])
