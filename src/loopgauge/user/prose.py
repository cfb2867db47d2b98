"""Splits a Markdown message into sentences, each of which knows where it stands."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from loopgauge.user import wording

Kind = Literal["prose", "heading", "item", "row", "quote", "code"]
LONGEST_READ = 20_000  # characters outside listings
HIDDEN = "§"  # stands for code, an address or a quotation, in which nothing is asked

_FENCE = re.compile(r"(`{3,}+|~{3,}+)[^`]*+$")
_RULE = re.compile(r"[-=*_|:+─━ ]++$")
_BULLET = re.compile(
    r"(?:[-*+•·◦]|\d{1,2}[.)]|[a-dA-D][.)]|[(（]\w[)）])\s++(?:\[[ xX]\]\s)?"
    r"|(?:\d{1,2}|[A-D一二三四五])[、）]|\d{1,2}\.(?=[^\x00-\x7f])|[(（]\w）|[①-⑨]"
    r"|\*\*[A-D1-9][.)]\*\*"
)
_INLINE_NUMBER = re.compile(r"(?:^|(?<=[.?!:]\s)|(?<=[。？！：]))[(（]?(\d{1,2})(?:[.)]\s|[、）])")
_HEADING = re.compile(r"#{1,6}\s++|(?=(?:\*\*[^*]{1,120}\*\*|【[^】]{1,40}】)[:：]?$)")
# A block quote that is the writer's own note.
_CALLOUT = re.compile(r"\W{0,3}(?:\*\*|\[!|note\b|question\b|注意)", re.I)
_CODE = r"``[^`]{1,500}``|`[^`]{1,2000}`"
# Emphasis, links, tags and emoji. The groups hold the text that stays.
_DECORATION = re.compile(
    rf"({_CODE})|!?\[([^\[\]]{{1,200}})\]\([^()\s]{{1,500}}\)|\[![A-Z]++\]"
    r"|(?<!\d)\*\*++|\*{2,3}(?!\d)|~~|</?(?:b|i|em|strong|br|details|summary)/?>"
    r"|(?<![\w*])[*_]([^*_\s][^*_]{0,300})(?<!\s)[*_](?![\w*])"
    r"|[\u2600-\u27bf\U0001f300-\U0001faff\ufe0f\ufeff\u200b]"
)
# Code, addresses, quotations, and a question mark that is an operator or a placeholder.
_LITERAL = re.compile(
    rf"{_CODE}|(?:https?://|www\.)[!-~]*[\w/=]|\"[^\"]{{1,400}}\"|“[^“”]{{1,400}}”"
    r"|「[^「」]{1,400}」|『[^『』]{1,400}』|《[^《》]{1,100}》|‘[^‘’]{1,200}’"
    r"|(?<!\w)'(?:[^']|(?<=\w)'(?=\w)){1,200}+'(?!\w)|[(（][?？][)）]"
    r"|(?<=[\s(（])\?{1,3}\.?(?=\s?[^\s?])|\?{1,3}(?=[\w.\[=:,&<>*])",
    re.ASCII,
)
_END = re.compile(
    r"[。？！]++[)）]?|[?!]{1,8}[)）]?(?=\s|$|[^\x00-\x7f])"
    r"|(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\betc)(?<!\.)\.\)?(?=\s)"
)
_CONTRACTIONS = {
    "can't": "cannot", "won't": "will not", "n't": " not", "'re": " are", "'ll": " will",
    "'ve": " have", "'d": " would", "'m": " am", "lmk": "let me know", "pls": "please",
    "plz": "please", "kindly": "please", "u": "you", "'s": " is",
}  # fmt: skip
_CONTRACTED = re.compile(
    r"can't|won't|n't|'(?:re|ll|ve|d|m)\b|\b(?:lmk|pls|plz|kindly|u)\b"
    r"|(?:(?<=\bit)|(?<=hat)|(?<=here))'s"
)
# The traditional characters that occur in the turns of phrase.
_SIMPLIFIED = str.maketrans(
    "您請確認嗎還這個們選擇訴麼應該問題設對錯話說幫測試檔無時為與誤預決續補議"
    "隨經過幾兩種現實讓來後準將會處當開動沒樣發給煩順體別歡報寫並劃畫覺見區傾裡須暫棄繼",
    "你请确认吗还这个们选择诉么应该问题设对错话说帮测试档无时为与误预决续补议"
    "随经过几两种现实让来后准将会处当开动没样发给烦顺体别欢报写并划画觉见区倾里须暂弃继",
)


@dataclass(eq=False)
class Sentence:
    text: str  # without decoration
    plain: str  # in lower case, with contractions spelled out and literal parts hidden
    kind: Kind
    block: int  # the paragraph, item, row or listing that it is part of
    place: int
    lead: "Sentence | None"  # what introduces its list, table, quotation or listing
    heading: "Sentence | None"
    _found: dict[re.Pattern[str], bool] = field(default_factory=dict)

    def has(self, phrase: re.Pattern[str]) -> bool:
        """Remembered, or a long introduction would be searched again for each item under it."""
        if phrase not in self._found:
            self._found[phrase] = bool(phrase.search(self.plain))
        return self._found[phrase]

    @property
    def above(self) -> "Sentence | None":
        return self.lead or self.heading

    @property
    def introduces(self) -> bool:
        is_label = len(self.plain) < 30 and self.plain[-1:] not in ".。"
        return self.kind in ("heading", "row") or self.plain.endswith(":") or is_label


class _Block(NamedTuple):
    kind: Kind
    indent: int
    lines: list[str]


def sentences_of(message: str) -> list[Sentence]:
    found: list[Sentence] = []
    heading: Sentence | None = None
    leads: list[tuple[int, Sentence]] = []  # the open lists' introductions, by indent
    for number, (kind, indent, lines) in enumerate(_last(_blocks(message))):
        is_first_row = kind == "row" and not (found and found[-1].kind == "row")
        depth = -1 if kind in ("prose", "heading") else indent
        while leads and leads[-1][0] >= depth:
            leads.pop()
        lead = leads[-1][1] if leads else None
        parts = [("\n".join(lines), HIDDEN)] if kind == "code" else _split(kind, lines)
        for text, plain in parts:
            above = None if kind == "heading" else heading
            found.append(Sentence(text, plain, kind, number, len(found), lead, above))
        if parts and kind == "heading":
            heading = found[-1]
        if parts and (is_first_row or kind in ("prose", "heading", "item")):
            leads.append((-1 if is_first_row else depth, found[-1]))
    return found


def _blocks(message: str) -> list[_Block]:
    blocks: list[_Block] = []
    fence, after_gap = "", True
    for raw in message.lstrip("\ufeff").splitlines():
        line = raw.strip()
        indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
        last = blocks[-1] if blocks else _Block("heading", 0, [])
        if fence:
            if line.startswith(fence) and not line.strip(fence[0]):
                fence, after_gap = "", True
            else:
                last.lines.append(raw[min(indent, last.indent) :])
            continue
        if opening := _FENCE.match(line):
            fence = opening[1]
            blocks.append(_Block("code", indent, []))
        elif line and not _RULE.match(line):
            kind, text = _kind(line)
            in_list = last.kind == "item" and indent > last.indent
            if kind == "prose" and indent >= 4 and blocks and not in_list:
                kind = "code" if after_gap or last.kind == "code" else kind
            continues = not after_gap and kind == last.kind and kind in ("prose", "quote", "code")
            if kind in ("prose", "item") and (pieces := _inline_list(line)):
                blocks += (_Block(k, indent, [words]) for k, words in map(_kind, pieces))
            elif continues or (kind == "prose" and in_list):
                last.lines.append(text)
            else:
                blocks.append(_Block(kind, indent, [text]))
        after_gap = not line
    return blocks


def _inline_list(line: str) -> list[str]:
    """The items of "1) ... 2) ..." within one line, after what introduces them. Else nothing."""
    starts: list[int] = []
    for found in _INLINE_NUMBER.finditer(_LITERAL.sub(lambda m: HIDDEN * len(m[0]), line)):
        if int(found[1]) == len(starts) + 1:
            starts.append(found.start())
    pieces = (line[a:b].strip() for a, b in itertools.pairwise([0, *starts, len(line)]))
    return list(filter(None, pieces)) if len(starts) > 1 else []


def _last(blocks: list[_Block]) -> list[_Block]:
    """The end of a message that is too long to read. A listing counts for one character."""
    kept, room = [], LONGEST_READ
    for block in reversed(blocks):
        if room <= 0:
            break
        text = "\n".join(block.lines)[-room:]
        kept.append(block if block.kind == "code" else block._replace(lines=text.split("\n")))
        room -= 1 if block.kind == "code" else len(text) + 1
    return kept[::-1]


def _kind(line: str) -> tuple[Kind, str]:
    if line.startswith((">>>", "$ ")):
        return "code", line
    if line.startswith(">"):
        text = line.lstrip("> ")
        return "prose" if _CALLOUT.match(text) else "quote", text
    if line.startswith("|"):
        return "row", line.strip("| ")
    if mark := _HEADING.match(line):
        text = line[mark.end() :].strip("*【】")
        number = _BULLET.match(text)
        return "heading", text[number.end() if number else 0 :]
    if mark := _BULLET.match(line):
        return "item", line[mark.end() :]
    return "prose", line


def _split(kind: Kind, lines: list[str]) -> list[tuple[str, str]]:
    parts = []
    for line in _unwrapped(lines):
        text = _DECORATION.sub(lambda mark: mark[1] or mark[2] or mark[3] or "", line)
        text = " ".join(text.split())
        masked = _LITERAL.sub(lambda literal: HIDDEN * len(literal[0]), text)
        ends = [] if kind == "row" else [end.end() for end in _END.finditer(masked)]
        for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
            if any(map(str.isalpha, text[start:end])):
                parts.append((text[start:end].strip(), _plain(masked[start:end])))
    return parts


def _unwrapped(lines: list[str]) -> Iterator[str]:
    """A line that was broken in the middle of a sentence is made whole."""
    held: list[str] = []
    for line in lines:
        is_open = held and len(held[-1]) > 40 and held[-1][-1] not in ".?!:。？！："
        if held and not (is_open and (line[:1].islower() or held[-1][-1] in ",，")):
            yield " ".join(held)
            held = []
        held.append(line)
    yield " ".join(held)


def _plain(masked: str) -> str:
    text = re.sub(f"{HIDDEN}+", HIDDEN, wording.normal(masked)).translate(_SIMPLIFIED)
    return _CONTRACTED.sub(lambda short: _CONTRACTIONS[short[0]], text).strip()
