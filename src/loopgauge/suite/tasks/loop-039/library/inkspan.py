r"""Styled text for our terminal, and the room that it takes there.

In markup, `<bold:two words>` is a styled span and anything else is unstyled. Spans do not nest.
A literal <, > or \ is written with a \ before it. `parse` and `dump` convert between markup and
lists of `Span`, `width` measures, and `pieces` tells where text may be cut.

The styles are "bold", "dim", "red", "green", "link" and "key". The last two take extra room.
"""

import re
import unicodedata
from typing import NamedTuple

__all__ = ["Span", "dump", "parse", "pieces", "width"]

_MARKUP = re.compile(r"<(bold|dim|red|green|link|key):((?:\\.|[^<>\\])+)>|((?:\\.|[^<>\\])+)")
_GLYPH = re.compile(r"(?::(?:ok|warn|fail):|.)[\u0300-\u036f]*")
_EXTRA = {"link": 1, "key": 2}


class Span(NamedTuple):
    """Some `text`, without escapes, in one `style`, which is "" for unstyled text."""

    text: str
    style: str = ""


def parse(markup):
    """Return the list of `Span` for a line of markup. Raise ValueError if it is malformed."""
    spans, position = [], 0
    while position < len(markup):
        if not (found := _MARKUP.match(markup, position)):
            raise ValueError(f"malformed markup at {position}")
        spans.append(Span(re.sub(r"\\(.)", r"\1", found[2] or found[3]), found[1] or ""))
        position = found.end()
    return _joined(spans)


def dump(spans):
    """Return the markup for some spans. Neighbours of one style are joined, except for keys."""
    parts = []
    for text, style in _joined(spans):
        escaped = re.sub(r"[<>\\]", r"\\\g<0>", text)
        parts.append(f"<{style}:{escaped}>" if style else escaped)
    return "".join(parts)


def pieces(span):
    """Cut a `Span` into the smallest spans that a line may break between, and return their list.

    A piece is one character with its combining accents, or one of the icons :ok:, :warn: and
    :fail:. A "key" span is drawn as a keycap, and is a single piece even if it has spaces in it.

    Only a piece whose text is " " is a space between words. A no-break space is not.
    """
    if span.style == "key":
        return [span]
    return [Span(glyph, span.style) for glyph in _GLYPH.findall(span.text)]


def width(spans):
    """Return the columns that a list of spans takes when it is drawn on one line.

    An icon or an East Asian wide character takes 2, a combining accent 0, and any other
    character 1. Each key takes 2 more, for its cap. A link takes 1 more, for the arrow after it.

    Neighbouring spans are joined first, as in `dump`, so widths do not add up: the pieces of a
    link share one arrow while they are on one line, and each line of a broken link has its own.

    >>> width([Span("do", "link")]), width([Span("do", "link"), Span("cs", "link")])
    (3, 5)
    """
    total = 0
    for text, style in _joined(spans):
        total += _EXTRA.get(style, 0) + sum(map(_columns, _GLYPH.findall(text)))
    return total


def _columns(glyph):
    is_icon = glyph[0] == ":" and glyph[1:2].isalpha()
    return 2 if is_icon or unicodedata.east_asian_width(glyph[0]) in "WF" else 1


def _joined(spans):
    joined = []
    for text, style in spans:
        if text and joined and joined[-1].style == style != "key":
            joined[-1] = Span(joined[-1].text + text, style)
        elif text:
            joined.append(Span(text, style))
    return joined
