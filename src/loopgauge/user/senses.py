"""What a sentence says, as weighted marks that each are affirmed or denied."""

import itertools
import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from loopgauge.user import wording

# Outcomes that rules commonly have, in either language, each with its opposite if it has one.
_OUTCOMES = {
    "keep": (
        r"keep(?!s? (?!every|any|no)\w+ing\b)|kept|retain|preserv|stay|remain(?!der|ing)|surviv"
        "|保留|保持|留[在下着]|沿用",
        r"drop|remov|skip|ignor(?!\w* (?:the )?case)|discard|filter|omit|strip|delet|exclud|trim"
        r"|throw\w* (?:out|away)|(?:left|leave) (?:out|off)"
        "|去掉|去除|删[除掉]?|忽略(?!大小写)|跳过|丢[弃掉]|过滤|排除|移[除出]|剔除|清除",
    ),
    "error": (
        r"rais|throw(?!\w* (?:out|away))|[a-z]{0,20}error|exception|报错|抛出?(?:异常)?|异常",
        "",
    ),
    "allow": ("allow|accept|permit|允许|接受|放行", "reject|refus|den[yi]|forbid|拒绝|禁止"),
    "unique": ("de-?dup|去重", ""),
    "first": (
        "first|earliest|oldest|fifo|先进先出|第一|最早|最先|首[次个]|最?靠前|最前|最旧",
        r"last\b|latest|newest|most recent|lifo|后进先出|最后|最新|最晚|最?靠后",
    ),
    "rising": ("ascending|increasing|升序|从小到大", "descending|decreasing|降序|从大到小"),
    "up": (
        r"(?<!half )round\w* up|ceil|向上取整|进一",
        r"round\w* down|floor|向下取整|舍去|舍掉|抹[掉零]",
    ),
    "nearest": (r"half(?:\W+\w+){0,2}\W+up\b|nearest (?:whole )?cent|四舍五入", ""),
    "cased": (
        "case.sensitiv|区分大小写|分大小写|大小写敏感",
        r"case.insensitiv|ignor\w* (?:the )?case|regard to case|any (?:letter )?case"
        "|忽略大小写|大小写不敏感|大小写不限",
    ),
    "lower": ("lower.?cas|case.?fold|(?<!大)小写", ""),
    "change": (
        "mutat|modif|chang|in.place|原地|修改|改动|改变",
        "untouched|as typed|as written|原样|不变|不动",
    ),
    "copy": ("cop[yi]|副本|拷贝|复制", ""),
    "now": ("immediate|at once|straight away|right away|立[即刻]|马上", ""),
    "replace": ("replac|overwrit|替换|覆盖", ""),
    "same": ("same|identical|相同|同一", "different|distinct|separate|不同|单独|分别|分开|各自"),
    "only": (r"only|只(?![要是])|仅", ""),
    "cut": ("truncat|shorten|截断", ""),
    "cap": (r"cap(?:s|ped)?\b|clamp|at most|maximum|封顶|上限|最多", "unlimited"),
    "hedge": (r"either\b(?=[^,]{1,80} or )|depending|maybe|sometimes|要么|或者|视情况|也可能", ""),
    "except": ("except\\b|unless|除非|除外|除了", ""),
}
_SENSES = [(name, not side) for name, pair in _OUTCOMES.items() for side in (0, 1) if pair[side]]
_NUMBERS = {"zero": "0", "once": "1", "two": "2", "three": "3", "twice": "2", "零": "0"}
_TOKEN = re.compile(
    "|".join(
        [
            *(f"((?:{side})[a-z]*)" for pair in _OUTCOMES.values() for side in pair if side),
            r"(?P<no>(?:not|never|no|without|cannot|nor|neither|nothing|nobody|[a-z]+n't"
            r"|rather than|instead of)\b"
            r"|(?<![对算除找等到得])(?:而不是|而非|不(?![足满够管论过然])|没有?|无[需须]?(?![论效视])|未(?!知)))",
            rf"(?P<word>[a-z]+(?:'[a-z]+)?|\d+|[{wording.HAN}])",
        ]
    )
)
_FRAME = re.compile(
    r"\bunless you \w+|\b(?:i|we)(?:'\w+| am| will| would)?(?: going to| plan\w* to)?\b"
    r"|\b(?:assum|presum|understand)\w*|\b(?:simply|just|silently|yes|go(?:ing)? with)\b"
    r"|我(?:这样)?(?:[会就先将]|的?理解|默认|打算|准备|计划|倾向于?)*|假[设定]|直接|一律|统一"
    r"|对[吗吧]|对不对|是吧|没错吧|没问题吧|[可行][以]?吗|应该|处理"
)
_REASON = re.compile(r"(?:\b(?:since|because|given that|so that)\b|, (?:as|to) |因为|以免)[^,;。]*")
_UN = re.compile(r"\bun(?!der|touched|assigned|limited)(?=[a-z]{2,12}ed\b)")
_ERROR_NAME = re.compile("[a-z]+error")
_NO_SUBJECT = re.compile(r"\s*(?:no|nothing|nobody|neither)\b")  # as in "no rank is skipped"
_CLAUSE = re.compile(r"[,;:。()?—]|\.(?!\w)|\b(?:and|but|so|then)\b|但|所以|而(?!不是|非)|并且")
_CASE = re.compile(r"^\s*(?:if|when|where|while|once|with|for)\b|^如果|^若|(?:时|的话)$")
_CASE_END = re.compile(r"(?<=[^小同超计课暂临])时(?![间区刻段长候差,])|的话(?!,)")
_ENGLISH_REACH, _CHINESE_REACH = 3, 5  # of a negation: content words, and characters
_FILLERS = frozenset("了吧呢吗会要是")
_JOINTS = frozenset(["is", "are", "gets", "will", "should", "still", *"的就也都"])  # end a negation
_IN_CASE = 0.5

# A literal is a number or an error's name, a pair is two Chinese characters, and a link is two
# words or outcomes in their order.
Kind = Literal["outcome", "literal", "word", "pair", "character", "link"]


class Mark(NamedTuple):
    kind: Kind
    name: str
    affirmed: bool = True

    @property
    def opposite(self) -> "Mark":
        return Mark(self.kind, self.name, not self.affirmed)


def marks_of(sentence: str) -> Mapping[Mark, float]:
    """Its reasons are left out, and the case that it speaks of weighs less than the outcome."""
    text = _FRAME.sub("", _REASON.sub(" ", _UN.sub("not ", wording.normal(sentence))))
    clauses = [clause for clause in _CLAUSE.split(_CASE_END.sub("时,", text)) if clause.strip()]
    marks: dict[Mark, float] = {}
    for clause in clauses:
        weight = _IN_CASE if len(clauses) > 1 and _CASE.search(clause) else 1
        found = list(_in_clause(clause))
        whole = [mark for mark in found if mark.kind in ("outcome", "literal", "word")]
        found += [
            Mark("link", f"{a.name} {a.affirmed} {b.name}", b.affirmed)
            for a, b in itertools.pairwise(whole)
        ]
        marks |= {mark: max(marks.get(mark, 0), weight) for mark in found}
    return marks


def _in_clause(clause: str) -> Iterator[Mark]:
    reach, before = 0, ""  # how many more tokens a negation covers, and the last character
    is_subject_denied = bool(_NO_SUBJECT.match(clause))
    for token in _TOKEN.finditer(clause):
        word, affirmed = token[0], reach <= 0
        last, before = before, ""
        if token["no"]:
            reach = _ENGLISH_REACH if word.isascii() else _CHINESE_REACH
        elif not token["word"]:
            name, side = _SENSES[(token.lastindex or 0) - 1]
            yield Mark("outcome", name, side == affirmed)
            if _ERROR_NAME.fullmatch(word):
                yield Mark("literal", word, affirmed)
            reach = 0
        elif word.isdigit() or word in _NUMBERS:
            yield Mark("literal", _NUMBERS.get(word, word), affirmed)
        elif word in _JOINTS:
            reach *= is_subject_denied
        elif word in wording.FUNCTION_WORDS or word in _FILLERS:
            continue
        elif word.isascii():
            yield Mark("word", _stem(word), affirmed)
            reach -= 1
        else:
            yield Mark("character", word, affirmed)
            if last:
                yield Mark("pair", last + word, affirmed)
            reach, before = reach - 1, word


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w\w)(?:ie[sd]|ing|ed|es|e|ly|y|(?<!s)s|'s)$", "", word)[:5]
