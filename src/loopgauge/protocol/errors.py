"""Errors that are meant for people: each is shown as its message alone."""

import difflib
from collections.abc import Iterable


class LoopgaugeError(Exception):
    """Something failed for a reason that the message names."""


class InputError(LoopgaugeError):
    """A file, an id or an option is wrong."""


class StoreError(Exception):
    """The run cannot be written. It ends the whole run, unlike a failure within an episode."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error: the nearest choice, or else a short list of them."""
    names = list(choices)
    if close := difflib.get_close_matches(word.lower(), names, n=1):
        return f" Did you mean {close[0]!r}?"
    return f" Choose from: {', '.join(names)}." if 0 < len(names) <= 15 else ""
