def backups_to_prune(backups, now, daily, weekly, monthly):
    kept = set()
    rules = [
        (daily, lambda backup: backup.date()),
        (weekly, lambda backup: backup.isocalendar().week),
        (monthly, lambda backup: backup.month),
    ]
    for count, period_of in rules:
        newest = {}
        for backup in sorted(backups, reverse=True):
            newest.setdefault(period_of(backup), backup)
        kept.update(list(newest.values())[:count])
    return [backup for backup in backups if backup not in kept]
