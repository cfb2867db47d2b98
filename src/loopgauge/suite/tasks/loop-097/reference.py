def parts_of(start, end, tiers):
    """The cents between two totals that lie in each tier, with its percent, lowest tier first."""
    tops = [threshold for threshold, _ in tiers[1:]] + [end]
    parts = [
        (min(end, top) - max(start, threshold), percent)
        for (threshold, percent), top in zip(tiers, tops, strict=True)
    ]
    return [(cents, percent) for cents, percent in parts if cents > 0]


def commissions(deals, tiers):
    tiers, totals, earned = sorted(tiers), {}, []
    for rep, amount in deals:
        if amount < 0:
            raise ValueError("an amount cannot be negative")
        start = totals.get(rep, 0)
        totals[rep] = start + amount
        parts = parts_of(start, start + amount, tiers)
        if parts and INTENT["crossing_deal"] == "last_cent":
            parts = [(amount, parts[-1][1])]
        elif parts and INTENT["crossing_deal"] == "larger_part":
            parts = [(amount, max(reversed(parts), key=lambda part: part[0])[1])]
        earned.append((sum(cents * percent for cents, percent in parts) + 50) // 100)
    return earned
