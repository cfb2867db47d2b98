"""Germination tests: seed is sown in dishes, and some weeks later each dish is scored."""

from typing import NamedTuple

from seedbank import journal, lots
from seedbank.database import insert, one
from seedbank.errors import Refusal


class Result(NamedTuple):
    """Both figures are whole percentages."""

    scored_on: str
    germination: int  # of all that were sown, those that came up
    viability: int  # of those that were not empty, those that came up or are dormant


def _percent(part, whole):
    return (200 * part + whole) // (2 * whole) if whole else 0


def get(db, test_id):
    return one(db, "test", "SELECT * FROM tests WHERE id = ?", test_id)


def _dishes(db, test_id):
    return db.execute("SELECT * FROM dishes WHERE test = ? ORDER BY id", (test_id,)).fetchall()


def result(db, test):
    # The tests from the card index have one figure, and no dishes.
    if test["percent"] is not None:
        return Result(test["scored_on"], test["percent"], test["percent"])
    dishes = _dishes(db, test["id"])
    sown, germinated, dormant, empty = (
        sum(dish[column] for dish in dishes)
        for column in ("sown", "germinated", "dormant", "empty")
    )
    viability = _percent(germinated + dormant, sown - empty)
    return Result(test["scored_on"], _percent(germinated, sown), viability)


def latest(db, code):
    """The lot's last result, or None."""
    query = """SELECT * FROM tests WHERE lot = ? AND scored_on IS NOT NULL
               ORDER BY scored_on DESC, id DESC"""
    test = db.execute(query, (code,)).fetchone()
    return result(db, test) if test else None


def is_running(db, code):
    query = "SELECT 1 FROM tests WHERE lot = ? AND scored_on IS NULL"
    return db.execute(query, (code,)).fetchone() is not None


def sow(db, day, code, dishes, each):
    if is_running(db, code):
        raise Refusal(f"A test of {code} is running already.")
    lots.draw(db, day, code, dishes * each, "tested")
    test_id = insert(db, "tests", lot=code, sown_on=day)
    for _ in range(dishes):
        insert(db, "dishes", test=test_id, sown=each)
    journal.note(db, day, f"Test {test_id}: {dishes} dishes of {each} from {code}.")
    return test_id


def score(db, day, test_id, counts):
    """`counts` has, for each dish, the seeds that germinated, are dormant and are empty."""
    test, dishes = get(db, test_id), _dishes(db, test_id)
    if test["scored_on"]:
        raise Refusal(f"Test {test_id} has been scored.")
    if day < test["sown_on"]:
        raise Refusal(f"Test {test_id} was not sown until {test['sown_on']}.")
    if len(counts) != len(dishes):
        raise Refusal(f"Test {test_id} has {len(dishes)} dishes.")
    for dish, count in zip(dishes, counts, strict=True):
        if sum(count) > dish["sown"]:
            raise Refusal(f"Only {dish['sown']} seeds were sown in a dish.")
        query = "UPDATE dishes SET germinated = ?, dormant = ?, empty = ? WHERE id = ?"
        db.execute(query, (*count, dish["id"]))
    db.execute("UPDATE tests SET scored_on = ? WHERE id = ?", (day, test_id))
    outcome = result(db, get(db, test_id))
    journal.note(db, day, f"Test {test_id} of {test['lot']}: {outcome.germination}% came up.")
    return outcome
