"""The kinds of word on the command line. Each raises ValueError for a bad one."""

from datetime import date


def day(text):
    return date.fromisoformat(text).isoformat()


def whole(text):
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def portion(text):
    """An accession or a lot, and so many seeds: 1998-014:100."""
    code, seeds = text.split(":")
    return code, positive(seeds)


def dish(text):
    """Germinated, dormant and empty: 41/3/2. Those at the end may be left out."""
    counts = [whole(part) for part in text.split("/")]
    if len(counts) > 3:
        raise ValueError(text)
    return (*counts, 0, 0)[:3]
