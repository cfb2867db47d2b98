def merge(x, y):
    merged = []
    for item in [*x, *y]:
        if item is not None and item not in merged:
            merged.append(item)
    return merged
