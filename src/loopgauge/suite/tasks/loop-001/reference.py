def merge(x, y):
    unique = dict.fromkeys([*x, *y])
    return [item for item in unique if item is not None]
