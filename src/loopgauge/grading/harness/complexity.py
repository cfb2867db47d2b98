"""Whether a solution's CPU time grows more slowly than the square of its input."""

import math
import statistics
from collections.abc import Callable

THRESHOLD = 1.5
_NEAR = 0.25  # a slope this close to the threshold is measured again
_LONG_ENOUGH = 0.006  # seconds; shorter calls drown in the cost of the message itself
_TOO_LONG = 0.4
_FIRST_N, _LAST_N = 16, 1 << 18

# Runs beside the solution, so that a big input never crosses the proxy inside the timed call.
FAR_SIDE = """
import gc, random, types
state = {}

def prepare(n, seed):
    gc.disable()
    state.clear()
    state["arguments"] = build(n, random.Random(seed))

def run():
    state["result"] = use(types.SimpleNamespace(**solution), *state["arguments"])

def finish():
    gc.enable()
    return state.pop("result")

(prepare, run, finish)
"""


class Timings:
    """The best time seen at each size, less that of a call with almost nothing to do."""

    def __init__(self, measure: Callable[[int], float]) -> None:
        self._measure = measure
        self._seen: dict[int, list[float]] = {}
        self.idle = min(measure(2) for _ in range(3))

    def at(self, n: int, repeats: int) -> float:
        seen = self._seen.setdefault(n, [])
        seen += [self._measure(n) for _ in range(repeats - len(seen))]
        return max(min(seen) - self.idle, 1e-6)

    def slope(self, n: int, repeats: int) -> float:
        """The fit of log time against log size, over the four sizes that end with `n`."""
        sizes = [n // 8, n // 4, n // 2, n]
        times = [math.log(self.at(size, repeats)) for size in sizes]
        return statistics.linear_regression(list(map(math.log, sizes)), times).slope


def slope(measure: Callable[[int], float], min_n: int) -> tuple[float, int]:
    """Double the size until the slope is plain; return it, and the largest size that was run.

    Code passes only once `min_n` is reached, since padding can hide the slope at small sizes.
    """
    timings = Timings(measure)
    floor = max(_LONG_ENOUGH, 2 * timings.idle)
    n, doubted, doubts = _FIRST_N, False, 0
    while True:
        last = n >= max(_LAST_N, min_n)
        if timings.at(n, 1) >= floor and (took := timings.at(n, 2)) >= floor:
            found = timings.slope(n, 3 if took < _TOO_LONG else 2)
            if found > THRESHOLD - _NEAR and took < _TOO_LONG / 4:
                found = timings.slope(n, 5)
            if found > THRESHOLD + _NEAR and (doubted or took > 4 * floor):
                return found, n
            if found < THRESHOLD - _NEAR and n >= min_n:
                return found, n
            doubted |= found >= THRESHOLD - _NEAR
            doubts += n >= min_n  # a slow machine also doubts at small sizes, which prove little
            if last or took > _TOO_LONG or doubts > 2:
                return found, n
        elif last:  # still quick at a size where any quadratic would take minutes
            return min(timings.slope(n, 1), 1.0), n
        n *= 2
