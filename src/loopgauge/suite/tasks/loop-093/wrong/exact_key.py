from contextlib import suppress
from functools import partial

import cairnstore


def split(data, size):
    """The parts by number. Empty data is one empty part."""
    starts = range(0, len(data) or 1, size)
    return {number: data[start : start + size] for number, start in enumerate(starts, 1)}


class Uploader:
    def __init__(self, client, attempts=3):
        self._client = client
        self._attempts = attempts

    def remaining(self, key, data):
        if self._is_stored(key, data):
            return 0
        return len(data) - self._best_session(key, data)[0]

    def upload(self, key, data):
        if not self._is_stored(key, data):
            _, session, held = self._best_session(key, data)
            session = session or self._open(key, len(data))
            parts = split(data, session["part_size"])
            for number in held.keys() - parts.keys():
                self._retry(self._client.drop, session["id"], number)
            for number, chunk in parts.items():
                if held.get(number) != cairnstore.digest(chunk, number):
                    self._send(session["id"], number, chunk, number in held)
            self._retry(self._seal, session["id"], key, data)
        self.cancel(key)

    def cancel(self, key):
        sessions = self._sessions(key)
        for session in sessions:
            with suppress(LookupError):  # an attempt that timed out had worked
                self._retry(self._client.discard, session["id"])
        return len(sessions)

    def _retry(self, request, *arguments):
        for _ in range(self._attempts):
            with suppress(ConnectionError, TimeoutError):
                return request(*arguments)
        raise ConnectionError(f"gave up after {self._attempts} attempts")

    def _listing(self, request):
        items, cursor = [], None
        while True:
            page, cursor = self._retry(request, cursor)
            items += page
            if cursor is None:
                return items

    def _sessions(self, key):
        sessions = self._listing(partial(self._client.sessions, key))
        return sessions

    def _held(self, session_id):
        parts = self._listing(partial(self._client.parts, session_id))
        return {part["number"]: part["digest"] for part in parts}

    def _is_stored(self, key, data):
        found = self._retry(self._client.stat, key)
        return found is not None and found["digest"] == cairnstore.digest(data)

    def _best_session(self, key, data):
        """Its number of correct bytes, the session, and the digests that it holds."""
        options = []
        for session in self._sessions(key):
            parts = split(data, session["part_size"])
            if session["lapsed"] or len(parts) > self._client.max_parts:
                continue
            held = self._held(session["id"])
            correct = sum(
                len(chunk)
                for number, chunk in parts.items()
                if held.get(number) == cairnstore.digest(chunk, number)
            )
            options.append((correct, session, held))
        return max(options, key=lambda option: option[0], default=(0, None, {}))

    def _open(self, key, length):
        client = self._client
        least = max(client.min_part, -(-length // client.max_parts))
        size = -(-least // client.grain) * client.grain
        return {"id": self._retry(client.open, key, size), "part_size": size}

    def _send(self, session_id, number, chunk, occupied):
        wanted = cairnstore.digest(chunk, number)
        for _ in range(self._attempts):
            if occupied:
                self._retry(self._client.drop, session_id, number)
            try:
                stored = self._client.put(session_id, number, chunk)
            except ConnectionError:
                stored = None
            except TimeoutError:
                stored = self._held(session_id).get(number)
            if stored == wanted:
                return
            occupied = stored is not None
        raise ConnectionError(f"could not send part {number}")

    def _seal(self, session_id, key, data):
        try:
            self._client.seal(session_id)
        except TimeoutError:
            if not self._is_stored(key, data):
                raise
