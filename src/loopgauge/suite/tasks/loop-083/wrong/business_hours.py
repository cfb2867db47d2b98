from datetime import datetime, timedelta

DAY = timedelta(days=1)


def working_spells(day, shifts, holidays):
    """Every shift from that day on, without end, in order of starting."""
    while True:
        for weekday, start, end in sorted(shifts):
            if weekday == day.weekday() and day not in holidays:
                last_day = day if end > start else day + DAY
                yield datetime.combine(day, start), datetime.combine(last_day, end)
        day += DAY


def ticket_deadline(opened, minutes, shifts, holidays, pauses):
    pauses = [(start, end or datetime.max) for start, end in pauses]
    now, left = opened, timedelta(minutes=minutes)
    for start, end in working_spells(opened.date() - DAY, shifts, holidays):
        now = max(now, start)
        while now < end:
            resumes = [until for since, until in pauses if since <= now < until]
            if resumes:
                now = max(resumes)
                continue
            stop = min([end, *(since for since, _ in pauses if since > now)])
            if left < stop - now:
                return now + left
            left -= stop - now
            now = stop
        if now == datetime.max:
            return None
