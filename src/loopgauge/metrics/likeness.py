"""How like a planted fault's true cause some words are, and how unlike its wrong ones."""

import functools
import math
from collections import Counter
from collections.abc import Set

from loopgauge.metrics.truth import Truth
from loopgauge.metrics.vocabulary import terms, without_effects
from loopgauge.tasks.model import Fault

_UNSEEN = 0.5  # added to each count, so that one use of a word proves little
_CHINESE = 0.7  # a Chinese word makes more than one pair of characters
# Anyone can repeat the words of the complaint and of the failure, or those of the code.
_IN_DESCRIPTION, _IN_CODE = 0.25, 0.6
_NEAREST, _FOREIGN = 9, 4  # the weights of the other two measures, beside the log odds


class Likeness:
    """Above 0, words are more like the true cause than like a wrong one. Three things count.

    Each word's log odds of being in a right wording; how much nearer the nearest right wording is
    than the nearest wrong one; and, against, the share of words that no right wording has, since
    there is one true cause and no end of false ones.
    """

    def __init__(self, fault: Fault, truth: Truth) -> None:
        right = (*(fault.cause.all() if fault.cause else ()), *fault.rewordings)
        wrong = tuple(text for cause in fault.wrong_causes for text in cause.all())
        self._right, self._wrong = _wordings(right), _wordings(wrong)
        self._described = terms(" ".join((*truth.task.description.all(), truth.output)))
        self._given = truth.terms

    def of(self, text: str) -> float:
        said = terms(text)
        if said <= self._described:  # it only says the complaint again
            return min(self.leaning(text), 0)
        foreign = len(said - self._right.uses.keys()) / len(said)
        return self.leaning(text) - _FOREIGN * foreign

    def leaning(self, text: str) -> float:
        """By the first two alone: words that are new to us are no proof of a mistake."""
        said, cause = terms(text), terms(without_effects(text))
        odds = math.fsum(map(self._of_term, (*said, *cause))) / 2
        return odds + _NEAREST * (self._right.nearness(said) - self._wrong.nearness(said))

    def _of_term(self, term: str) -> float:
        odds = math.log((self._right.uses[term] + _UNSEEN) / (self._wrong.uses[term] + _UNSEEN))
        odds *= 1 if term.isascii() else _CHINESE
        if odds > 0 and term in self._described:
            return odds * _IN_DESCRIPTION
        return odds * (_IN_CODE if term in self._given else 1)


class _Wordings:
    def __init__(self, texts: tuple[str, ...]) -> None:
        self._each = [terms(text) for text in texts]
        self.uses = Counter(term for each in self._each for term in each)

    def nearness(self, said: Set[str]) -> float:
        """The cosine with the nearest."""
        cosines = (len(said & each) / math.sqrt(len(said) * len(each) + 1) for each in self._each)
        return max(cosines, default=0)


_wordings = functools.lru_cache(maxsize=64)(_Wordings)
