"""The waiting list for each kind of tool, and the tools that are put aside for it."""

from . import members, opening, stock
from .errors import Refused

WHEN_BARRED = INTENT["barred"]
LAST_DAY = INTENT["last_day"]
NO_SHOW = INTENT["no_show"]
KIT_TOOLS = INTENT["kit_tools"]
COLLECTOR = INTENT["collector"]


def place_of(db, card, kind):
    return db.execute("SELECT * FROM places WHERE card = ? AND kind = ?", [card, kind]).fetchone()


def _add(db, card, kind):
    db.execute("INSERT INTO places (card, kind) VALUES (?, ?)", [card, kind])


def _remove(db, place):
    db.execute("DELETE FROM places WHERE id = ?", [place["id"]])


def reserve(db, member, kind):
    if place_of(db, member["card"], kind["kind"]):
        raise Refused(f"{member['card']} is on the list for a {kind['kind']} already")
    _add(db, member["card"], kind["kind"])


def unreserve(db, member, kind):
    if not (place := place_of(db, member["card"], kind["kind"])):
        raise Refused(f"{member['card']} is not on the list for a {kind['kind']}")
    _remove(db, place)


def queue(db, kind, today):
    """The places that have no tool yet, with the next in line first."""
    query = "SELECT * FROM places WHERE kind = ? AND tag IS NULL ORDER BY id"
    return db.execute(query, [kind["kind"]]).fetchall()


def aside(db):
    return db.execute("SELECT * FROM places WHERE tag IS NOT NULL ORDER BY tag").fetchall()


def last_day(db, today):
    if LAST_DAY == "two_openings":
        first = opening.next_open(db, opening.plus(today, 1))
        return opening.next_open(db, opening.plus(first, 1))
    day = opening.plus(today, 7)
    return opening.next_open(db, day) if LAST_DAY == "next_open" else day


def _next_served(db, kind, today):
    for place in queue(db, kind, today):
        barred = members.bar(db, members.find(db, place["card"]), kind, today)
        if not barred or WHEN_BARRED == "put_aside":
            return place
        if WHEN_BARRED == "struck_off":
            _remove(db, place)
    return None


def serve(db, today):
    """Puts free tools aside for whoever is waiting, and returns a line for each."""
    db.execute(
        """
        UPDATE places SET tag = NULL, last_day = NULL
        WHERE tag IN (SELECT tag FROM tools WHERE state != 'ok')
        """
    )
    lines = []
    for (name,) in db.execute("SELECT DISTINCT kind FROM places WHERE tag IS NULL").fetchall():
        kind = stock.find_kind(db, name)
        for tool in stock.available(db, kind):
            if tool["kit"] and KIT_TOOLS == "left_in_kit":
                continue
            if place := _next_served(db, kind, today):
                until = last_day(db, today)
                db.execute(
                    "UPDATE places SET tag = ?, last_day = ? WHERE id = ?",
                    [tool["tag"], until, place["id"]],
                )
                lines.append(f"{place['card']}: {tool['tag']} is put aside until {until}")
    return lines


def collect(db, member, tool):
    """A loan ends the place that the tool was put aside for, or else the borrower's own."""
    place = db.execute("SELECT * FROM places WHERE tag = ?", [tool["tag"]]).fetchone()
    if place and place["card"] != member["card"]:
        is_household = members.find(db, place["card"])["address"] == member["address"]
        if not (is_household and COLLECTOR == "household"):
            raise Refused(f"{tool['tag']} is put aside for {place['card']}")
    if place := place or place_of(db, member["card"], tool["kind"]):
        _remove(db, place)


def pass_on(db, today):
    """Those who did not come lose the tool before they can rejoin, so it goes to somebody else."""
    missed = [place for place in aside(db) if place["last_day"] < today]
    for place in missed:
        _remove(db, place)
    lines = serve(db, today)
    wanted = {place["tag"] for place in aside(db)}
    for place in missed:
        if NO_SHOW == "rejoins" and place["tag"] in wanted:
            _add(db, place["card"], place["kind"])
    return lines
