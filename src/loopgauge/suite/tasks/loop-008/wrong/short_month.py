from datetime import date


def renewal_dates(start, count, every=1):
    if count < 0 or every < 1:
        raise ValueError("count must be at least 0, and every at least 1")
    renewals = []
    for number in range(1, count + 1):
        year, month = divmod(start.year * 12 + start.month - 1 + number * every, 12)
        renewals.append(date(year, month + 1, min(start.day, 28)))
    return renewals
