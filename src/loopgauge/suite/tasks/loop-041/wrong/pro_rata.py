def cancellation_refund(paid, starts_at, renews_at, cancelled_at):
    days = 365 if (renews_at - starts_at).days > 31 else 30
    unused = max(0, min(days, (renews_at - cancelled_at).days))
    return (2 * paid * unused + days) // (2 * days)
