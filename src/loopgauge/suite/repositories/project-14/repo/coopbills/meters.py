"""Readings, and what was used between them."""

from itertools import pairwise

from . import storage
from .model import Meter, Reading, Refused


def readings_of(coop, meter):
    return sorted(coop.readings.get(meter.serial, {}).values(), key=lambda reading: reading.day)


def advance(meter, earlier, later):
    return (later.value - earlier.value) % 10**meter.digits


def intervals(coop, meter):
    """Each reading with the next, and what was used between them."""
    return [(a, b, advance(meter, a, b)) for a, b in pairwise(readings_of(coop, meter))]


def at(coop, place):
    found = [meter for meter in coop.meters.values() if meter.place == place]
    if not found:
        raise Refused(f"there is no meter in {place}")
    return sorted(found, key=lambda meter: (meter.fitted, meter.serial))


def _require_plausible(coop, meter, reading):
    """Nobody uses half a dial between two readings, so that is a reading that went backwards."""
    if not meter.covers(reading.day):
        raise Refused(f"{meter.serial} was not in place on {reading.day}")
    if not 0 <= reading.value < 10**meter.digits:
        raise Refused(f"{meter.serial} has {meter.digits} digits")
    others = readings_of(coop, meter)
    before = [each for each in others if each.day < reading.day][-1:]
    after = [each for each in others if each.day > reading.day][:1]
    for a, b in pairwise([*before, reading, *after]):
        if advance(meter, a, b) > 10**meter.digits / 2:
            raise Refused(f"{meter.serial} would run backwards between {a.day} and {b.day}")


def record(coop, meter, reading):
    _require_plausible(coop, meter, reading)
    storage.add_reading(coop, meter, reading)


def swap(coop, old, serial, day, last, first, digits):
    if old.removed:
        raise Refused(f"{old.serial} was removed on {old.removed}")
    if serial.upper() in coop.meters:
        raise Refused(f"we have had a meter {serial} already")
    if any(reading.day > day for reading in readings_of(coop, old)):
        raise Refused(f"{old.serial} has been read since {day}")
    new = Meter(serial.upper(), old.place, old.utility, digits, day)
    pairs = (old, Reading(day, last)), (new, Reading(day, first))
    for meter, reading in pairs:
        _require_plausible(coop, meter, reading)
    old.removed, coop.meters[new.serial] = day, new
    storage.save_meters(coop)
    for meter, reading in pairs:
        storage.add_reading(coop, meter, reading)
