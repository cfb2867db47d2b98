def split_expense(total, paid_by, people):
    if total < 0:
        raise ValueError("the total must not be negative")
    share, leftover = divmod(total, len(people))
    return {name: share + (i < leftover) for i, name in enumerate(people) if name != paid_by}
