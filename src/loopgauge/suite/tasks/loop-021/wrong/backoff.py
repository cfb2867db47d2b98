from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count


@dataclass
class Delivery:
    payload: dict
    failures: int = 0
    retry_at: int | None = None

    def is_due(self, now):
        return self.retry_at is None or self.retry_at <= now


def is_temporary(status):
    return status in (408, 429) or not 400 <= status < 500


@dataclass
class Subscription:
    url: str
    pattern: str
    queue: list = field(default_factory=list)
    dead: list = field(default_factory=list)

    def wants(self, event_type):
        if self.pattern.endswith("*"):
            return event_type.startswith(self.pattern[:-1])
        return event_type == self.pattern

    def attempt(self, send):
        try:
            status = send(self.url, deepcopy(self.queue[0].payload))
        except OSError:
            return (False, True)
        return (200 <= status < 300, is_temporary(status))

    def drain(self, send, delays, now):
        total = 0
        while self.queue and self.queue[0].is_due(now):
            head = self.queue[0]
            delivered, temporary = self.attempt(send)
            if delivered:
                self.queue.pop(0)
                total += 1
            elif temporary and head.failures < len(delays):
                head.retry_at = (head.retry_at or now) + delays[head.failures]
                head.failures += 1
            else:
                self.dead.append(self.queue.pop(0).payload)
        return total

    def revive(self):
        at = len(self.queue)
        self.queue[at:at] = map(Delivery, self.dead)
        self.dead = []


class WebhookAdapter:
    def __init__(self, send, delays):
        self._send, self._delays = (send, list(delays))
        self._subs = {}
        self._ids = count(1)

    def subscribe(self, url, pattern):
        number = next(self._ids)
        self._subs[number] = Subscription(url, pattern)
        return number

    def unsubscribe(self, sub):
        del self._subs[sub]

    def publish(self, event_type, payload):
        snapshot = deepcopy(payload)
        for sub in self._subs.values():
            if sub.wants(event_type):
                sub.queue.append(Delivery(snapshot))

    def run(self, now):
        return sum(sub.drain(self._send, self._delays, now) for sub in self._subs.values())

    def pending(self, sub):
        return [deepcopy(delivery.payload) for delivery in self._subs[sub].queue]

    def failed(self, sub):
        return deepcopy(self._subs[sub].dead)

    def replay(self, sub):
        self._subs[sub].revive()
