import math
from datetime import timedelta
from fractions import Fraction

DAY, SECOND = timedelta(days=1), timedelta(seconds=1)


def cancellation_refund(paid, starts_at, renews_at, cancelled_at):
    if cancelled_at < starts_at:
        if INTENT["outside_period"] == "rejected":
            raise ValueError("cancelled before the period started")
        return paid
    if cancelled_at > renews_at:
        if INTENT["outside_period"] != "clamped":
            raise ValueError("cancelled after the period ended")
        return 0

    period, unused = renews_at - starts_at, renews_at - cancelled_at
    if INTENT["part_day"] == "used":
        unused = unused.days * DAY
    elif INTENT["part_day"] == "refunded":
        unused = period - (cancelled_at - starts_at).days * DAY
    refund = paid * Fraction(unused // SECOND, period // SECOND)

    if INTENT["part_cents"] == "down":
        return math.floor(refund)
    if INTENT["part_cents"] == "up":
        return math.ceil(refund)
    return math.floor(refund + Fraction(1, 2))
