"""A tiny in-memory database. `Database()` is an empty one, with its connection.

    db.execute(statement)      db.tables() -> names      db.rows(table) -> list of dicts
    db.begin(slots=8)          db.commit() -> bool       db.rollback()     db.in_transaction()

Statements, of the two kinds that `kind` tells apart (verbs are in any case):

    schema  MAKE users id! name         create a table; "!" marks a unique column
            SCRAP users                 drop it
            WIDEN users email           add a column, which holds None
            NARROW users email          drop a column
            PIN users name              make a column unique
            WIPE users                  empty the table
    data    PUT users id=1 name='Ana'   add a row; other columns are None
            SET users name='Bo' IF id=1     change rows; IF takes one test, and is optional
            BUMP users credit=-5 IF id=1    add to an int
            CUT users IF id=1               delete rows

A value is an int, or text in single quotes, which cannot itself hold one. Only the first 24
characters of a text are stored, without an error.

Transactions do not work as they do in SQL. Read `Database` before you rely on them.
"""

import re

__all__ = ["Database", "kind"]

_VALUE = r"-?\d+|'[^']*'"
_PAIR = rf"\s+\w+=(?:{_VALUE})"
_SCHEMA = {"MAKE": r"(?:\s+\w+!?)+", "SCRAP": "", "WIPE": ""}
_SCHEMA |= dict.fromkeys(("WIDEN", "NARROW", "PIN"), r"\s+\w+")
_DATA = {"CUT": ""} | dict.fromkeys(("PUT", "SET", "BUMP"), rf"(?:{_PAIR})+")


def kind(statement):
    """Return "schema" or "data", going by the verb alone. An unknown verb counts as data."""
    return "schema" if _verb(statement) in _SCHEMA else "data"


def _verb(statement):
    return "".join(statement.split()[:1]).upper()


def _pairs(text):
    found = re.findall(rf"(\w+)=({_VALUE})", text or "")
    return {name: value[1:-1][:24] if value[0] == "'" else int(value) for name, value in found}


def _parse(statement):
    verb = _verb(statement)
    body = _SCHEMA.get(verb, _DATA.get(verb))
    test = rf"(?:\s+IF({_PAIR}))?" if verb in ("SET", "BUMP", "CUT") else "()"
    match = re.fullmatch(rf"\s*\w+\s+(\w+)({body}){test}\s*", statement)
    if body is None or not match:
        raise ValueError(f"cannot parse {statement!r}")
    arguments = match[2].split() if verb in _SCHEMA else _pairs(match[2])
    return verb, match[1], arguments, _pairs(match[3])


def _apply(tables, verb, name, arguments, test):
    """Replace the table in `tables`. Columns and rows are never changed in place."""
    if (name in tables) == (verb == "MAKE"):
        raise ValueError(f"table {name} {'exists' if name in tables else 'does not exist'}")
    if verb == "MAKE":
        tables[name] = {column.rstrip("!"): column.endswith("!") for column in arguments}, []
        return
    columns, rows = tables.pop(name)
    if verb == "SCRAP":
        return
    for column in (*arguments, *test):
        if (column in columns) == (verb == "WIDEN"):
            raise ValueError(f"column {column} {'exists' if verb == 'WIDEN' else 'does not exist'}")
    if verb in ("WIDEN", "NARROW", "PIN"):
        columns = columns | {arguments[0]: verb == "PIN"}
        if verb == "NARROW":
            del columns[arguments[0]]
        rows = [{column: row.get(column) for column in columns} for row in rows]
    elif verb == "PUT":
        rows = [*rows, dict.fromkeys(columns) | arguments]
    elif verb in ("CUT", "WIPE"):
        rows = [row for row in rows if not test.items() <= row.items()]
    else:
        rows = [
            _changed(row, verb, arguments) if test.items() <= row.items() else row for row in rows
        ]
    for column in filter(columns.get, columns):
        values = [row[column] for row in rows if row[column] is not None]
        if len(set(values)) < len(values):
            raise ValueError(f"duplicate value in {name}.{column}")
    tables[name] = columns, rows


def _changed(row, verb, values):
    if verb == "SET":
        return row | values
    try:
        return row | {column: (row[column] or 0) + value for column, value in values.items()}
    except TypeError:
        raise ValueError("BUMP works on ints") from None


class Database:
    """A database and its one connection. Errors are Python's own exceptions.

    Outside a transaction, each statement takes effect at once, or raises ValueError and has none.

    Inside one:
    - A data statement is only parsed and queued. If it cannot be parsed, `execute` raises
      ValueError and the transaction stays open. Any other fault shows when the queue is applied.
    - `rows` and `tables` do not see what is queued.
    - A schema statement ENDS the transaction, whatever comes of it. The queue and then the
      statement are applied as one unit; if any of it fails, none of it takes effect, and `execute`
      raises ValueError. There is then nothing to commit or roll back.
    - The queue holds `slots` data statements. When one more arrives, those in it are first applied
      for good, and no rollback brings them back. (If they fail, the transaction ends and `execute`
      raises ValueError.)

    When the connection drops, the queue is lost and every method raises ConnectionError until
    `reconnect`. The request that meets the drop has no effect.

    Attributes:
        last_error: Why the last `commit` failed, or None.
    """

    def __init__(self):
        self.last_error = None
        self._tables = {}
        self._queue = None
        self._slots = 0
        self._requests_left = None

    def execute(self, statement):
        """Run or queue one statement, a str. Returns None."""
        self._request()
        if self._queue is None or kind(statement) == "schema":
            queue, self._queue = self._queue or [], None
            self._apply_all([*queue, _parse(statement)])
            return
        parsed = _parse(statement)
        if len(self._queue) >= self._slots:
            queue, self._queue = self._queue, None
            self._apply_all(queue)
            self._queue = []
        self._queue.append(parsed)

    def begin(self, slots=8):
        """Open a transaction, with any number of slots. Raise RuntimeError if one is open."""
        self._request()
        if self._queue is not None:
            raise RuntimeError("a transaction is already open")
        self._queue, self._slots = [], slots

    def commit(self):
        """Apply the queue as one unit and end the transaction. Raise RuntimeError if none is open.

        A fault is not raised: nothing takes effect, and the result is False instead of True.
        """
        queue, self.last_error = self._end(), None
        try:
            self._apply_all(queue)
        except ValueError as error:
            self.last_error = str(error)
        return self.last_error is None

    def rollback(self):
        """Discard the queue and end the transaction. Raise RuntimeError if none is open."""
        self._end()

    def in_transaction(self):
        """Return whether a transaction is open."""
        self._request()
        return self._queue is not None

    def tables(self):
        """Return a sorted list of the tables' names."""
        self._request()
        return sorted(self._tables)

    def rows(self, table):
        """Return a table's rows as dicts, oldest first. Raise ValueError if it does not exist."""
        self._request()
        if table not in self._tables:
            raise ValueError(f"table {table} does not exist")
        return [dict(row) for row in self._tables[table][1]]

    def drop_after(self, requests):
        """For tests: let this many more method calls through, and then drop the connection."""
        self._requests_left = requests

    def reconnect(self):
        """Start a fresh connection, with no transaction."""
        self._queue = self._requests_left = None

    def _request(self):
        if self._requests_left == 0:
            self._queue = None
            raise ConnectionError("the connection has dropped")
        if self._requests_left:
            self._requests_left -= 1

    def _end(self):
        self._request()
        if self._queue is None:
            raise RuntimeError("no transaction is open")
        queue, self._queue = self._queue, None
        return queue

    def _apply_all(self, statements):
        tables = dict(self._tables)
        for statement in statements:
            _apply(tables, *statement)
        self._tables = tables
