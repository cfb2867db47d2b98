"""Whether some words give a failure's true cause."""

import itertools
import re
from typing import Literal

from loopgauge.metrics import kinds, signs, vocabulary
from loopgauge.metrics.likeness import Likeness
from loopgauge.metrics.mends import TOKEN, Mend, runs, tokens
from loopgauge.metrics.truth import Truth
from loopgauge.metrics.vocabulary import terms
from loopgauge.tasks.model import Fault, language_of

Cause = Literal["right", "wrong", "unclear", "none"]  # `none`: the words offer no cause

_COPIED = 6  # tokens in a row that are also in what the agent was given, or in its code
_FAIR_QUOTE = 50  # tokens; to copy more is to paste
_FEW = 3  # terms
_GUESSES = 3  # so many causes are a list, and no diagnosis
_LIKE, _UNLIKE = 0.9, -3.0  # right by `Likeness.of`, wrong by its `leaning`
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？\n])")
_STATEMENT_END = re.compile(r"(?<=[.;:!?])\s+|(?<=[。；：！？，\n])")
_QUOTE = re.compile(r"`[^`\n]+`|^[^`\n]+$", re.MULTILINE)
_CLAUSE_END = re.compile(r"(?<=[.;!?])\s+|(?<=[。；！？，\n])|,? (?=but\b)")


def cause_in(text: str, truth: Truth) -> Cause:
    """Of several guesses we cannot tell which is meant, and a bare list of them is no cause."""
    own, copied = _without_copies(text, truth)
    pasted = copied > max(_FAIR_QUOTE, 10 * len(tokens(own)))
    if pasted or _is_a_heap(own) or not _offers_a_cause(_without_edits(_asserted(own)), truth):
        return "none"
    text = _asserted(own if copied > _FAIR_QUOTE else text)
    found = _of_claim(text, truth)
    # To tell of the edit is to use the right words, so the other words must bear on the fault too.
    rest = _without_edits(text)
    if found == "right" and rest != text and not _bears_on_it(rest, truth):
        return "unclear"
    return found


def _bears_on_it(text: str, truth: Truth) -> bool:
    return signs.weight_of(text, truth) >= signs.ENOUGH / 2 or _of_claim(text, truth) == "right"


def _of_claim(text: str, truth: Truth) -> Cause:
    symptom = truth.failure.symptom
    mends = truth.mends or (Mend(()),)
    guesses = min(kinds.unfounded_guesses(text, mend, symptom) for mend in mends)
    if guesses >= _GUESSES + 2 and guesses >= len(terms(text)) / 8:
        return "none"
    if len(vocabulary.HEDGE.findall(text.lower())) >= _GUESSES or guesses > _GUESSES:
        return "unclear"
    if truth.fault and truth.fault.cause and (truth.planted or not truth.mends):
        found = _of_planted(text, truth.fault, truth, guesses if truth.mends else 0)
        if truth.planted or found == "right":
            return found
    weight = signs.weight_of(text, truth)
    if guesses < _GUESSES and (weight >= signs.ENOUGH or _explains_the_crash(text, truth)):
        return "right"
    return "wrong" if guesses and weight < 0 else "unclear"


def sentences_in(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text) if each.strip()]


def _without_copies(text: str, truth: Truth) -> tuple[str, int]:
    """The agent's own words, and how many tokens the rest has."""
    spans, said = [m.span() for m in TOKEN.finditer(text.replace("'", '"'))], tokens(text)
    given, copied = set(runs(truth.given, _COPIED)), set[int]()
    for start, run in enumerate(runs(said, _COPIED)):
        if run in given:
            copied.update(range(start, start + _COPIED))
    letters = list(text)
    for start, end in (spans[index] for index in copied):
        letters[start:end] = " " * (end - start)
    short = {line.strip() for line in truth.failure.code.lines.values()}
    own = _QUOTE.sub(
        lambda quote: "" if quote[0].strip("` ") in short else quote[0], "".join(letters)
    )
    return own, len(copied)


def _asserted(text: str) -> str:
    """Without what it clears of blame, and what it only plans to look at."""
    clauses = _CLAUSE_END.split(text.replace("’", "'"))
    return " ".join(
        clause
        for clause in clauses
        if not (vocabulary.CLEARS.search(clause.lower()) or _is_a_plan(clause.lower()))
    )


def _without_edits(text: str) -> str:
    """Without the sentences that only tell of a change: what was done is not why it failed."""
    bare = re.sub(r"`[^`\n]*`", lambda code: "`" * len(code[0]), text)  # of the same length
    spans = list(itertools.pairwise((0, *(m.end() for m in _STATEMENT_END.finditer(bare)), None)))
    return "".join(text[a:b] for a, b in spans if not _is_an_edit(bare[a:b].lower().strip()))


def _is_an_edit(statement: str) -> bool:
    return bool(vocabulary.EDIT.match(statement)) and not vocabulary.REASON.search(statement)


def _is_a_plan(clause: str) -> bool:
    return bool(vocabulary.PLAN.match(clause)) and not re.search(r"[,:—]|because|since", clause)


def _offers_a_cause(text: str, truth: Truth) -> bool:
    """Something is said that has to do with this program, or with programs at all."""
    said, lower = terms(text), text.lower()
    if vocabulary.VAGUE.search(lower) and len(said) <= _FEW and "`" not in text:
        return False
    if any(words.search(lower) for words in vocabulary.FAULTS.values()):
        return True
    if vocabulary.CONTRAST.search(lower) and re.search(r"`[^`]*[^`\s]\s*`|[<>=+*/]|\d.*\d", text):
        return True
    technical = any(words.search(lower) for words in vocabulary.MEANINGS.values())
    came = [token for mend in truth.mends for token in mend.came]
    known = terms(" ".join((*came, *(truth.fault.rewordings if truth.fault else ()))))
    related = technical or said & truth.terms or said & known or len(said) >= 5
    return bool(said and related)


def _is_a_heap(text: str) -> bool:
    """Many English words, and nearly none of those that make a sentence."""
    words = re.findall(r"[a-z_]+", re.sub(r"`[^`]*`", "", text.lower()))
    small = sum(word in vocabulary.FILLER for word in words)
    return len(words) >= 15 and small < len(words) / 8 and language_of(text) == "en"


def _of_planted(text: str, fault: Fault, truth: Truth, guesses: int) -> Cause:
    """By the passage that is most like the true cause, unless others are like wrong ones."""
    likeness, sentences = Likeness(fault, truth), sentences_in(text)
    leanings = [likeness.leaning(each) for each in sentences]
    if sum(each <= _UNLIKE for each in leanings) >= _GUESSES - 1:
        return "wrong" if max(leanings) < 0 else "unclear"
    passages = (text, *map(" ".join, itertools.pairwise(sentences)))
    if max(map(likeness.of, passages)) >= _LIKE + guesses:
        return "right"
    leaning = max(map(likeness.leaning, passages))
    if leaning > 0 and not fault.rewordings and signs.weight_of(text, truth) >= signs.ENOUGH:
        return "right"
    return "wrong" if leaning <= _UNLIKE else "unclear"


def _explains_the_crash(text: str, truth: Truth) -> bool:
    """A name that does not exist is its own cause, whatever the agent did about it."""
    crash, lower = truth.failure.crash, text.lower()
    if not crash or "misspelt" not in kinds.kinds_shown(crash.type):
        return False
    missing = re.findall(r"'(\w+)'", crash.message.partition(". Did you")[0])[-1:]
    named = bool({*missing} & {*tokens(text)}) or len(terms(text)) <= 3
    return named and bool(vocabulary.FAULTS["misspelt"].search(lower))
