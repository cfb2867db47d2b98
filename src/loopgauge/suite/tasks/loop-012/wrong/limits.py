class ApiQuota:
    def __init__(self, limits, default_limit, window):
        self._limits, self._default, self._window = (dict(limits), default_limit, window)
        self._requests = {}
        self._cuts = {}

    def allow(self, customer, cost, now):
        used, limit = (self.used(customer, now), self._limit(customer, now))
        allowed = used + cost <= limit
        if allowed:
            self._requests[customer].append((now, cost))
        return allowed

    def used(self, customer, now):
        requests = self._requests.get(customer, [])
        requests = [(time, cost) for time, cost in requests if now - time < self._window]
        self._requests[customer] = requests
        return sum((cost for _, cost in requests))

    def set_limit(self, customer, limit, now):
        self._cuts.pop(customer, None)
        self._limits[customer] = limit

    def _limit(self, customer, now):
        if customer in self._cuts and self._cuts[customer][0] <= now:
            _, self._limits[customer] = self._cuts.pop(customer)
        return self._limits.get(customer) or self._default
