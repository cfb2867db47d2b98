"""The job that runs before anybody is up. Running it twice in a day does no harm."""

from . import lending, opening


def run(db, today):
    """Yields a line for each member whom the desk should ring."""
    for loan in lending.open_loans(db):
        card, tag, due = loan["card"], loan["tag"], loan["due"]
        if opening.plus(due, lending.LOST_AFTER) <= today:
            lending.write_off(db, loan, today)
            yield f"{card}: {tag} is written off as lost"
        elif due < today:
            yield f"{card}: {tag} was due on {due}"
        elif due == opening.plus(today, 1):
            yield f"{card}: {tag} is due tomorrow"
