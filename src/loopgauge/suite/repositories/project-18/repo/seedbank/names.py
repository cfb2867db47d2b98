"""Botanical names."""

from seedbank.errors import Refusal

_SPELLINGS = {"ssp.": "subsp.", "ssp": "subsp.", "subsp": "subsp.", "var": "var.", "×": "x"}


def clean(name):
    """As we write it: one space between words, and the usual abbreviations."""
    words = [_SPELLINGS.get(word, word) for word in name.replace("×", " × ").split()]
    if len(words) < 2:
        raise Refusal(f"{name!r} needs a genus and a species.")
    return " ".join([words[0].capitalize(), *words[1:]])


def genus(name):
    return name.split()[0]


def species(name):
    """Without any subspecies, variety or cultivar."""
    return " ".join(name.split()[:2])
