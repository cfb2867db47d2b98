"""What an edit changed: its places, and the names, values and operators that went and came."""

import difflib
import functools
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple

from loopgauge.metrics.pointing import code_lines
from loopgauge.protocol.facts import Place
from loopgauge.support.lines import same_ends

Tokens = tuple[str, ...]
TOKEN = re.compile(
    r'(?<![\w"])"[^\w"]{0,3}"(?!\w)'  # a short string of spaces or marks
    r"|\\\w|[A-Za-z_]\w*|\d+(?:\.\d+)?|//=?|\*\*|[-+*/%<>=!|&]=|\S",
    re.ASCII,
)
PUNCTUATION = frozenset('()[]{},.:"=')
_BEFORE_COMMENT = re.compile(r"""(?:"[^"]*"|'[^']*'|[^#])*""")
# Several tokens that mean one thing.
_IDIOMS = {
    r"- \( - (?=.{1,80} // )": "ceil ",
    r"\[ : : - 1 \]": "reversed",
    r"(?<=[\[:] )- 1(?= \])": "-1",
    r"(?<=[\[(,] )\*\*? (?=[A-Za-z_])": "<unpack> ",
    r"\[(?= [^\[\]]{0,80}(\[ [^\[\]]{1,40} \] [^\[\]]{0,40})?for )": "<list>",
    r"(?<=\[ ):|:(?= \])": "<slice>",
}
_LONGEST_LINE = 400  # characters that are read of one
_MOST_LINES = 2000  # between the first change and the last, as matching is quadratic


def tokens(text: str) -> Tokens:
    """Of code or of prose, alike. A Chinese character is one."""
    return tuple(TOKEN.findall(text.replace("'", '"')))


def runs(words: Tokens, length: int) -> Iterator[Tokens]:
    return zip(*(words[start:] for start in range(length)), strict=False)


def _pieces(code: Tokens) -> Counter[str]:
    text = " ".join(code)
    for idiom, meaning in _IDIOMS.items():
        text = re.sub(idiom, meaning, text)
    return Counter(re.findall(r'"[^\w"]{0,3}"(?= |$)|\S+', text))


class Line(NamedTuple):
    place: Place
    depth: int
    tokens: Tokens
    text: str


class Hunk(NamedTuple):
    old: tuple[Line, ...]
    new: tuple[Line, ...]
    places: frozenset[Place]  # the old lines, or those on either side of an insertion

    @property
    def sides(self) -> tuple[Tokens, Tokens]:
        old, new = (tuple(t for line in side for t in line.tokens) for side in (self.old, self.new))
        return old, new


@dataclass(frozen=True)
class Mend:
    hunks: tuple[Hunk, ...]

    @property
    def places(self) -> set[Place]:
        return {place for hunk in self.hunks for place in hunk.places}

    @functools.cached_property
    def old(self) -> Tokens:
        return tuple(token for hunk in self.hunks for token in hunk.sides[0])

    @functools.cached_property
    def new(self) -> Tokens:
        return tuple(token for hunk in self.hunks for token in hunk.sides[1])

    @functools.cached_property
    def came(self) -> set[str]:
        return set(_pieces(self.new) - _pieces(self.old))

    @functools.cached_property
    def went(self) -> set[str]:
        return set(_pieces(self.old) - _pieces(self.new))

    def at(self, places: Set[Place]) -> "Mend":
        """Only the part of it that touched these."""
        return Mend(tuple(hunk for hunk in self.hunks if hunk.places & places))

    def __str__(self) -> str:
        return "\n".join(
            f"{sign} {' ' * line.depth}{line.text}"
            for hunk in self.hunks
            for sign, side in (("-", hunk.old), ("+", hunk.new))
            for line in side
        )


def mend_between(before: Mapping[Place, str], after: Mapping[Place, str]) -> Mend:
    """Comments, layout, the order of definitions and a dropped import make no difference."""
    old, new = _in_order(before), _in_order(after)
    a, b = ([f"{line.depth} {line.tokens}" for line in side] for side in (old, new))
    head, tail = same_ends(a, b)
    a, b = a[head : len(a) - tail], b[head : len(b) - tail]
    matcher = difflib.SequenceMatcher(None, a, b, autojunk=len(a) > _MOST_LINES)
    hunks = []
    for operation, *ends in matcher.get_opcodes():
        first, last, start, end = (head + index for index in ends)
        went, came = old[first:last], new[start:end]
        if operation != "equal" and (came or not all(map(_is_import, went))):
            beside = old[max(first - 1, 0) : first + 1] if came and came[0].depth else []
            places = frozenset(line.place for line in went or beside)
            hunks.append(Hunk(tuple(went), tuple(came), places))
    return Mend(tuple(hunks))


def _in_order(lines: Mapping[Place, str]) -> list[Line]:
    """Top-level blocks go by name, since a later cell puts a definition at the end."""
    blocks: list[list[Line]] = []
    for place, whole in code_lines(lines).items():
        text = "".join(_BEFORE_COMMENT.findall(whole[:_LONGEST_LINE])[:1])
        line = Line(place, len(lines[place]) - len(lines[place].lstrip()), tokens(text), text)
        goes_on = blocks and (line.depth or text[:1] in ")]}" or blocks[-1][-1].text[:1] == "@")
        if not goes_on:
            blocks.append([])
        blocks[-1].append(line)
    return [line for block in sorted(blocks, key=_name) for line in block]


def _name(block: list[Line]) -> Tokens:
    first = next((line for line in block if not line.text.startswith("@")), block[0])
    if _is_import(first):
        return ("", *first.tokens[:2])
    return first.tokens[:2] if first.text.startswith(("def ", "class ")) else (" ",)


def _is_import(line: Line) -> bool:
    return line.text.startswith(("import ", "from "))
