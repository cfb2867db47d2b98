from collections import Counter
from datetime import UTC, datetime, timedelta, timezone

ZONES = {"utc": UTC, "head_office": timezone(timedelta(hours=8))}


def day_of(timestamp):
    moment = datetime.fromisoformat(timestamp)
    if moment.tzinfo is None:
        raise ValueError(f"no offset in {timestamp!r}")
    return moment.astimezone(ZONES.get(INTENT["whose_day"], moment.tzinfo)).date()


def events_per_day(timestamps):
    if INTENT["repeated_entries"] == "count_once":
        timestamps = set(timestamps)
    counts = Counter()
    for timestamp in timestamps:
        try:
            counts[day_of(timestamp)] += 1
        except ValueError:
            if INTENT["unreadable_entries"] == "rejected":
                raise
    days = sorted(counts)
    if days and INTENT["quiet_days"] == "zero_filled":
        days = [days[0] + timedelta(n) for n in range((days[-1] - days[0]).days + 1)]
    return {day.isoformat(): counts[day] for day in days}
