from collections import OrderedDict, defaultdict
from dataclasses import dataclass
from itertools import accumulate, count


@dataclass(slots=True)
class Entry:
    value: object
    scopes: set
    expires: int
    serial: int  # rises with every put


def scopes_of(tags):
    """Each tag and the paths above it."""
    return {scope for tag in tags for scope in accumulate(tag.split("/"), "{}/{}".format)}


class TagCache:
    def __init__(self, capacity):
        self._capacity = capacity
        self._entries = OrderedDict()  # the least recently used first
        self._keys_in = defaultdict(set)
        self._serials = count()

    def put(self, key, value, tags, ttl, now):
        self._expire(now)
        if key in self._entries:
            self._remove(key)
        elif len(self._entries) >= self._capacity:
            self._remove(self._victim())
        entry = Entry(value, scopes_of(tags), now + ttl, next(self._serials))
        self._entries[key] = entry
        for scope in entry.scopes:
            self._keys_in[scope].add(key)

    def get(self, key, now):
        self._expire(now)
        if key not in self._entries:
            return None
        self._entries.move_to_end(key)
        return self._entries[key].value

    def renew(self, key, ttl, now):
        self._expire(now)
        if key not in self._entries:
            return False
        self._entries[key].expires = now + ttl
        self._entries.move_to_end(key)
        return True

    def invalidate(self, tag, now):
        self._expire(now)
        keys = list(self._keys_in.get(tag, ()))
        for key in keys:
            self._remove(key)
        return len(keys)

    def count(self, tag, now):
        self._expire(now)
        return len(self._entries if tag is None else self._keys_in.get(tag, ()))

    def _remove(self, key):
        for scope in self._entries.pop(key).scopes:
            self._keys_in[scope].remove(key)
            if not self._keys_in[scope]:
                del self._keys_in[scope]

    def _next_to_expire(self):
        return min(self._entries, key=lambda k: (self._entries[k].expires, self._entries[k].serial))

    def _expire(self, now):
        for key in [key for key, entry in self._entries.items() if entry.expires <= now]:
            self._remove(key)

    def _victim(self):
        if INTENT["eviction"] == "least_recent":
            return next(iter(self._entries))
        return self._next_to_expire()
