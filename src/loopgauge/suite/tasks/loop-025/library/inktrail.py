"""A text buffer that tracks changes, as the editor stores them.

Offsets. `Buffer.replace` takes *offsets*, which are not positions in `Buffer.text()`:

- Offsets count UTF-16 code units. A character above U+FFFF, such as an emoji or a rare Chinese
  character, takes two, and every other character one.
- Deleted text is only struck through. `text()` hides it, but it keeps its place and its offsets.

`Buffer.offset_of` converts one position. To convert many, work them out from `Buffer.runs`.

Costs. `text`, `runs` and `offset_of` read the buffer from its start on every call. `replace` first
walks a caret, a character at a time, from where the previous `replace` left it. Edits made in order
of position, forwards or backwards, are therefore cheap, and edits that jump about are not.
"""

from itertools import groupby

__all__ = ["Buffer"]


def _units(char):
    return 2 if char > "\uffff" else 1


class Buffer:
    """`Buffer(text)` is a document with no tracked changes yet, and its caret at the start."""

    def __init__(self, text):
        self._before, self._after = [], [(char, "original") for char in reversed(text)]
        self._caret, self._changes = 0, []

    def text(self):
        """Return the document as it now reads: with inserted text, and without struck text."""
        return "".join(char for char, kind in self._cells() if kind != "struck")

    def runs(self):
        """Return all that the buffer holds, in order, as a list of `(text, kind)`.

        The kind is "original", "inserted" or "struck".

        >>> buffer = Buffer("a red hat")
        >>> buffer.replace(2, 5, "blue", "ana")
        >>> buffer.runs()
        [('a ', 'original'), ('red', 'struck'), ('blue', 'inserted'), (' hat', 'original')]
        """
        groups = groupby(self._cells(), key=lambda cell: cell[1])
        return [("".join(char for char, _ in cells), kind) for kind, cells in groups]

    def changes(self):
        """Return `(author, removed text, inserted text)` for each `replace`, oldest first."""
        return list(self._changes)

    def offset_of(self, position):
        """Return the offset of `text()[position]`, or the last offset for `len(text())`.

        Every call counts from the start of the buffer.
        """
        offset = 0
        for char, kind in self._cells():
            if kind != "struck":
                if position == 0:
                    return offset
                position -= 1
            offset += _units(char)
        if position:
            raise IndexError("the position is outside the text")
        return offset

    def replace(self, start, end, text, author):
        """Make one tracked change: strike the offsets from `start` up to `end`, and insert `text`.

        The text goes in at `end`, ahead of whatever was there, so only offsets from `end` onwards
        move. The range or the text may be empty. Text in the range that is already struck stays
        so, and is not part of this change.

        Raise ValueError if an offset is outside the buffer or in the middle of a character.
        """
        if start > end:
            raise ValueError("start is after end")
        self._seek(start)
        first = len(self._before)
        self._seek(end)
        covered = self._before[first:]
        self._before[first:] = [(char, "struck") for char, _ in covered]
        self._before += [(char, "inserted") for char in text]
        self._caret += sum(map(_units, text))
        removed = "".join(char for char, kind in covered if kind != "struck")
        self._changes.append((author, removed, text))

    def _cells(self):
        yield from self._before
        yield from reversed(self._after)

    def _seek(self, offset):
        while self._caret > offset and self._before:
            self._after.append(self._before.pop())
            self._caret -= _units(self._after[-1][0])
        while self._caret < offset and self._after:
            self._before.append(self._after.pop())
            self._caret += _units(self._before[-1][0])
        if self._caret != offset:
            raise ValueError(f"offset {offset} is outside the buffer or inside a character")
