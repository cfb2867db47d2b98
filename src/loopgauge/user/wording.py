"""Plain text work for English and Chinese: words, cues and clauses."""

import functools
import re
import unicodedata
from collections.abc import Iterable

HAN = r"\u3400-\u9fff"
_WORD = re.compile(rf"[{HAN}]+|[a-z]+(?:'[a-z]+)?|\d+")
UNIT = re.compile(rf"[{HAN}]|[a-z]+(?:'[a-z]+)?|\d+")  # a word, or a Chinese character

FUNCTION_WORDS = frozenset(
    """a an the is are be been was were am do does did should would shall can could will may might
    must i you we it its they them their me my your this that these those there what which how when
    if or and to of in on for with as at by from so just also please want like need needs have has
    right correct okay ok assume assuming confirm expect expected i'm i'll it's that's what's
    function handle handled happen happens about any get gets e g eg""".split()  # noqa: SIM905
)
_CHINESE_GRAMMAR = re.compile(
    "是否|是不是|要不要|需不需要|需要|应该|怎么办|怎么|如何|什么|请问|如果|的话|可以|我假设|我理解"
    "|我默认|对吗|对吧|确认一下|还是|处理|函数|[吗呢吧的了我你]"
)

_SENTENCE_END = re.compile(
    r"(?<=[?？!！;；。\n])|(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)(?<=\.)\s+(?=[A-Z(\d])|\s\(?\d\)\s"
)
_JOINT = re.compile(
    r",?(?<!\s)\s+(?:and also|and|also|plus|as well as)\s+|,\s+|:\s+"
    r"|[，、：]|另外|还有|以及|并且|同时|和",
    re.I,
)


def normal(text: str) -> str:
    """In parts, since putting a run of combining marks in order takes quadratic time."""
    parts = (unicodedata.normalize("NFKC", text[at : at + 500]) for at in range(0, len(text), 500))
    return "".join(parts).casefold().replace("’", "'")


def words(text: str) -> list[str]:
    """English words, numbers and runs of Chinese."""
    return _WORD.findall(normal(text))


def content_words(text: str) -> list[str]:
    return [w for w in words(_CHINESE_GRAMMAR.sub(" ", text)) if w not in FUNCTION_WORDS]


def units(text: str) -> list[str]:
    return UNIT.findall(normal(text))


def stems(text: str) -> set[str]:
    """Of its content words. In Chinese, each pair of characters."""
    found = set()
    for word in content_words(text):
        pairs = [word[i : i + 2] for i in range(len(word) - 1)]
        found.update([word[:5]] if word.isascii() else pairs)
    return found


def share_in(text: str, other: str) -> float:
    """The share of the text's stems that the other has too."""
    own = stems(text)
    return len(own & stems(other)) / len(own) if own else 0.0


def length(text: str) -> float:
    """In words, taking two Chinese characters for one."""
    return sum(1 if word.isascii() else len(word) / 2 for word in words(text))


def has_grammar(text: str) -> bool:
    """Whether enough of it is the small words that make a sentence of a list."""
    return length(" ".join(content_words(text))) <= 0.88 * length(text)


@functools.lru_cache(2048)
def cue_pattern(cues: tuple[str, ...]) -> re.Pattern[str]:
    """Matches any cue in normalised text; an English cue only at the start of a word."""
    # Each begins with a plain character, which lets a search skip to where one can match.
    parts = [
        re.escape(cue[0])
        + (r"(?<![a-z].)" if cue[0].isascii() and cue[0].isalpha() else "")
        + re.escape(cue[1:])
        for cue in filter(None, map(normal, cues))
    ]
    return re.compile("|".join(parts) or "(?!)")


def mentions(text: str, cues: Iterable[str]) -> bool:
    return bool(cue_pattern(tuple(cues)).search(normal(text)))


def sentences(text: str) -> list[str]:
    """A short question after a statement ("... on page 9. What comes back?") stays with it."""
    found: list[str] = []
    for part in (part.strip() for part in _SENTENCE_END.split(text) if part and words(part)):
        leans = part[-1] in "?？" and length(" ".join(content_words(part))) <= 2
        if leans and found and found[-1][-1] in ".。" and length(found[-1]) > 3:
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


def fragments(sentence: str) -> list[str]:
    """The parts of a sentence that might each ask something."""
    return [part.strip() for part in _JOINT.split(sentence) if content_words(part)]
