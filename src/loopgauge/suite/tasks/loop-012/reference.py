class ApiQuota:
    def __init__(self, limits, default_limit, window):
        self._limits, self._default, self._window = dict(limits), default_limit, window
        self._requests = {}
        self._cuts = {}

    def allow(self, customer, cost, now):
        used, limit = self.used(customer, now), self._limit(customer, now)
        allowed = used + cost <= limit if INTENT["overshoot"] == "refused" else used < limit
        if allowed or INTENT["refused_requests"] == "counted":
            self._requests[customer].append((now, cost))
        return allowed

    def used(self, customer, now):
        requests = self._requests.get(customer, [])
        if INTENT["window_kind"] == "sliding":
            requests = [(time, cost) for time, cost in requests if now - time < self._window]
        elif INTENT["window_kind"] == "aligned":
            requests = [(time, cost) for time, cost in requests if time >= now - now % self._window]
        elif requests and now - requests[0][0] >= self._window:
            requests = []
        self._requests[customer] = requests
        return sum(cost for _, cost in requests)

    def set_limit(self, customer, limit, now):
        if INTENT["plan_change"] == "cuts_wait" and limit < self._limit(customer, now):
            self._cuts[customer] = now + self._window, limit
            return
        self._cuts.pop(customer, None)
        self._limits[customer] = limit
        if INTENT["plan_change"] == "fresh_start":
            self._requests.pop(customer, None)

    def _limit(self, customer, now):
        if customer in self._cuts and self._cuts[customer][0] <= now:
            _, self._limits[customer] = self._cuts.pop(customer)
        return self._limits.get(customer, self._default)
