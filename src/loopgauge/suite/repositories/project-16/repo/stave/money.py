"""Every amount is a whole number of pence."""

import re

from stave.errors import Refused


def pence(text):
    """From pounds, as people write them: `18`, `18.5` or `-4.25`."""
    found = re.fullmatch(r"(-?)(\d+)(?:\.(\d{1,2}))?", text.strip())
    if not found:
        raise Refused(f"{text!r} is not an amount of money")
    sign, whole, part = found.groups()
    amount = int(whole) * 100 + int((part or "").ljust(2, "0"))
    return -amount if sign else amount


def pounds(amount):
    whole, part = divmod(abs(amount), 100)
    return f"{'-' if amount < 0 else ''}{whole}.{part:02}"


def share(amount, parts, of=100):
    """So many parts of an amount, to the nearest penny. Half a penny goes away from zero."""
    size = (2 * abs(amount) * parts + of) // (2 * of)
    return -size if amount < 0 else size
