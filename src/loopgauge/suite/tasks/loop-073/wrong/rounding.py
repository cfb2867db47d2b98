from datetime import datetime, time, timedelta
from fractions import Fraction
from itertools import pairwise

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


def electricity_bill(readings, bands, base_rate, daily_charge):
    total, dates = Fraction(0), set()
    for start, end, wh in readings:
        first, last = start.date(), (end - MINUTE).date()
        covered = [first + DAY * n for n in range((last - first).days + 1)]
        dates.update(covered)
        spans = list(occurrences(bands, [first - DAY, *covered]))
        edges = {edge for span in spans for edge in span[:2] if start < edge < end}
        for left, right in pairwise(sorted({start, end} | edges)):
            rates = (rate for begins, ends, rate in spans if begins <= left < ends)
            share = Fraction((right - left) // MINUTE, (end - start) // MINUTE)
            total += share * wh * next(rates, base_rate) / 1000
    return round(total) + daily_charge * len(dates)


def occurrences(bands, dates):
    for days, opens, closes, rate in bands:
        for day in dates:
            if day.weekday() in days:
                begins = datetime.combine(day, time.fromisoformat(opens))
                ends = datetime.combine(day, time.fromisoformat(closes))
                yield begins, ends if ends > begins else ends + DAY, rate
