"""Values as people and spreadsheets write them."""

import re
from datetime import date, datetime
from decimal import Decimal


def day(text):
    if "/" in text:
        return datetime.strptime(text, "%d/%m/%Y").date()
    return date.fromisoformat(text)


def day_or_none(text):
    return day(text) if text else None


def pence(text):
    plain = text.replace("£", "").replace(",", "") or "0"
    if not re.fullmatch(r"-?\d+(\.\d\d?)?", plain):
        raise ValueError(f"{text!r} is not an amount of money")
    return int(Decimal(plain) * 100)


def pounds(amount):
    return f"{Decimal(amount) / 100:.2f}"


def quantity(value):
    return f"{Decimal(value.numerator) / value.denominator:.3f}"


def flat(text):
    """`Flat 03` is flat 3."""
    return text.upper().removeprefix("FLAT").strip(" .0")
