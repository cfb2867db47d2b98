"""The days on which the shed is open. A day is ISO text, as it is in the database."""

from datetime import date, timedelta

from .errors import Refused

WEEKDAYS = (2, 5)  # Wednesday and Saturday


def plus(day, days):
    return str(date.fromisoformat(day) + timedelta(days))


def a_year_after(day):
    start = date.fromisoformat(day)
    if (start.month, start.day) == (2, 29):
        start = start.replace(day=28)
    return str(start.replace(year=start.year + 1))


def is_open(db, day):
    if date.fromisoformat(day).weekday() not in WEEKDAYS:
        return False
    return not db.execute("SELECT 1 FROM closures WHERE ? BETWEEN first AND last", [day]).fetchone()


def next_open(db, day):
    """That day itself, if we are open then."""
    while not is_open(db, day):
        day = plus(day, 1)
    return day


def open_days(db, after, until):
    count = 0
    while after < until:
        after = plus(after, 1)
        count += is_open(db, after)
    return count


def close(db, first, last, why):
    if last < first:
        raise Refused("a closure cannot end before it begins")
    db.execute("INSERT INTO closures VALUES (?, ?, ?)", [first, last, why])
