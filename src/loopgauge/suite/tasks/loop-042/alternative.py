"""A log of edits, read backwards for each minute, and a pager that is stepped like a timer."""

from collections import deque
from itertools import groupby


class RotaAdapter:
    def __init__(self, people, length, backups, wait):
        self.people, self.length, self.backups, self.wait = [*people], length, [*backups], wait
        self.edits, self.covers, self.alarms = [], {}, {}

    def override(self, person, start, end):
        if not range(start, end):
            raise ValueError(start, end)
        token = f"cover-{len(self.edits)}"
        self.covers[token] = person, range(start, end)
        self.edits.append(token)
        return token

    def cancel(self, override):
        self.covers.pop(override)

    def swap(self, a, b):
        if INTENT["swap_overrides"] == "refused":
            for _, minutes in self.covers.values():
                if any(minute // self.length in (a, b) for minute in minutes):
                    raise ValueError(a, b)
        self.edits.append({a: b, b: a})

    def on_call(self, time):
        shift, shielded = time // self.length, False
        for edit in reversed(self.edits):
            if isinstance(edit, dict):
                shielded |= INTENT["swap_overrides"] == "cleared" and shift in edit
                shift = edit.get(shift, shift)
            elif not shielded and edit in self.covers and time in self.covers[edit][1]:
                return self.covers[edit][0]
        return self.people[shift % len(self.people)]

    def timeline(self, start, end):
        runs = [(who, list(run)) for who, run in groupby(range(start, end), self.on_call)]
        return [[run[0], run[-1] + 1, who] for who, run in runs]

    def trigger(self, now):
        token = object()
        line = deque(dict.fromkeys([self.on_call(now), *self.backups]))
        self.alarms[token] = {"line": line, "next": now, "sent": []}
        return token

    def pages(self, incident, now):
        alarm, ending = self.alarms[incident], INTENT["backups_exhausted"]
        line = alarm["line"]
        while line and alarm["next"] <= now:
            who = line.popleft()
            alarm["sent"].append([alarm["next"], who])
            alarm["next"] += self.wait
            if ending == "starts_over" or (ending == "repeats_last" and not line):
                line.append(who)
        return [list(page) for page in alarm["sent"]]

    def ack(self, incident, person, now):
        if person not in dict(self.pages(incident, now)).values():
            raise ValueError(person)
        self.alarms[incident]["line"].clear()
