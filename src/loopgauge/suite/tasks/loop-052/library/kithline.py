"""A client for the contacts of a Kithline CRM account.

Read with `Client.page`, and write with `create`, `save`, `archive` and `restore`. Kithline never
erases a contact: deleting one means archiving it.
"""

__all__ = ["Client", "Contact", "KithlineError", "Page"]

_PAGE_SIZE = 4


class KithlineError(Exception):
    """The server refused a request."""


class Contact:
    """A copy of one record. Changing it changes nothing on the server.

    Attributes:
        id: An int, which the writing methods take.
        email: The address as it was first typed, capitals and all. It never changes. No two
            contacts have the same address, ignoring case.
        fields: A dict from str to str, in which blank fields are absent. The standard ones are
            "full_name", "tel" and "labels", and an account can have any others.

    "labels" holds entries joined by ";", in any order, such as "vip;@newsletter;golf". An entry
    that starts with "@" is a mailing-list subscription, which ends if the entry is removed. The
    other entries are the contact's tags.
    """

    def __init__(self, id, email, fields):
        self.id, self.email, self.fields = id, email, dict(fields)

    def __repr__(self):
        return f"Contact({self.id}, {self.email!r}, {self.fields})"


class Page:
    """What `Client.page` returns.

    Attributes:
        contacts: A list of `Contact`.
        next_cursor: What to pass to `page` for the next page, or None after the last one.
    """

    def __init__(self, contacts, next_cursor):
        self.contacts, self.next_cursor = contacts, next_cursor


class Client:
    """A connection to one account."""

    def __init__(self, rows=()):
        """Open a sandbox account. Each row is a dict of "email", fields and perhaps "archived"."""
        self._rows = []
        for row in rows:
            fields = {key: value for key, value in row.items() if key not in ("email", "archived")}
            self.create(row["email"], fields)
            self._rows[-1].update(archived=bool(row.get("archived")), written=False)

    def page(self, cursor=None, archived=False):
        """Return one `Page` of the live contacts, or with `archived=True` of the archived ones.

        The server cuts a page before it filters it, so a page can be short, or even empty, with
        more to follow.
        """
        start = int(cursor[1:]) if cursor else 0
        end = start + _PAGE_SIZE
        contacts = [
            Contact(row["id"], row["email"], row["fields"])
            for row in self._rows[start:end]
            if row["archived"] == archived
        ]
        return Page(contacts, f"c{end}" if end < len(self._rows) else None)

    def create(self, email, fields):
        """Add a contact and return its id.

        Raise KithlineError if the address is taken. An archived contact still holds its address,
        so to bring one back, `restore` it.
        """
        if any(row["email"].lower() == email.lower() for row in self._rows):
            raise KithlineError(f"{email} is taken")
        row = {"id": 7001 + len(self._rows), "email": email, "fields": _stored(fields)}
        self._rows.append(row | {"archived": False, "written": True})
        return row["id"]

    def save(self, id, fields):
        """Set a contact's `fields` to this dict. Any field that is left out of it is erased.

        Raise KithlineError if the contact is archived.
        """
        self._find(id, archived=False).update(fields=_stored(fields), written=True)

    def archive(self, id):
        """Delete a live contact, which keeps its fields. Raise KithlineError for any other."""
        self._find(id, archived=False).update(archived=True, written=True)

    def restore(self, id):
        """Make an archived contact live again. Raise KithlineError for any other."""
        self._find(id, archived=True).update(archived=False, written=True)

    def _find(self, id, archived):
        for row in self._rows:
            if row["id"] == id and row["archived"] == archived:
                return row
        raise KithlineError(f"no {'archived' if archived else 'live'} contact has the id {id!r}")


def _stored(fields):
    if not all(isinstance(value, str) for value in fields.values()):
        raise KithlineError("every field must be a str")
    return {key: value for key, value in fields.items() if value}
