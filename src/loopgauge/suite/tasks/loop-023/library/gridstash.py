"""Gridstash: the ranges of a spreadsheet, and a store for the values of its cells.

A cell's name is one capital letter and a row number, as in B12. `cells` defines what a range is.
A `Stash` keeps values until they are discarded. It knows nothing of formulas, or of which cell
depends on which.
"""

import re

__all__ = ["RANGE", "Stash", "cells"]

RANGE = re.compile(r"([A-Z])(\d+):([A-Z])(\d+)(?::(\d+))?")


def cells(text):
    """A list of the names in a range, column by column. The pattern `RANGE` matches any range.

    A range is two opposite corners, in either order: A1:B3, B3:A1 and A3:B1 are the same. A third
    part takes only every so many rows, from the top one down: A1:A9:3 is A1, A4 and A7.
    """
    match = RANGE.fullmatch(text)
    if not match:
        raise ValueError(f"not a range: {text!r}")
    left, right = sorted((ord(match[1]), ord(match[3])))
    top, bottom = sorted((int(match[2]), int(match[4])))
    rows = range(top, bottom + 1, int(match[5] or 1))
    return [f"{chr(column)}{row}" for column in range(left, right + 1) for row in rows]


class Stash:
    """Values by cell name. Anything can be a value, None too. `name in stash` works."""

    def __init__(self):
        self._values = {}

    def __contains__(self, name):
        return name in self._values

    def put(self, name, value):
        """Keep a cell's value."""
        self._values[name] = value

    def get(self, name):
        """The value that is kept for a cell. Raises KeyError if there is none."""
        return self._values[name]

    def discard(self, name):
        """Forget a cell's value, if one is kept."""
        self._values.pop(name, None)

    def over(self, text, read):
        """A list of the values of a range, in the order of `cells(text)`.

        A value that is kept is used as it is, however it came to be here. `read(name)` is called
        only for the other cells, and what it returns is not kept unless it calls `put` itself.
        """
        return [self._values[name] if name in self else read(name) for name in cells(text)]
