"""One outbox table for everybody, with JSON bodies, worked round-robin."""

import json
import uuid

FINAL = {
    "mostly_permanent": set(range(400, 500)) - {408, 429},
    "all_retried": set(),
    "only_5xx": set(range(300, 500)),
}[INTENT["client_errors"]]


class WebhookAdapter:
    def __init__(self, send, delays):
        self.send, self.delays = send, tuple(delays)
        self.endpoints, self.outbox, self.graveyard = {}, [], []

    def row(self, sub, body):
        return {"key": uuid.uuid4(), "sub": sub, "body": body, "waits": iter(self.delays)}

    def select(self, table, sub):
        if sub not in self.endpoints:
            raise KeyError(sub)
        return [row for row in table if row["sub"] == sub]

    def subscribe(self, url, pattern):
        sub = f"wh_{uuid.uuid4().hex}"
        self.endpoints[sub] = url, pattern
        return sub

    def unsubscribe(self, sub):
        self.endpoints.pop(sub)

    def publish(self, event_type, payload):
        names = {event_type, *(event_type[:n] + "*" for n in range(len(event_type) + 1))}
        for sub, (_, pattern) in self.endpoints.items():
            if pattern in names:
                self.outbox.append(self.row(sub, json.dumps(payload)))

    def heads(self, now):
        first = {row["sub"]: row for row in reversed(self.outbox) if row["sub"] in self.endpoints}
        return [row for row in first.values() if row.get("due", now) <= now]

    def run(self, now):
        statuses = []
        while rows := self.heads(now):
            for row in rows:
                try:
                    status = self.send(self.endpoints[row["sub"]][0], json.loads(row["body"]))
                except OSError:
                    status = 599
                statuses.append(status // 100)
                if status // 100 != 2:
                    if status not in FINAL and (wait := next(row["waits"], None)):
                        row["due"] = now + wait
                        continue
                    self.graveyard.append(row)
                self.outbox.remove(row)
        return statuses.count(2)

    def pending(self, sub):
        return [json.loads(row["body"]) for row in self.select(self.outbox, sub)]

    def failed(self, sub):
        return [json.loads(row["body"]) for row in self.select(self.graveyard, sub)]

    def replay(self, sub):
        fresh = [self.row(sub, row["body"]) for row in self.select(self.graveyard, sub)]
        self.graveyard = [row for row in self.graveyard if row["sub"] != sub]
        ahead = {
            "back": self.outbox,
            "front": [],
            "behind_retry": [row for row in self.select(self.outbox, sub) if "due" in row],
        }[INTENT["replay_position"]]
        self.outbox = ahead + fresh + [row for row in self.outbox if row not in ahead]
