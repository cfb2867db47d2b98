import copy


class Entry:
    def __init__(self, value, since):
        self.value, self.since, self.hits = value, since, 0


class CatalogCache:
    def __init__(self, fetch, ttl, capacity, clock):
        self._fetch, self._ttl, self._capacity, self._clock = fetch, ttl, capacity, clock
        self._entries = {}

    def get(self, sku):
        now = self._clock()
        if sku in self._entries and self._is_good(self._entries[sku], now):
            value = self._hit(sku, now)
        else:
            self.invalidate(sku)
            value = self._fetch(sku)
            if value is not None or INTENT["none_results"] == "cached":
                self._make_room()
                self._entries[sku] = Entry(value, now)
        return copy.deepcopy(value) if INTENT["shared_results"] == "deep_copy" else value

    def invalidate(self, sku):
        self._entries.pop(sku, None)

    def _is_good(self, entry, now):
        age = now - entry.since
        return age < self._ttl if INTENT["expiry_instant"] == "expired" else age <= self._ttl

    def _hit(self, sku, now):
        entry = self._entries[sku]
        entry.hits += 1
        if INTENT["renewal"] == "sliding":
            entry.since = now
        if INTENT["eviction"] == "least_recent":
            self._entries[sku] = self._entries.pop(sku)
        return entry.value

    def _make_room(self):
        if len(self._entries) < self._capacity:
            return
        if INTENT["eviction"] == "least_often":
            self.invalidate(min(self._entries, key=lambda sku: self._entries[sku].hits))
        else:
            self.invalidate(next(iter(self._entries)))
