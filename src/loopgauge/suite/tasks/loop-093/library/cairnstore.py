"""A client for the Cairn object store, with the store itself simulated in memory.

An object is written through a session: `open` it, `put` its numbered parts, and `seal` it.

    client.open(key, part_size) -> session id     client.sessions(prefix, cursor) -> page, cursor
    client.put(session, number, chunk) -> digest  client.parts(session, cursor) -> page, cursor
    client.drop(session, number)                  client.stat(key) -> dict or None
    client.seal(session)                          client.get(key) -> bytes
    client.discard(session)                       cairnstore.digest(data, number)

Each of the client's methods above is a request, and can fail on the way:
- ConnectionError: it did not reach the store, and had no effect.
- TimeoutError: no reply came. It may have taken full effect, or none.
- The bytes of a `put` can also be damaged with no error. The store keeps what arrived.

`Client` has the limits and each request's rules, which differ from those of other object stores.
"""

import contextlib
import hashlib

__all__ = ["Client", "digest"]

_PAGE = 3


def digest(data, number=0):
    """Return the store's checksum, a str. Give a part's number, or none for a whole object."""
    return hashlib.sha256(b"%d:" % number + data).hexdigest()[:16]


class _Session:
    def __init__(self, key, part_size):
        self.key = key
        self.part_size = part_size
        self.lapsed = False
        self.parts = {}


class Client:
    """A client with a new, empty store. Errors are Python's own exceptions.

    A request that names a session which does not exist, or no longer does, raises LookupError.

    Listings come in pages. Start with the cursor None, and pass each cursor back until None comes
    again. A page can be short, or empty, without being the last.

    Attributes, which differ from store to store, and cost no request:
        min_part: The least part size.
        grain: A part size must be a multiple of this. `min_part` need not be one.
        max_parts: The highest part number.
        received: How many bytes of parts have reached the store, whether it kept them or not.
    """

    def __init__(self, min_part=8, grain=4, max_parts=12):
        self.min_part = min_part
        self.grain = grain
        self.max_parts = max_parts
        self.received = 0
        self._objects = {}
        self._sessions = {}
        self._opened = 0
        self._sealed_sizes = []
        self._faults = []

    def open(self, key, part_size):
        """Start a session, and return its id. A key can have many, each with a fixed part size.

        Raise ValueError for a part size that is not allowed.
        """
        with self._request("open"):
            if part_size < self.min_part or part_size % self.grain:
                raise ValueError(f"a part size of {part_size} is not allowed")
            self._opened += 1
            self._sessions[f"s{self._opened}"] = _Session(key, part_size)
            return f"s{self._opened}"

    def put(self, session, number, chunk):
        """Send a part, and return the `digest` of what the session now holds under that number.

        Numbers run from 1 to `max_parts`, and parts may be sent in any order. The first write
        wins: if the number is taken, the new bytes are received and thrown away. See `drop`.
        """
        with self._request("put", number) as fault:
            held = self._live(session)
            if not 1 <= number <= self.max_parts or len(chunk) > held.part_size:
                raise ValueError(f"part {number} has a bad number or is too long")
            chunk = bytes(chunk)
            self.received += len(chunk)
            if fault == "garble" and chunk:
                chunk = bytes([chunk[0] ^ 0xFF]) + chunk[1:]
            return digest(held.parts.setdefault(number, chunk), number)

    def drop(self, session, number):
        """Remove a part from a session, if it is there."""
        with self._request("drop", number):
            self._live(session).parts.pop(number, None)

    def seal(self, session):
        """Join ALL of a session's parts into its key's object, replacing any, and end the session.

        Raise ValueError unless the parts run from 1 with no gap, and all but the last are of the
        full part size. There must be at least one, which may be empty. Other sessions stay.
        """
        with self._request("seal"):
            held = self._live(session)
            chunks = [held.parts.get(number) for number in range(1, len(held.parts) + 1)]
            if not chunks or None in chunks or any(len(c) < held.part_size for c in chunks[:-1]):
                raise ValueError("a part is missing or short")
            self._objects[held.key] = b"".join(chunks)
            self._sealed_sizes.append(held.part_size)
            del self._sessions[session]

    def discard(self, session):
        """End a session, lapsed or not, and throw its parts away."""
        with self._request("discard"):
            self._find(session)
            del self._sessions[session]

    def sessions(self, prefix="", cursor=None):
        """Return (page, next cursor) of the sessions whose keys start with `prefix`.

        Each is a dict of "id", "key", "part_size" and "lapsed". A lapsed session is still listed,
        and so are its parts, but `put`, `drop` and `seal` on it raise PermissionError.
        """
        with self._request("sessions"):
            numbers, cursor = _window(cursor, self._opened)
            found = [(name, self._sessions.get(name)) for name in (f"s{n}" for n in numbers)]
            page = [
                {"id": name, "key": held.key, "part_size": held.part_size, "lapsed": held.lapsed}
                for name, held in found
                if held and held.key.startswith(prefix)
            ]
            return page, cursor

    def parts(self, session, cursor=None):
        """Return (page, next cursor) of a session's parts: dicts of "number", "size", "digest"."""
        with self._request("parts"):
            parts = self._find(session).parts
            numbers, cursor = _window(cursor, max(parts, default=0))
            page = [
                {"number": n, "size": len(parts[n]), "digest": digest(parts[n], n)}
                for n in numbers
                if n in parts
            ]
            return page, cursor

    def stat(self, key):
        """Return an object's "size" and "digest" as a dict, or None if there is no such object."""
        with self._request("stat"):
            data = self._objects.get(key)
            return None if data is None else {"size": len(data), "digest": digest(data)}

    def get(self, key):
        """Download an object. Raise LookupError if there is none."""
        with self._request("get"):
            return self._objects[key]

    def lapse(self, session):
        """For tests: make a session lapse, as an idle one does."""
        self._find(session).lapsed = True

    def inject(self, method, fault, times=1, number=None):
        """For tests: spoil the next calls of a method, or only those for one part number.

        `fault` is "refuse" (ConnectionError), "lose_request" or "lose_reply" (TimeoutError, before
        or after the effect), or "garble".
        """
        self._faults += [(method, number, fault)] * times

    @contextlib.contextmanager
    def _request(self, method, number=None):
        due = [each for each in self._faults if each[0] == method and each[1] in (None, number)]
        fault = self._faults.pop(self._faults.index(due[0]))[2] if due else None
        if fault == "refuse":
            raise ConnectionError("the store cannot be reached")
        if fault == "lose_request":
            raise TimeoutError("no reply")
        yield fault
        if fault == "lose_reply":
            raise TimeoutError("no reply")

    def _find(self, session):
        if session not in self._sessions:
            raise LookupError(f"no session {session!r}")
        return self._sessions[session]

    def _live(self, session):
        if self._find(session).lapsed:
            raise PermissionError(f"session {session!r} has lapsed")
        return self._sessions[session]


def _window(cursor, highest):
    start = int(cursor or 1)
    return range(start, start + _PAGE), str(start + _PAGE) if start + _PAGE <= highest else None
