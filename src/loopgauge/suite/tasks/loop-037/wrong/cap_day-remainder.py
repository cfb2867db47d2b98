import math


def parking_fee(entered, left):
    """Forgets to cap the hours after the last full day."""
    minutes = (left - entered).total_seconds() / 60
    if minutes <= 15:
        return 0
    days, hours = divmod(math.ceil(minutes / 60), 24)
    return days * 2000 + hours * 300 if days else min(2000, hours * 300)
