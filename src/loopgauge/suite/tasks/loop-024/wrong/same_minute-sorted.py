from itertools import pairwise


def fill_gaps(samples):
    """Sorting whole pairs makes the warmer report win, not the later one."""
    points = list(dict(sorted(samples)).items())
    series = [points[0][1]] * points[0][0]
    for (start, before), (end, after) in pairwise(points):
        series += [before + (after - before) * step / (end - start) for step in range(end - start)]
    return [*series, points[-1][1]]
