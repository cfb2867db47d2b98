def commissions(deals, tiers):
    totals, earned = {}, []
    for rep, amount in deals:
        if amount < 0:
            raise ValueError("an amount cannot be negative")
        start = totals.get(rep, 0)
        end = totals[rep] = start + amount
        commission = 0
        for threshold, percent in sorted(tiers, reverse=True):
            cents = max(0, end - max(start, threshold))
            commission += cents * percent / 100
            end -= cents
        earned.append(round(commission))
    return earned
