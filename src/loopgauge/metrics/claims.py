"""What a diagnosis, given as fields or as prose, claims: a category, and lines."""

import keyword
import re
from collections import Counter

from loopgauge.grading.solution import Place
from loopgauge.protocol.actions import CATEGORIES, Diagnosis

_CATEGORY_WORDS = {
    "syntax": r"syntax|indent|colon\b|parenthes|语法|缩进",
    "name": r"nameerror|not defined|undefined|typo|misspel|import|attributeerror|未定义|拼写",
    "type": r"typeerror|unhashable|wrong type|\btypes?\b|类型",
    "value": r"valueerror|keyerror|indexerror|zerodivision|out of range|越界",
    "performance": r"timeout|timed out|too slow|quadratic|infinite|endless|超时|太慢|死循环",
    "requirement": r"requirement|the user|assum|spec\b|需求|用户|假设",
    "logic": r"logic|off.by.one|instead of|wrong|incorrect|forg[eo]t|missing|should|逻辑|应该",
}
_RANGE = r"\d{1,5}(?:\s*(?:-|–|to|through|到|至)\s*\d{1,5})?"
_LIST = rf"{_RANGE}(?:\s*(?:,\s*(?:and|or)?|and|or|&|/|、|，|和|或)\s*{_RANGE})*"
_NUMBERED = re.compile(rf"\blines?\s*[\[(#:]?\s*({_LIST})|第\s*({_LIST})\s*行", re.I)
_QUOTED = re.compile(r"`+([^`]+)`+")
_NAME = re.compile(r"[A-Za-z_]\w*")


def category_of(diagnosis: Diagnosis) -> str | None:
    """The stated category; failing that, the first that the words suggest."""
    if diagnosis.category in CATEGORIES:
        return diagnosis.category
    text = f"{diagnosis.category or ''} {diagnosis.cause}".lower()
    return next((name for name, words in _CATEGORY_WORDS.items() if re.search(words, text)), None)


def lines_of(diagnosis: Diagnosis, lines: dict[Place, str]) -> set[int]:
    """Line numbers if any are given; else the lines that it quotes; else those it describes."""
    numbers = _numbered(diagnosis.cause) | ({diagnosis.line} if diagnosis.line else set())
    code = {place[1]: text for place, text in code_lines(lines).items()}
    return numbers or _quoted(diagnosis.cause, code) or _described(diagnosis.cause, code)


def code_lines(lines: dict[Place, str]) -> dict[Place, str]:
    """Without blank lines, comments and docstrings."""
    found, in_docstring = {}, False
    for place, line in lines.items():
        text = line.strip()
        quotes = text.count('"""') + text.count("'''")
        if not in_docstring and text and not text.startswith(("#", '"""', "'''")):
            found[place] = text
        in_docstring ^= quotes % 2 == 1
    return found


def _numbered(cause: str) -> set[int]:
    found: set[int] = set()
    for match in _NUMBERED.finditer(cause):
        for span in re.findall(_RANGE, match[1] or match[2]):
            ends = [int(number) for number in re.findall(r"\d+", span)]
            found.update(range(ends[0], ends[-1] + 1))
    return found


def _quoted(cause: str, code: dict[int, str]) -> set[int]:
    def squeeze(text: str) -> str:
        return "".join(text.split()).replace('"', "'")

    squeezed = {number: squeeze(text) for number, text in code.items()}
    prose = squeeze(cause)
    whole = {n for n, text in squeezed.items() if len(text) > 9 and text.rstrip(":") in prose}
    quotes = [squeeze(q) for q in _QUOTED.findall(cause) if not _NAME.fullmatch(q.strip())]
    hits = [{n for n, text in squeezed.items() if quote in text} for quote in quotes]
    return whole.union(*(found for found in hits if len(found) <= 2))


def _described(cause: str, code: dict[int, str]) -> set[int]:
    """The lines that share the most telling names with the text."""
    ordinary = {*keyword.kwlist, "a"} - {"return", "while", "break", "continue"}
    said = set(_NAME.findall(cause)) - ordinary
    body = {n: text for n, text in code.items() if not text.startswith(("def ", "class "))}
    names = {number: said & set(_NAME.findall(text)) for number, text in body.items()}
    spread = Counter(name for found in names.values() for name in found)
    scores = {n: round(sum(1 / spread[name] for name in found), 6) for n, found in names.items()}
    best = max(scores.values(), default=0)
    return {number for number, score in scores.items() if best and score >= 0.75 * best}
