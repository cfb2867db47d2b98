def split_expense(total, paid_by, people):
    if total < 0:
        raise ValueError("the total must not be negative")
    sharers = set(people)
    return {name: round(total / len(sharers)) for name in sharers if name != paid_by}
