"""How many turns a member has had with a kind of tool this year."""

from datetime import date

from . import opening, reports

YEAR = INTENT["this_year"]
WHOSE = INTENT["whose_loans"]
RENEWALS = INTENT["counting_renewals"]


def since(today):
    if YEAR == "from_april":
        return reports.year_began(today)
    if YEAR == "from_january":
        return str(date.fromisoformat(today).replace(month=1, day=1))
    return opening.plus(today, -365)


def had(db, member, kind, today):
    """An old renewal is a row that continues another, and a new one is counted in its loan."""
    column = "address" if WHOSE == "household" else "card"
    loans = db.execute(
        f"""
        SELECT continues, renewals FROM loans JOIN tools USING (tag) JOIN members USING (card)
        WHERE {column} = ? AND kind = ? AND lent BETWEEN ? AND ?
        """,
        [member[column], kind["kind"], since(today), today],
    ).fetchall()
    if RENEWALS == "each_counts":
        return sum(1 + loan["renewals"] for loan in loans)
    return sum(loan["continues"] is None for loan in loans)
