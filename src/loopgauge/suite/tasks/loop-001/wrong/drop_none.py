def merge(x, y):
    return list(dict.fromkeys([*x, *y]))
