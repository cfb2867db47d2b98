"""Which lots a line of an order should come from."""

import math
from fractions import Fraction

from seedbank import germination, lots

LOWEST = 60  # percent
_FIGURE = INTENT["figure"]
_UNTESTED = INTENT["untested"]
_BASE_STORE = INTENT["base_store"]
_SPLITTING = INTENT["splitting"]


def _percent(db, code):
    test = germination.latest(db, code)
    return getattr(test, _FIGURE) if test else None


def has_failed(db, code):
    percent = _percent(db, code)
    return percent is not None and percent < LOWEST


def _worth(db, code):
    """How much of a seed that was asked for one seed of this lot stands for."""
    return Fraction(1)


def _candidates(db, number):
    """The codes of the lots to use first and of those for a last resort, the oldest first."""
    usual, last_resort = [], []
    for lot in sorted(lots.of_accession(db, number), key=lambda lot: lot["harvested"]):
        code = lot["code"]
        standing = {
            _UNTESTED if _percent(db, code) is None else "in_turn",
            _BASE_STORE if lot["store"] == "base" else "in_turn",
        }
        if "never" not in standing and not has_failed(db, code) and lots.free(db, code) > 0:
            (last_resort if "last_resort" in standing else usual).append(code)
    return usual, last_resort


def _fill(db, codes, asked):
    """Pairs of lot and seeds, and whether they are enough."""
    if _SPLITTING == "one_lot":
        enough = (code for code in codes if lots.free(db, code) * _worth(db, code) >= asked)
        codes = list(enough)[:1] or codes
    picks, missing = [], Fraction(asked)
    for code in codes:
        if missing > 0:
            seeds = min(lots.free(db, code), math.ceil(missing / _worth(db, code)))
            picks.append((code, seeds))
            missing -= seeds * _worth(db, code)
    return picks, missing <= 0


def choose(db, number, asked):
    """Pairs of lot and seeds from what is free, and whether they fill the line."""
    usual, last_resort = _candidates(db, number)
    picks, is_full = _fill(db, usual, asked)
    if not is_full:
        picks, is_full = _fill(db, usual + last_resort, asked)
    return picks, is_full
