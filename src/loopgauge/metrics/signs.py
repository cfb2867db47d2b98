"""How far some words describe the edit that mended a failure.

A wrong cause speaks of the faulty line too. So most weight goes to what the edit changed and to the
kind of fault that it mends, and guesses that it does not bear out count against.
"""

import builtins
import keyword
import math
import re
from collections.abc import Iterable, Set
from statistics import fmean

from loopgauge.metrics import vocabulary
from loopgauge.metrics.kinds import kinds_mended, kinds_shown, unfounded_guesses
from loopgauge.metrics.likeness import Likeness
from loopgauge.metrics.mends import PUNCTUATION, Mend, Tokens, runs, tokens
from loopgauge.metrics.truth import Truth
from loopgauge.metrics.vocabulary import stem, terms

# By logistic regression on benchmarks/data/diagnoses-tuning.jsonl, and rounded.
WEIGHTS = {
    "what changed": 2.3,
    "what it lacked": 1.0,
    "a name that it lacked": 1.2,
    "the new code": 0.6,
    "what moved": 0.5,
    "the kind of fault": 1.7,
    "what the line does": 0.7,
    "an omission there": 1.0,
    "the demand": 0.8,
    "the task's terms": 1.9,
    "the planted cause": 1.2,
    "guesses": -2.1,
    "other operations": -0.3,
    "a subject left alone": -2.1,
}
ENOUGH = 2.3
_NAME = re.compile(r"[A-Za-z_]\w*")
_AS_CODE = re.compile(
    r"`[^`]*`|[\w.]*[_.(\[]\w[\w.]*|\w+\(|\b(?:AND|OR|NOT)\b|['\"]\S{1,12}['\"]", re.A
)
_OPERATOR = re.compile(r"[<>=!+*/%]=|//|\*\*|(?<![-=])[<>]|[+*%@#&|^$]|(?<![a-z])[-/](?![a-z])")


def weight_of(text: str, truth: Truth) -> float:
    """`ENOUGH` or more if the words tell the story of an edit that mended the failure."""
    each = (signs_of(text, mend, truth).items() for mend in truth.mends)
    return max((sum(WEIGHTS[sign] * n for sign, n in signs) for signs in each), default=0)


def signs_of(text: str, mend: Mend, truth: Truth) -> dict[str, float]:
    """How far the words speak of each thing in `WEIGHTS`."""
    whole, cause = _Said(text, mend), _Said(vocabulary.without_effects(text), mend)
    came, changed = mend.came - PUNCTUATION, (mend.came | mend.went) - PUNCTUATION
    touched, failure = {*mend.old, *mend.new, *changed} - PUNCTUATION, truth.failure
    kinds = kinds_mended(mend) | kinds_shown(failure.symptom)
    faults = [vocabulary.FAULTS[kind] for kind in kinds]
    # Words fit by chance the likelier, the more an edit changed and the more of them there are.
    sharp = 1.25 if len(changed) <= 2 else 1 if len(changed) <= 8 else 0.75
    stayed = {*map(stem, mend.old)} & {*map(stem, mend.new)}
    named = fmean(
        sum(0.5 if stem(token) in stayed else 1 for token in changed if said.names(token) >= 0.75)
        for said in (whole, cause)
    )
    lacked = _most(whole.names(token) for token in came if stem(token) not in stayed)
    lacked *= cause.has(vocabulary.LACKS) or whole.has(vocabulary.CONTRAST)
    fits = cause.has(*faults) + whole.has(*faults) / math.sqrt(len(kinds) or 1)
    guesses = fmean(
        min(unfounded_guesses(said.lower, mend, failure.symptom), 2) / said.length
        for said in (whole, cause)
    )
    idle = {name for name in truth.tokens if _is_a_name(name)} - changed
    shifted = touched if "misplaced" in kinds else set()
    functions = {name for word, name in runs(truth.tokens, 2) if word == "def"}
    elsewhere = sum(not code & touched for code in cause.meanings(besides=idle))
    description = tokens(" ".join(truth.task.description.all()))
    recites = not set(runs(description, 8)).isdisjoint(runs(whole.tokens, 8))
    likeness = Likeness(truth.fault, truth).of(text) if truth.fault and not truth.planted else 0
    return {
        "what changed": sharp * named / math.sqrt(len(changed) or 1),
        "what it lacked": sharp * lacked,
        "a name that it lacked": any(map(whole.writes, came - {*truth.tokens})),
        "the new code": _quotes_what_came(whole.tokens, mend, truth.tokens),
        "what moved": min(sum(whole.names(token) >= 0.75 for token in _moved(mend)), 2),
        "the kind of fault": fits,
        "what the line does": any(
            code & touched and bool(code & mend.came) == bool(code & mend.went)
            for code in cause.meanings()
        ),
        "an omission there": cause.has(vocabulary.OMISSION) and any(map(cause.names, touched)),
        "the demand": min(len(cause.terms & terms(truth.demand)), 3) / 3,
        "the task's terms": 0 if recites else min(len(cause.terms & truth.described), 4) / 4,
        "the planted cause": max(-6, min(likeness + 2, 8)) / 3 if likeness else 0,
        "guesses": guesses,
        "other operations": min(elsewhere, 4) / cause.length,
        "a subject left alone": bool({*cause.tokens[:1]} & idle - functions - shifted),
    }


def _is_a_name(token: str) -> bool:
    return bool(_NAME.fullmatch(token)) and token.lower() not in vocabulary.FILLER


def _moved(mend: Mend) -> set[str]:
    """Of an edit that only rearranged the code."""
    if (mend.came | mend.went) - PUNCTUATION:
        return set()
    pairs = zip(mend.old, mend.new, strict=False)
    return {token for pair in pairs if pair[0] != pair[1] for token in pair} - PUNCTUATION


def _most(weights: Iterable[float]) -> float:
    """The greatest, and half of the next two."""
    best = sorted(weights, reverse=True)
    return sum(best[:1]) + sum(best[1:3]) / 2


class _Said:
    def __init__(self, text: str, mend: Mend) -> None:
        self.lower, self.tokens, self._mend = text.lower(), tokens(text), mend
        as_code = {token for piece in _AS_CODE.findall(text) for token in tokens(piece)}
        self._code = as_code | {t.lower() for t in as_code & {"AND", "OR", "NOT"}}
        self._code |= {*_OPERATOR.findall(text), *(t for t in self.tokens if t[0] == '"')}
        # To quote a part of the line that stayed is not to name what changed.
        stayed = set(runs(mend.old, 3)) & set(runs(mend.new, 3))
        quoted = set(runs(self.tokens, 3))
        differing = set(runs(mend.old, 3)) ^ set(runs(mend.new, 3))
        changed = {token for run in quoted & differing for token in run}
        self._beside = {token for run in quoted & stayed for token in run} - changed
        self._stems, self.terms = {stem(token) for token in self.tokens}, terms(text)
        self.length = max(1, len(self.terms) / 8)  # in short sentences
        self._meant = self.meanings()

    def has(self, *patterns: re.Pattern[str]) -> bool:
        return any(words.search(self.lower) for words in patterns)

    def meanings(self, besides: Set[str] = frozenset()) -> list[frozenset[str]]:
        """The operations that it speaks of, in other words than these."""
        text = _NAME.sub(lambda word: "" if word[0] in besides else word[0], self.lower)
        return [code for code, words in vocabulary.MEANINGS.items() if words.search(text)]

    def _names_marks(self, string: str) -> bool:
        return any(w.search(self.lower) for mark, w in vocabulary.MARKS.items() if mark in string)

    def writes(self, token: str) -> bool:
        """A name or a number, and not a word that any sentence might have."""
        common = keyword.iskeyword(token) or token in dir(builtins) or token in vocabulary.FILLER
        return len(token) > 1 and token[0].isalnum() and not common and stem(token) in self._stems

    def names(self, token: str) -> float:
        """Whether it speaks of a piece of code: by writing it, by its meaning or by its name."""
        if token in self._beside and (token in self._mend.came or token in self._mend.went):
            return 0
        if token in self._code and token not in PUNCTUATION:
            return 1.25
        if token[0] == '"' and self._names_marks(token):
            return 1.25
        meant = [code for code in self._meant if token in code]
        # A word that fits the old code as well as the new does not tell them apart.
        if any(not (code & self._mend.came and code & self._mend.went) for code in meant):
            return 0.75 if token.isdigit() else 1.25
        if token[0].isdigit() or token in ("True", "False"):
            return float(stem(token) in self._stems)
        if not _NAME.fullmatch(token) or keyword.iskeyword(token) or token == "self":
            return 0.4 * bool(meant)
        parts = {stem(part) for part in token.split("_") if part.lower() not in vocabulary.FILLER}
        heard = [
            p
            for p in parts
            if p and any(s == p or (p[3:] and s.startswith(p)) for s in self._stems)
        ]
        translated = (vocabulary.NAMES.get(p.removesuffix("s")) for p in token.lower().split("_"))
        if stem(token) in self._stems and parts:
            return 1
        reworded = any(words and words.search(self.lower) for words in translated)
        return max(len(heard) / (len(parts) or 1), 0.75 * reworded, 0.4 * bool(meant))


def _quotes_what_came(said: Tokens, mend: Mend, code: Tokens) -> bool:
    """Three tokens in a row that are in the fix, and were nowhere in the code."""
    fresh = {run for hunk in mend.hunks for line in hunk.new for run in runs(line.tokens, 3)}
    telling = (run for run in fresh - set(runs(code, 3)) if {*run} - PUNCTUATION)
    return not set(telling).isdisjoint(runs(said, 3))
