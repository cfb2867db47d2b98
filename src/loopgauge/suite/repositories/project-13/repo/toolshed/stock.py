"""The tools that we own. Each has a tag, and is of a kind: we have two drills."""

from .errors import Refused

# The states from which a tool can come to each state.
MOVES = {
    "ok": ("repair", "lost"),
    "repair": ("ok",),
    "retired": ("ok", "repair", "lost"),
    "lost": ("ok",),
}


def find_kind(db, kind):
    row = db.execute("SELECT * FROM kinds WHERE kind = ?", [kind.lower()]).fetchone()
    if not row:
        raise Refused(f"we have no kind of tool called {kind}")
    return row


def find_tool(db, tag):
    row = db.execute("SELECT * FROM tools WHERE tag = ?", [tag.upper()]).fetchone()
    if not row:
        raise Refused(f"no tool has the tag {tag}")
    return row


def tools_named(db, name):
    """The tools of a kit, or else the one with that tag."""
    query = "SELECT * FROM tools WHERE kit = ? AND state != 'retired' ORDER BY tag"
    return db.execute(query, [name.lower()]).fetchall() or [find_tool(db, name)]


def add_kind(db, kind, days, induction):
    if db.execute("SELECT 1 FROM kinds WHERE kind = ?", [kind.lower()]).fetchone():
        raise Refused(f"we have the kind {kind} already")
    if days < 1:
        raise Refused("a loan lasts a day at least")
    db.execute(
        "INSERT INTO kinds (kind, days, induction) VALUES (?, ?, ?)",
        [kind.lower(), days, induction],
    )


def add_tool(db, tag, kind, value, kit):
    if db.execute("SELECT 1 FROM tools WHERE tag = ?", [tag.upper()]).fetchone():
        raise Refused(f"the tag {tag} is taken")
    db.execute(
        "INSERT INTO tools (tag, kind, value, kit) VALUES (?, ?, ?, ?)",
        [tag.upper(), kind["kind"], value, kit and kit.lower()],
    )


def is_out(db, tool):
    return bool(db.execute("SELECT 1 FROM open_loans WHERE tag = ?", [tool["tag"]]).fetchone())


def move(db, tool, state):
    if is_out(db, tool):
        raise Refused(f"{tool['tag']} is on loan")
    if tool["state"] not in MOVES[state]:
        raise Refused(f"{tool['tag']} is marked {tool['state']}")
    db.execute("UPDATE tools SET state = ? WHERE tag = ?", [state, tool["tag"]])


def available(db, kind):
    return db.execute(
        """
        SELECT * FROM tools
        WHERE kind = ? AND state = 'ok' AND tag NOT IN (SELECT tag FROM open_loans)
        ORDER BY tag
        """,
        [kind["kind"]],
    ).fetchall()
