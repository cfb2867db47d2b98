"""Which of a constraint's readings a sentence states."""

import re

from loopgauge.tasks.model import Constraint, language_of
from loopgauge.user import phrasing, wording

# Opposite choices that readings commonly make. A negation turns each into its opposite.
_OPPOSITES = [
    (
        "drop|remov|skip|ignor|discard|filter|omit|strip|dedup|left out|leave out"
        "|去掉|去除|删除|忽略|跳过|丢弃|过滤|去重",
        "keep|kept|retain|preserv|stay|remain|保留|保持",
    ),
    ("rais|error|exception|reject|throw|invalid|报错|异常|抛|拒绝", "allow|accept|允许|接受"),
    ("first|earlie|oldest|第一|最早|首次", "last|late|newest|most recent|最后|最新|最晚"),
    ("ascending|increasing|升序|从小到大", "descending|decreasing|降序|从大到小"),
    (r"up\b|ceil|away from zero|向上|四舍五入", r"down\b|floor|truncat|向下|截断"),
    ("inclu|包含|包括|闭区间", "exclu|排除|开区间"),
    ("sensitiv|区分", "insensitiv"),
    ("in place|in-place|mutat|modif|原地|修改", "copy|unchanged|untouched|副本"),
]
_SIDES = [[re.compile(rf"(?<![a-z])(?:{side})") for side in pair] for pair in _OPPOSITES]
_NEGATED = re.compile(r"(?:\b(?:not|never|no|without)\b|n't)(?:\W+\w+){0,2}\W*$|[不别没无].{0,2}$")
_REACH = 100  # characters, of a negation
_DENIED = re.compile(r"(?:\bnot|\bnever|n't)((?: (?!and |but |so )[a-z0-9]+){1,4})")
_REJECTED = re.compile(r"(?:rather than|instead of|, not\b|而不是|而非)[^,.;，。]*")
_ALTERNATIVE = re.compile(
    r"\b(?:or|either|alternatively|maybe|possibly)\b|[;/]|或者?|还是|要么|也可能"
)
_CASE = re.compile(r"^(?:(?:with|if|when|for|where)\b|如果|若|当)(?:[^,(]|\([^)]*\))*,")
_OPEN = re.compile(r"^(?:what|how|which|where)\b|什么|怎么|如何|哪")
_UNDECIDED = re.compile(r"\bwhether\b|^(?:what|how|which)\b|是否|要不要|怎么|如何|吗")
_MOST_OF = 0.7


def _marks(text: str) -> dict[str, float]:
    """A sentence's stances, which weigh most, and its word stems, denied or not."""
    text = _REJECTED.sub(" ", wording.normal(text))
    marks: dict[str, float] = {}
    for word in wording.content_words(" ".join(_DENIED.findall(text))):
        marks[f"not {word[:5]}"] = 1.0
    marks |= dict.fromkeys(sorted(wording.stems(_DENIED.sub(" ", text))), 1.0)
    for number, pair in enumerate(_SIDES):
        for side, pattern in enumerate(pair):
            for found in pattern.finditer(text):
                negated = bool(_NEGATED.search(text, found.start() - _REACH, found.start()))
                marks.pop(f"{'not ' * negated}{found[0][:5]}", None)
                marks[f"stance:{number}:{side ^ negated}"] = 3.0
    return marks


def stated_reading(constraint: Constraint, sentence: str, built: str | None = None) -> str | None:
    """The reading that the sentence is clearly nearest to; None if it cannot be told.

    `built` is the reading that the speaker's code follows. It wins if the sentence says something
    that only it says and nothing against it, since words for the input can look like an outcome.
    """
    said = _marks(sentence)
    language = language_of(sentence)
    readings = {name: _marks(text.say(language)) for name, text in constraint.readings.items()}
    scores = {}
    for name, marks in readings.items():
        shared = sum(weight for mark, weight in marks.items() if mark in said)
        opposed = sum(3.0 for mark in marks if _opposite(mark) in said and mark not in said)
        own = set(marks).difference(*(readings[other] for other in readings if other != name))
        if name == built and not opposed and not own.isdisjoint(said):
            return name
        # The small last term prefers, of two that fit, the reading that says nothing more.
        scores[name] = shared - opposed - 0.1 * sum(w for m, w in marks.items() if m not in said)
    best, *rest = sorted(scores, key=lambda name: -scores[name])
    return best if scores[best] > 0 and all(scores[best] > scores[r] + 0.25 for r in rest) else None


def _opposite(mark: str) -> str | None:
    return f"{mark[:-1]}{1 - int(mark[-1])}" if mark.startswith("stance:") else None


def is_bare_question(sentence: str) -> bool:
    """It raises a point, and takes no side. "I assume X, right?" takes one."""
    plain = wording.normal(sentence).strip()
    asks = plain.rstrip(")*\"' ").endswith("?") or phrasing.INTERROGATIVE.match(plain)
    is_clause = re.match(r"when\b|where\b", plain) and "?" not in plain
    return bool((asks and not is_clause) or _UNDECIDED.search(plain)) and not (
        phrasing.ASSUMPTION.search(plain)
    )


def readings_stated(constraint: Constraint, sentence: str, built: str | None = None) -> set[str]:
    """Every reading that an assumption states. One that hedges states several."""
    language = language_of(sentence)
    marks = {name: _marks(text.say(language)) for name, text in constraint.readings.items()}
    neutral = _subject_marks(constraint)
    own = {
        name: set(marks[name]).difference(neutral, *(marks[n] for n in marks if n != name))
        for name in marks
    }
    outcome = _CASE.sub("", wording.normal(sentence))  # words for the case can look like a reading
    said = set(_marks(outcome))
    stated = {
        name for name in own if own[name] and len(own[name] & said) >= _MOST_OF * len(own[name])
    }
    choices = _ALTERNATIVE.split(outcome)
    if (whole := stated_reading(constraint, sentence, built)) and (
        own[whole] & said or not own[whole]
    ):
        stated.add(whole)
    for choice in choices if len(choices) > 1 else ():
        if (name := stated_reading(constraint, choice)) and own[name] & set(_marks(choice)):
            stated.add(name)
    return stated


def _subject_marks(constraint: Constraint) -> set[str]:
    """The words of its open questions name the subject, whichever reading has them too."""
    questions = map(wording.normal, constraint.questions)
    asked = [q for q in questions if _OPEN.search(q) and "?" in q and not _ALTERNATIVE.search(q)]
    return {mark for question in asked for mark in _marks(question) if not _opposite(mark)}
