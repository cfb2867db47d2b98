"""A schedule of owners under a stack of overrides, and incidents that compute their pages."""

from dataclasses import dataclass
from itertools import chain, count, cycle, pairwise, repeat


@dataclass
class Override:
    person: str
    spans: list

    def touches(self, start, end):
        return any(low < end and start < high for low, high in self.spans)

    def cut(self, start, end):
        before = [(low, min(high, start)) for low, high in self.spans]
        after = [(max(low, end), high) for low, high in self.spans]
        self.spans = [(low, high) for low, high in before + after if low < high]


class Schedule:
    def __init__(self, people, length):
        self.people, self.length = list(people), length
        self.traded = {}
        self.overrides = {}

    def owner(self, shift):
        return self.traded.get(shift, self.people[shift % len(self.people)])

    def swap(self, a, b):
        for shift in (a, b):
            span = shift * self.length, (shift + 1) * self.length
            for override in self.overrides.values():
                if INTENT["swap_overrides"] == "refused" and override.touches(*span):
                    raise ValueError("the shift has an override")
                if INTENT["swap_overrides"] == "cleared":
                    override.cut(*span)
        self.traded[a], self.traded[b] = self.owner(b), self.owner(a)

    def at(self, time):
        for override in reversed(self.overrides.values()):
            if override.touches(time, time + 1):
                return override.person
        return self.owner(time // self.length)

    def stretches(self, start, end):
        edges = set(range(start - start % self.length, end, self.length))
        for override in self.overrides.values():
            edges.update(*override.spans)
        inner = sorted(edge for edge in edges if start < edge < end)
        joined = []
        for low, high in pairwise([start, *inner, end]):
            person = self.at(low)
            if joined and joined[-1][2] == person:
                low = joined.pop()[0]
            joined.append((low, high, person))
        return joined


@dataclass
class Incident:
    opened: int
    responders: list
    wait: int
    acked: int | None = None

    def order(self):
        if INTENT["backups_exhausted"] == "starts_over":
            return cycle(self.responders)
        if INTENT["backups_exhausted"] == "repeats_last":
            return chain(self.responders, repeat(self.responders[-1]))
        return self.responders

    def pages(self, now):
        until = now if self.acked is None else self.acked
        return list(zip(range(self.opened, until + 1, self.wait), self.order(), strict=False))

    def acknowledge(self, person, now):
        if all(paged != person for _, paged in self.pages(now)):
            raise ValueError("this person has not been paged")
        if self.acked is None:
            self.acked = now


class RotaAdapter:
    def __init__(self, people, length, backups, wait):
        self._schedule = Schedule(people, length)
        self._backups, self._wait = list(backups), wait
        self._incidents = []
        self._ids = count(1)

    def override(self, person, start, end):
        if end <= start:
            raise ValueError("the range is empty")
        number = next(self._ids)
        self._schedule.overrides[number] = Override(person, [(start, end)])
        return number

    def cancel(self, override):
        del self._schedule.overrides[override]

    def swap(self, a, b):
        self._schedule.swap(a, b)

    def on_call(self, time):
        return self._schedule.at(time)

    def timeline(self, start, end):
        return self._schedule.stretches(start, end)

    def trigger(self, now):
        first = self.on_call(now)
        responders = [first, *(name for name in self._backups if name != first)]
        self._incidents.append(Incident(now, responders, self._wait))
        return len(self._incidents) - 1

    def ack(self, incident, person, now):
        self._incidents[incident].acknowledge(person, now)

    def pages(self, incident, now):
        return self._incidents[incident].pages(now)
