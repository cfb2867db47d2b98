"""Whether an assumption is right, by what tells a constraint's true reading from the others.

A ridge regression on each reading's sentences learns that: what they all say counts for none.
A false yes or no misleads more than the rule alone does, so in any doubt the verdict is open.
"""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Set
from typing import Literal

import numpy as np

from loopgauge.tasks.heard import Stated
from loopgauge.tasks.model import Constraint
from loopgauge.user import wording
from loopgauge.user.senses import Mark, marks_of

Verdict = Literal["yes", "no", "open"]
Marks = Mapping[Mark, float]

# These were chosen on sentences left out of the examples, with a false verdict at 15 true ones.
_WEIGHTS = {"outcome": 2, "literal": 2, "word": 1, "link": 0.7, "pair": 0.4, "character": 0.5}
_OPPOSED = 0.15  # how much a mark speaks against a sentence that has its opposite
_RIDGE = 0.1
# Of one reading's score over another's, where a reading's own sentence scores about 1.
_LEAD, _LEAD_UNTAUGHT = 0.5, 0.65
# The share of an assumption that the readings' words must cover, or it may be about something else.
_KNOWN_NO, _KNOWN_YES, _KNOWN_VAGUE = 0.6, 0.5, 0.8
_DECISIVE = ("outcome", "literal")
# A claim about every case, with the word after it.
_SWEEPING = re.compile(
    r"\b(?:every\w*|each|all|any\w*|always|whatever|whenever|regardless|no matter)\b(?: \w+)?"
    r"|(?:所有|一律|一概|总是|始终|永远|任何|全部|全都|统统|无论|不管|凡是|每[个次条]).?"
)
_MISTAKEN = ""  # in place of a reading's name


class Readings:
    """One constraint's. `stated` has them in other words, and `setting` is the task's own text."""

    def __init__(
        self, constraint: Constraint, stated: Stated | None = None, setting: str = ""
    ) -> None:
        examples = _examples(constraint, stated or Stated())
        self._lead = _LEAD if stated else _LEAD_UNTAUGHT
        self._rules = {n: wording.normal(" ".join(r.all())) for n, r in constraint.readings.items()}
        self._names = sorted({name for _, names in examples for name in names})
        self._marks = {
            name: {mark for marks, names in examples if name in names for mark in marks}
            for name in self._names
        }
        # The task's words that no reading uses name the case, and say nothing of its outcome.
        familiar = {mark for mark in marks_of(setting) if mark.kind not in _DECISIVE}
        self._neutral = familiar - {
            each for marks, _ in examples for mark in marks for each in (mark, mark.opposite)
        }
        self._vectors = [_vector(marks) for marks, _ in examples]
        table = np.array([self._likeness(vector) for vector in self._vectors])
        targets = np.array([[name in names for name in self._names] for _, names in examples])
        self._weights = np.linalg.solve(table + _RIDGE * np.eye(len(table)), targets.astype(float))

    def verdict_on(self, truth: str, sentence: str) -> Verdict:
        said = {m: w for m, w in marks_of(sentence).items() if m not in self._neutral}
        scored = (self._likeness(_vector(said)) @ self._weights).round(4)  # so that machines agree
        rivals = dict(zip(self._names, scored.tolist(), strict=True))
        score, true = rivals.pop(truth), self._marks[truth]
        for name, its_score in rivals.items():
            is_known = _known(said, true | self._marks[name]) >= _KNOWN_NO
            if its_score - score >= self._lead and is_known:
                return "no"
        leads = score - max([0, *rivals.values()]) >= self._lead
        # If it names no outcome that tells the readings apart, a strange word may be its outcome.
        own = [
            m for m in said if m.kind in _DECISIVE and any(m not in self._marks[r] for r in rivals)
        ]
        is_known = _known(said, true) >= (_KNOWN_YES if own else _KNOWN_VAGUE)
        sweeps = _SWEEPING.findall(wording.normal(sentence))
        is_within = all(sweep in self._rules[truth] for sweep in sweeps)
        return "yes" if leads and is_known and is_within and not _departs(said, true) else "open"

    def _likeness(self, vector: Marks) -> list[float]:
        return [sum(w * vector.get(m, 0) for m, w in other.items()) for other in self._vectors]


def _examples(constraint: Constraint, stated: Stated) -> list[tuple[Marks, Set[str]]]:
    """Each sentence's marks, with all the readings that say it."""
    sayers: dict[str, set[str]] = defaultdict(set)
    for name, reading in constraint.readings.items():
        own = [part for text in reading.all() for part in (text, *wording.sentences(text))]
        for sentence in (*own, *stated.readings.get(name, ())):
            sayers[sentence].add(name)
    for sentence in stated.mistaken:
        sayers[sentence].add(_MISTAKEN)
    examples: list[tuple[Marks, Set[str]]] = [(marks_of(s), names) for s, names in sayers.items()]
    if len(constraint.readings) == 1 and not stated.mistaken:
        # Nobody wrote a rival, so the rule with its outcomes reversed stands in for one.
        for marks, _ in examples.copy():
            opposite = {m.opposite if m.kind == "outcome" else m: w for m, w in marks.items()}
            if opposite != marks:
                examples.append((opposite, {_MISTAKEN}))
    return examples


def _vector(marks: Marks) -> Marks:
    vector: dict[Mark, float] = defaultdict(float)
    for mark, weight in marks.items():
        vector[mark] += weight * _WEIGHTS[mark.kind]
        vector[mark.opposite] -= weight * _WEIGHTS[mark.kind] * _OPPOSED
    norm = math.hypot(*vector.values()) or 1
    return {mark: weight / norm for mark, weight in vector.items()}


def _known(said: Marks, reading: Set[Mark]) -> float:
    weights = {m: w * _WEIGHTS[m.kind] for m, w in said.items() if m.kind != "link"}
    return sum(w for m, w in weights.items() if m in reading) / (sum(weights.values()) or 1)


def _departs(said: Marks, reading: Set[Mark]) -> bool:
    """It denies a word of the reading, or has an outcome or a literal of its own."""
    return any(
        mark.kind in _DECISIVE or (mark.kind == "word" and mark.opposite in reading)
        for mark in said.keys() - reading
    )
