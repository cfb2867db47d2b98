import heapq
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
        self._deadlines = []  # a heap, in which outdated items are skipped when they surface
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
        self._schedule(key)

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
        self._schedule(key)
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

    def _deadline(self, key):
        entry = self._entries[key]
        return entry.expires, entry.serial, key

    def _schedule(self, key):
        heapq.heappush(self._deadlines, self._deadline(key))
        if len(self._deadlines) > 4 * len(self._entries):
            self._deadlines = sorted(map(self._deadline, self._entries))

    def _next_to_expire(self):
        """The key of the entry that expires first. There must be one."""
        while True:
            key = self._deadlines[0][2]
            if key in self._entries:
                return key
            heapq.heappop(self._deadlines)

    def _expire(self, now):
        while self._entries:
            key = self._next_to_expire()
            if self._entries[key].expires > now:
                break
            self._remove(key)

    def _victim(self):
        if INTENT["eviction"] == "least_recent":
            return next(iter(self._entries))
        return self._next_to_expire()
