def split_expense(total, paid_by, people):
    if total < 0 and INTENT["negative_total"] == "rejected":
        raise ValueError("the total must not be negative")
    if not people:
        raise ValueError("there is nobody to split between")
    sharers = list(people)
    if INTENT["repeated_names"] == "one_share":
        sharers = list(dict.fromkeys(sharers))
    if INTENT["unlisted_payer"] == "always_shares" and paid_by not in sharers:
        sharers.append(paid_by)

    share, leftover = divmod(abs(total), len(sharers))
    if leftover and INTENT["leftover_cents"] == "round_up":
        share += 1
    if INTENT["leftover_cents"] != "first_people":
        leftover = 0

    sign = -1 if total < 0 else 1
    owed = {}
    for place, name in enumerate(sharers):
        if name != paid_by:
            owed[name] = owed.get(name, 0) + sign * (share + (place < leftover))
    return owed
