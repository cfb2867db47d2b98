"""A list on disk, for what is too large to hold."""

import pickle
import tempfile
import weakref
from collections.abc import Iterator
from typing import Generic, TypeVar

from loopgauge.protocol.errors import LoopgaugeError

Item = TypeVar("Item")
_HELD = 4 << 20  # bytes, up to which it stays in memory


class Spool(Generic[Item]):
    """Fill it, and then read it from the start, as often as needed but once at a time."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_HELD)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._count = 0

    def append(self, item: Item) -> None:
        try:
            self._file.write(pickle.dumps(item))
        except OSError as error:
            raise LoopgaugeError(
                f"A temporary file cannot be written: {error.strerror}. Set TMPDIR elsewhere."
            ) from None
        self._count += 1

    def __iter__(self) -> Iterator[Item]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))
