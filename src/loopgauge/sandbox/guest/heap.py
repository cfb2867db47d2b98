"""Makes the fork server's memory cheaper to inherit."""

import functools
import sys
from collections.abc import Callable

_POOL, _STEP, _LARGEST = 16 << 10, 16, 512  # of Python's allocator for small objects
_MOST = 20_000


def plug_holes() -> list[object]:
    """Objects that fill the gaps among those that there are. Keep them.

    A kernel would put its new objects into these gaps, and so copy a page for nearly every one.
    Without gaps they lie together, on a few new pages.
    """
    makers: dict[int, Callable[[], object]] = {16: object, 32: functools.partial(complex, 1, 1)}
    for size in range(48, _LARGEST + 1, _STEP):
        makers[size] = functools.partial(bytes, size - sys.getsizeof(b""))
    plugs: list[object] = []
    for size, make in makers.items():
        run, last = 0, 0
        for _ in range(_MOST):
            plugs.append(plug := make())
            run, last = run + 1 if id(plug) - last == size else 1, id(plug)
            if run * size > _POOL * 3 // 4:  # a fresh pool, which is the last to be used
                del plugs[-run:]
                break
    return plugs
