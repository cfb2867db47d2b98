"""Money is in pence, lengths are in centimetres, and times are those of the office clock."""

import re
from datetime import date, datetime

from slipway.errors import Refused


def hundredths(text):
    """Pence from pounds, or centimetres from metres."""
    found = re.fullmatch(r"(\d+)(?:\.(\d{1,2}))?", text)
    if not found:
        raise Refused(f"{text!r} is not a figure such as 4.50")
    return int(found[1]) * 100 + int((found[2] or "").ljust(2, "0"))


def decimal(amount):
    whole, part = divmod(abs(amount), 100)
    return f"{'-' if amount < 0 else ''}{whole}.{part:02}"


def per_cent(amount, part):
    """To the nearest penny, with a half going up."""
    return (amount * part + 50) // 100


def parse_moment(text):
    try:
        return datetime.strptime(text.replace("T", " "), "%Y-%m-%d %H:%M")
    except ValueError:
        raise Refused(f"{text!r} is not a time such as 2025-06-02T08:30") from None


def parse_day(text):
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(f"{text!r} is not a day such as 2025-06-02") from None


def parse_month(text):
    if not re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", text):
        raise Refused(f"{text!r} is not a month such as 2025-06")
    return text
