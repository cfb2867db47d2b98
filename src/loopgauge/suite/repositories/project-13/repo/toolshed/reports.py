"""Figures for the treasurer and the committee."""

from . import accounts


def takings(db, month):
    """What was paid in that month, by each method."""
    query = "SELECT -sum(pence) FROM entries WHERE what = ? AND substr(day, 1, 7) = ?"
    return {
        method: db.execute(query, [f"paid by {method}", month]).fetchone()[0] or 0
        for method in accounts.METHODS
    }


def year_began(today):
    year = int(today[:4]) - (today[5:] < "04-01")
    return f"{year}-04-01"


def use_by_kind(db, today):
    """So far in the library's year: each kind's loans, renewals and households."""
    return db.execute(
        """
        SELECT kind,
            sum(continues IS NULL) AS loans,
            sum(continues IS NOT NULL) + sum(renewals) AS renewals,
            count(DISTINCT address) AS households
        FROM loans JOIN tools USING (tag) JOIN members USING (card)
        WHERE lent BETWEEN ? AND ?
        GROUP BY kind ORDER BY loans DESC, kind
        """,
        [year_began(today), today],
    ).fetchall()


def members_by_plan(db, today):
    return db.execute(
        """
        SELECT plan, count(*) FROM members
        WHERE merged_into IS NULL AND expires >= ?
        GROUP BY plan ORDER BY plan
        """,
        [today],
    ).fetchall()
