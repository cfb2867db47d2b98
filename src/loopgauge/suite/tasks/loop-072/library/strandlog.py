"""Strandlog: an append-only journal of events, in named streams, with snapshots.

A `Journal` holds the `Event`s of each stream, and any `Snapshot`s of the state that they lead to.
Snapshots are stored compactly, and old events can be trimmed away: see `Snapshot` and
`Journal.trim`.
"""

__all__ = ["Event", "Journal", "Snapshot"]


class Event:
    """Attributes: `seq`, which counts from 1 in each stream; `kind`, a str; `data`, a dict."""

    def __init__(self, seq, kind, data):
        self.seq, self.kind, self.data = seq, kind, dict(data)

    def __repr__(self):
        return f"Event({self.seq}, {self.kind!r}, {self.data!r})"


class Snapshot:
    """The stored form of a state, as it was just after the event `seq`.

    Attributes:
        seq: The last event that the state includes.
        base: None if `values` is the whole state. Otherwise this is a difference from the state of
            the earlier snapshot whose `seq` is `base`, which may itself be a difference.
        values: A dict with the keys that are new or changed since the base.
        dropped: A tuple with the keys that the base's state has, and this state has not.

    The journal takes as the base whichever earlier snapshot makes the difference smallest. That
    is often not the one just before, and the snapshots in between then play no part.
    """

    def __init__(self, seq, values, base=None, dropped=()):
        self.seq, self.values, self.base, self.dropped = seq, dict(values), base, tuple(dropped)

    def __repr__(self):
        return f"<Snapshot at {self.seq}>"


class Journal:
    """A journal in memory. A stream exists as soon as it is named."""

    def __init__(self):
        self._events, self._heads, self._stored = {}, {}, {}

    def append(self, stream, kind, **data):
        """Add an event, and return its `seq`."""
        seq = self._heads[stream] = self.head(stream) + 1
        self._events.setdefault(stream, []).append(Event(seq, kind, data))
        return seq

    def head(self, stream):
        """The `seq` of the stream's last event, trimmed or not, or 0 if it never had one."""
        return self._heads.get(stream, 0)

    def read(self, stream, after=0, until=None):
        """A list of the events with `after < seq <= until`. Trimmed ones are silently left out."""
        until = self.head(stream) if until is None else until
        events = self._events.get(stream, ())
        return [Event(e.seq, e.kind, e.data) for e in events if after < e.seq <= until]

    def save_snapshot(self, stream, state):
        """Store the whole state at the stream's head: a flat dict with str keys.

        It may be kept as a difference; see `Snapshot`. A second one at the same head is ignored.
        """
        stored, seq = self._stored.setdefault(stream, {}), self.head(stream)
        if seq in stored:
            return
        forms = [Snapshot(seq, state)]
        for base, (_, old) in reversed(stored.items()):
            changed = {
                key: value for key, value in state.items() if key not in old or old[key] != value
            }
            forms.append(Snapshot(seq, changed, base, sorted(old.keys() - state.keys())))
        stored[seq] = min(forms, key=lambda form: len(form.values) + len(form.dropped)), dict(state)

    def snapshot(self, stream, until=None):
        """The newest `Snapshot` with `seq <= until`, in its stored form, or else None."""
        until = self.head(stream) if until is None else until
        stored = self._stored.get(stream, {})
        seq = max((seq for seq in stored if seq <= until), default=None)
        if seq is None:
            return None
        form = stored[seq][0]
        return Snapshot(form.seq, form.values, form.base, form.dropped)

    def trim(self, stream):
        """Discard for good the events that the newest snapshot includes. Snapshots are all kept.

        A hosted journal does this by itself, from time to time.
        """
        if newest := self.snapshot(stream):
            self._events[stream] = self.read(stream, newest.seq)
