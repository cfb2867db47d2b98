def merge(x, y):
    return [item for item in [*x, *y] if item is not None]
