"""A small text classifier: ridge regression on TF-IDF of words and character n-grams.

It is solved in closed form, so it has no seed and no stopping rule. The topic bank is solved once,
and each task's own examples extend that solution.
"""

import functools
import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from loopgauge.protocol.trajectory import Language
from loopgauge.tasks import topics
from loopgauge.user import wording

Vector = dict[str, float]
Example = tuple[str, str]  # (text, label)
Matrix = NDArray[np.float64]

RIDGE = 0.5
CUE_WEIGHT = 0.3  # beside the text's own features, whose length is 1
FAMILIAR = 0.5  # how much a feature counts if the task's description has it too
_SIGNS = {
    "null": re.compile(r"(?<![A-Za-z])(?:None|[Nn]ull)"),  # which "none" in a sentence is not
    "minus": re.compile(r"(?<![\w)-])-\$?\d|negative|负数"),
    "compare": re.compile(r"[<>]=|inclusive|exactly|恰好|正好"),
    "accent": re.compile(r"[à-öø-ÿ]|accent|ASCII"),
}


def features(text: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for word in wording.content_words(text):
        if not word.isascii():
            sizes, padded = (1, 2, 3), word
        else:
            sizes, padded = (3, 4, 5), f" {word} "
            found[f"word:{word}"] += 2
        found.update(padded[i : i + n] for n in sizes for i in range(len(padded) - n + 1))
    found.update({f"sign:{name}": 3 for name, sign in _SIGNS.items() if sign.search(text)})
    english = [word for word in wording.words(text) if word.isascii()]
    found.update(f"{first}+{second}" for first, second in itertools.pairwise(english))
    return found


class _Index:
    """Finds a vector's dot product with each of many."""

    def __init__(self, vectors: Sequence[Vector]) -> None:
        self._size = len(vectors)
        postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for row, vector in enumerate(vectors):
            for feature, weight in vector.items():
                postings[feature].append((row, weight))
        self._postings = {feature: np.array(rows) for feature, rows in postings.items()}

    def similarities(self, vector: Vector) -> Matrix:
        shared = [feature for feature in vector if feature in self._postings]
        if not shared:
            return np.zeros(self._size)
        rows = [self._postings[feature] for feature in shared]
        scale = np.repeat([vector[feature] for feature in shared], list(map(len, rows)))
        joined = np.concatenate(rows)
        sums = np.bincount(joined[:, 0].astype(int), joined[:, 1] * scale, self._size)
        return sums.astype(np.float64)

    def table(self, vectors: Sequence[Vector]) -> Matrix:
        return np.array([self.similarities(v) for v in vectors]).reshape(len(vectors), self._size)


class _Bank:
    def __init__(self, language: Language) -> None:
        bank = topics.bank()
        examples = [
            (text, name)
            for name, topic in bank.items()
            for text in (*topic.questions[language], *topic.statements[language])
        ]
        # Chinese questions borrow English terms.
        self.cues = {
            name: (*topic.cues["en"], *(topic.cues["zh"] if language == "zh" else ()))
            for name, topic in bank.items()
        }
        self.labels = [label for _, label in examples]
        counts = Counter(feature for text, _ in examples for feature in features(text))
        self._rarest = math.log(len(examples) / 2)
        self._idf = {feature: math.log(len(examples) / (1 + n)) for feature, n in counts.items()}
        vectors = [self.vector(text, self.cues, frozenset()) for text, _ in examples]
        self.index = _Index(vectors)
        self.inverse = np.linalg.inv(self.index.table(vectors) + RIDGE * np.eye(len(vectors)))

    def vector(
        self, text: str, cues: Mapping[str, tuple[str, ...]], familiar: frozenset[str]
    ) -> Vector:
        weights = {
            feature: (1 + math.log(count))
            * self._idf.get(feature, self._rarest)
            * (FAMILIAR if feature in familiar else 1)
            for feature, count in features(text).items()
        }
        norm = math.hypot(*weights.values()) or 1
        lowered = wording.normal(text)
        cued = [name for name, stems in cues.items() if wording.cue_pattern(stems).search(lowered)]
        vector = {feature: weight / norm for feature, weight in weights.items()}
        return vector | {f"cue:{name}": CUE_WEIGHT / math.sqrt(len(cued)) for name in cued}


_bank = functools.cache(_Bank)


class Classifier:
    """Scores text against the bank's topics and a task's own. About 1 is a sure match."""

    def __init__(
        self,
        language: Language,
        examples: Sequence[Example] = (),
        cues: Mapping[str, tuple[str, ...]] | None = None,
        description: str = "",
    ) -> None:
        self._bank = bank = _bank(language)
        cues = cues or {}
        self._cues = {n: bank.cues.get(n, ()) + cues.get(n, ()) for n in (*bank.cues, *cues)}
        # Every question about a task repeats its words, so they say little about the topic.
        self._familiar = frozenset(features(description))
        self._names = sorted({*bank.labels, *(label for _, label in examples)})
        old = np.equal.outer(bank.labels, self._names).astype(np.float64)
        # A text that is an example of several topics is wholly about each.
        rows = {text: row for row, text in enumerate(dict(examples))}
        new = np.zeros((len(rows), len(self._names)))
        for text, label in examples:
            new[rows[text], self._names.index(label)] = 1
        vectors = [self._vector(text) for text in rows]
        self._index = _Index(vectors)
        # The inverse of a block matrix: only the small new corner needs solving.
        across = bank.index.table(vectors)
        projected = across @ bank.inverse
        corner = self._index.table(vectors) + RIDGE * np.eye(len(vectors)) - projected @ across.T
        self._own_weights = np.linalg.solve(corner, new - projected @ old)
        self._bank_weights = bank.inverse @ old - projected.T @ self._own_weights

    def _vector(self, text: str) -> Vector:
        return self._bank.vector(text, self._cues, self._familiar)

    def rank(self, text: str) -> list[tuple[str, float]]:
        """Every topic with its score, best first. Rounded, so that machines agree on ties."""
        vector = self._vector(text)
        scores = self._bank.index.similarities(vector) @ self._bank_weights
        scores += self._index.similarities(vector) @ self._own_weights
        scored = zip(self._names, scores.round(4).tolist(), strict=True)
        return sorted(scored, key=lambda pair: -pair[1])
