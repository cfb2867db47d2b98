from itertools import pairwise


def fill_gaps(samples):
    reports = {}
    for minute, temperature in samples:
        reports.setdefault(minute, []).append(temperature)
    points = [(minute, settle(temperatures)) for minute, temperatures in reports.items()]

    online_at, opening = points[0]
    series = [opening if INTENT["leading_gap"] == "backfilled" else None] * online_at
    for (start, before), (end, after) in pairwise(points):
        slope = (after - before) / (end - start) if INTENT["fill_method"] == "linear" else 0
        series += [before + slope * step for step in range(end - start)]
    return [*series, points[-1][1]]


def settle(temperatures):
    if INTENT["same_minute"] == "mean":
        return sum(temperatures) / len(temperatures)
    return temperatures[0 if INTENT["same_minute"] == "first" else -1]
