def day_of(moment):
    return moment.toordinal()


def week_of(moment):
    # Ordinal 1 is a Monday.
    return (moment.toordinal() - (1 if INTENT["week_start"] == "monday" else 0)) // 7


def month_of(moment):
    return moment.year * 12 + moment.month


def backups_to_prune(backups, now, daily, weekly, monthly):
    kept = set()
    for period_of, count in ((day_of, daily), (week_of, weekly), (month_of, monthly)):
        in_order = sorted(backups, reverse=INTENT["representative"] == "oldest")
        picks = {period_of(backup): backup for backup in in_order}
        period, earliest = period_of(now), min(picks, default=0)
        while picks and count > 0 and period >= earliest:
            if period not in picks:
                count -= INTENT["empty_periods"] == "counted"
            elif picks[period] not in kept or INTENT["overlap"] == "shared":
                kept.add(picks[period])
                count -= 1
            period -= 1
    return [backup for backup in backups if backup not in kept]
