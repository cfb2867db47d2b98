"""Export the changes to our contacts from Quillfeed, for the warehouse to load."""

import quillfeed


def flatten(fields, prefix=""):
    """The warehouse has no nested columns, so {"home": {"town": x}} becomes {"home_town": x}."""
    columns = {}
    for name, value in fields.items():
        if isinstance(value, dict):
            columns.update(flatten(value, f"{prefix}{name}_"))
        elif isinstance(value, list):
            columns[prefix + name] = ";".join(map(str, value))
        else:
            columns[prefix + name] = value
    return columns


class Ledger:
    """What the warehouse has been sent, so that it gets no change twice."""

    def __init__(self, versions, live):
        self.versions = dict(versions)
        self.live = set(live)

    def change_for(self, row):
        """The change to send for a row, or None if the warehouse has no need of it."""
        if row.version <= self.versions.get(row.id, 0):
            return None
        self.versions[row.id] = row.version
        change = {"id": row.id, "version": row.version}
        if row.fields is not None:
            self.live.add(row.id)
            return {"op": "upsert", **change, "columns": flatten(row.fields)}
        if row.id in self.live:
            self.live.remove(row.id)
            return {"op": "delete", **change}
        return None


class Listing:
    """Our place in the feed. One listing can take several runs to get through."""

    def __init__(self, after=0, next_after=0, cursor=None):
        self.after = after
        self.next_after = next_after
        self.cursor = cursor

    def fetch(self, service, limit):
        try:
            return service.list_changes(self.after, self.cursor, limit)
        except quillfeed.CursorExpired:
            self.cursor = None
            return service.list_changes(self.after, None, limit)

    def move_past(self, page):
        """Return whether that was the listing's last page."""
        if page.rows:
            self.next_after = page.rows[-1].stamp
        self.cursor = page.next_cursor
        if self.cursor is None:
            self.after = self.next_after
        return self.cursor is None


class Exporter:
    def __init__(self, service, state=None, page_size=50):
        if page_size < 1:
            raise ValueError("page_size must be at least 1")
        state = state or {"listing": {}, "versions": {}, "live": []}
        self._service = service
        self._page_size = page_size
        self._listing = Listing(**state["listing"])
        self._ledger = Ledger(state["versions"], state["live"])
        self.caught_up = False

    def run(self, max_pages=None):
        """Return the new changes. `caught_up` then tells whether the listing was finished.

        A run stops early after `max_pages`, or when it is throttled. The next one carries on.
        """
        changes, pages = [], 0
        self.caught_up = False
        while not self.caught_up and (max_pages is None or pages < max_pages):
            try:
                page = self._listing.fetch(self._service, self._page_size)
            except quillfeed.Throttled:
                break
            changes.extend(filter(None, map(self._ledger.change_for, page.rows)))
            self.caught_up = self._listing.move_past(page)
            pages += 1
        return changes

    def state(self):
        """Plain data, to be saved as JSON and given to the next `Exporter`."""
        return {
            "listing": dict(vars(self._listing)),
            "versions": dict(self._ledger.versions),
            "live": sorted(self._ledger.live),
        }
