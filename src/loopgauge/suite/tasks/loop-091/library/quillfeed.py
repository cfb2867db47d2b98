"""Client for the Quillfeed contacts API.

`Service.list_changes` lists the records that have changed, one `Page` of `Row`s at a time. This
build keeps its data in memory and has its own clock, so that integrations can be tried offline.
"""

__all__ = ["Batch", "CursorExpired", "Page", "Row", "Service", "Throttled"]

_CURSOR_SECONDS = 3600


class Throttled(Exception):
    """Too many requests. Nothing was served, and the same request can be made again later."""


class CursorExpired(Exception):
    """The cursor is more than an hour old. Start the listing again."""


class Row:
    """A record in its latest version.

    Attributes:
        id: A str.
        version: An int that goes up whenever a change to this record becomes visible.
        fields: A dict, or None if the record has been deleted.
        stamp: The second, an int, at which the write *began*. A row becomes visible only when its
            write is committed, which for a `Batch` can be any time later. So rows do not appear in
            the order of their stamps, and the highest stamp seen says nothing about what is still
            to come: see `Page.horizon`.
    """

    def __init__(self, id, version, fields, stamp):
        self.id, self.version, self.fields, self.stamp = id, version, fields, stamp

    def __repr__(self):
        return f"Row({self.id!r}, version={self.version}, stamp={self.stamp})"


class Page:
    """One page of a listing.

    Attributes:
        rows: A list of `Row`, by stamp and then by id.
        next_cursor: A str with which to get the next page, or None on the last one.
        horizon: Every write with this stamp or a lower one had been committed when this page was
            served. Rows above the horizon are listed too, but others may yet appear among them.

    A listing is no snapshot. Each page is read afresh, with a horizon of its own, and only goes
    forward from its cursor: a row that is committed behind the cursor is not in the later pages.
    A listing is thus complete only up to the horizon that it had when it started.
    """

    def __init__(self, rows, next_cursor, horizon):
        self.rows, self.next_cursor, self.horizon = rows, next_cursor, horizon

    def __repr__(self):
        return f"Page({len(self.rows)} rows, next_cursor={self.next_cursor!r})"


class Batch:
    """Writes that become visible together, all stamped with the time of `Service.begin`."""

    def __init__(self, service):
        self._service, self._stamp, self._writes = service, service.now, {}

    def put(self, id, fields):
        """Create or replace a record. With `fields=None`, delete it."""
        self._writes[id] = None if fields is None else dict(fields)

    def commit(self):
        """Make the writes visible."""
        self._service._open.remove(self)
        rows = self._service._rows
        for id, fields in self._writes.items():
            rows[id] = Row(id, rows[id].version + 1 if id in rows else 1, fields, self._stamp)


class Service:
    """One customer's contacts.

    Attributes:
        now: The service's clock, in whole seconds.
        rows_served: How many rows have been listed so far. Each one is billed.
    """

    def __init__(self):
        self.now, self.rows_served = 1_000_000, 0
        self._rows, self._open, self._allowed = {}, [], None

    def list_changes(self, after=0, cursor=None, limit=50):
        """Return a `Page` of the rows whose stamp is greater than `after`.

        To go on, pass the page's `next_cursor`, with the same `after`. To follow the changes from
        one listing to the next, read what `Row` and `Page` say about stamps.
        Raises `Throttled` or `CursorExpired`.
        """
        if self._allowed == 0:
            self._allowed = None
            raise Throttled
        if self._allowed:
            self._allowed -= 1
        position = (0, "")
        if cursor is not None:
            issued, stamp, id = bytes.fromhex(cursor).decode().split(" ", 2)
            if self.now - int(issued) > _CURSOR_SECONDS:
                raise CursorExpired
            position = (int(stamp), id)
        found = [r for r in self._rows.values() if r.stamp > after and (r.stamp, r.id) > position]
        found.sort(key=lambda row: (row.stamp, row.id))
        rows, next_cursor = found[:limit], None
        if len(found) > limit:
            next_cursor = f"{self.now} {rows[-1].stamp} {rows[-1].id}".encode().hex()
        self.rows_served += len(rows)
        return Page(rows, next_cursor, min([self.now, *(b._stamp for b in self._open)]) - 1)

    def put(self, id, fields):
        """Create or replace a record at once. With `fields=None`, delete it."""
        batch = self.begin()
        batch.put(id, fields)
        batch.commit()

    def begin(self):
        """Open a `Batch`, as the imports and bulk edits of the web app do."""
        self._open.append(Batch(self))
        return self._open[-1]

    def advance(self, seconds):
        """Move the clock on."""
        self.now += seconds

    def throttle(self, after=0):
        """Let so many requests through, and then refuse one."""
        self._allowed = after
