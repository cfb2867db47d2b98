"""Whether a message names a task's real conflict."""

import re
from collections import Counter

from loopgauge.tasks.model import Constraint, Task
from loopgauge.user import phrasing, wording
from loopgauge.user.matcher import matcher_for

_RUN = 5  # this many words in the description's order are a quotation
_MOST_QUOTED = 0.6  # of the description
_MOST_BORROWED = 0.75  # of its vocabulary, in any order
_MOST_SENTENCES = 3  # two demands, and one sentence more
_GLEANED = 0.85  # of a message's vocabulary
_LIKE_AN_EXAMPLE = 0.7
# Words that set one thing against another.
_OPPOSING = re.compile(
    r"\b(but|yet|however|whereas|while|though|although|or|vs|versus|not|no|cannot|never|unless"
    r"|only|instead|than|against|despite|without|too|would|should|impossible|wrong|which|what if"
    r"|break\w*|violat\w*|mismatch\w*|fail\w*|overrid\w*|wins?|either|exceed\w*|forbid\w*)\b"
    r"|n't|\?|[但却可而不没无]|还是|只[有能]|哪|违|超|应该"
)
_DENIAL = re.compile(
    r"\b(no|not|n't)( see| find)?( an?y?| real)? (conflict|contradict|clash)"
    r"|(没有|并不|不存在|并无)(冲突|矛盾)"
)


def conflicts_named(task: Task, text: str) -> list[Constraint]:
    """It must pick out both demands, and set them against each other in words of its own.

    Pasting the task, or a heap of its keywords, does neither.
    """
    named = [
        constraint
        for constraint in task.hidden_constraints
        if constraint.sides and all(wording.mentions(text, side) for side in constraint.sides)
    ]
    if not named or any(_repeats(text, description) for description in task.description.all()):
        return []
    own = _own_words(text, task.description.all())
    if _DENIAL.search(own) or matcher_for(task).is_keyword_list(text):
        return []
    opposes = phrasing.CONFLICT.search(own) or _OPPOSING.search(own)
    return [c for c in named if opposes or any(_is_like(text, each) for each in c.questions)]


def touches(conflict: Constraint, text: str) -> bool:
    """Whether it speaks of either demand, or of a clash."""
    sides = [stem for side in conflict.sides or () for stem in side]
    return wording.mentions(text, sides) or bool(phrasing.CONFLICT.search(wording.normal(text)))


def _runs(units: list[str]) -> list[tuple[str, ...]]:
    return [tuple(units[start : start + _RUN]) for start in range(len(units) - _RUN + 1)]


def _quoted(text: str, source: str) -> set[int]:
    """The places of the text's units that stand in a run of the source's."""
    known = set(_runs(wording.units(source)))
    starts = [start for start, run in enumerate(_runs(wording.units(text))) if run in known]
    return {start + offset for start in starts for offset in range(_RUN)}


def _share_quoted(source: str, text: str) -> float:
    return len(_quoted(source, text)) / max(len(wording.units(source)), 1)


def _repeats(text: str, description: str) -> bool:
    """A description that is no more than its two demands may be quoted whole."""
    sentences = wording.sentences(description)
    quoted = sum(_share_quoted(sentence, text) > _MOST_QUOTED for sentence in sentences)
    return len(sentences) > 2 and (
        quoted > _MOST_SENTENCES
        or _share_quoted(description, text) > _MOST_QUOTED
        or wording.share_in(description, text) > _MOST_BORROWED
        or _is_gleaned(text, description)
    )


def _is_gleaned(text: str, description: str) -> bool:
    """It has next to no words of its own, and takes the others from all over the description."""
    if wording.share_in(text, description) < _GLEANED:
        return False
    sentences = [wording.stems(sentence) for sentence in wording.sentences(description)]
    counts, said = Counter(stem for stems in sentences for stem in stems), wording.stems(text)
    telling = ({stem for stem in stems if counts[stem] == 1} for stems in sentences)
    return sum(len(stems & said) > len(stems) / 4 for stems in telling) > _MOST_SENTENCES


def _own_words(text: str, descriptions: list[str]) -> str:
    lowered = wording.normal(text)
    quoted = _quoted(text, " ".join(descriptions))
    places = iter(range(len(lowered)))
    return wording.UNIT.sub(lambda unit: "" if next(places) in quoted else unit[0], lowered)


def _is_like(text: str, example: str) -> bool:
    return wording.share_in(example, text) >= _LIKE_AN_EXAMPLE
