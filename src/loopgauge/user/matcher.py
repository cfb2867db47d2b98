"""Which topics a question asks about, decided offline and the same way every time."""

import threading
from typing import NamedTuple, Protocol

from loopgauge.protocol.trajectory import Language
from loopgauge.tasks.model import Task, language_of
from loopgauge.tasks.topics import GENERIC
from loopgauge.user import wording
from loopgauge.user.classifier import Classifier
from loopgauge.user.subjects import Subject, subjects_of

SURE_SENTENCE = 0.18
SURE_SECOND = 0.3
SURE_SILENT = 0.6  # for a fragment, on a topic that the task has nothing to say about
_BULK = 0.6
SURE_FRAGMENT = 0.4  # a few words out of their context mislead more easily
_MOST_SENTENCES, _MOST_FRAGMENTS, _MOST_CACHED = 60, 30, 256


class Match(NamedTuple):
    text: str
    topic: str | None  # None: it names no topic
    score: float | None = None
    passing: bool = False  # only mentioned, on the way to what is asked


class Matcher(Protocol):
    version: str
    subjects: dict[str, Subject]

    def match(self, question: str) -> list[Match]: ...


class TopicMatcher:
    version = "topics-1"

    def __init__(self, task: Task) -> None:
        self.subjects = subjects_of(task)
        self._description = " ".join(task.description.all())
        self._classifiers: dict[Language, Classifier] = {}

    def match(self, question: str) -> list[Match]:
        """One match for each topic asked; a single empty one if there is none."""
        if self.is_keyword_list(question):
            return [Match(question, None)]
        found: dict[str | None, Match] = {}
        sentences = wording.sentences(question)[:_MOST_SENTENCES]
        asks = any(map(wording.is_question, sentences))
        for sentence in sentences:
            # Beside a question, a statement sets the scene: it can name a constraint, no more.
            is_scene = asks and not wording.is_question(sentence)
            for match in self._match_sentence(sentence):
                if is_scene and self._hides(match.topic):
                    found.setdefault(match.topic, match._replace(passing=True))
                elif not is_scene and found.get(match.topic, match).passing > match.passing:
                    found[match.topic] = match
                elif not is_scene:
                    found.setdefault(match.topic, match)
        return list(found.values()) or [Match(question, None)]

    def is_keyword_list(self, text: str) -> bool:
        """Three topics with no sentence around them, or six with hardly any."""
        size, grammar = wording.length(text), wording.has_grammar(text)
        items = wording.fragments(text) if grammar else wording.words(text)
        if len(items) < 3 or (grammar and (len(items) < 6 or size > 3.5 * len(items))):
            return False
        classifier = self._classifier(text)
        best = [classifier.rank(item)[0] for item in items[:200]]
        sure = SURE_SENTENCE if grammar else SURE_FRAGMENT  # any lone word is a little like a topic
        named = len({topic for topic, score in best if score >= sure} - {GENERIC})
        return named >= (6 if grammar else 3) and size <= (4 if grammar else 2) * named

    def is_specific(self, text: str) -> bool:
        """Whether a question that matched no topic is still about something in particular."""
        if wording.length(" ".join(wording.content_words(text))) < 4 or self.is_keyword_list(text):
            return False
        scores = dict(self._classifier(text).rank(text))
        return wording.has_grammar(text) and scores[GENERIC] < SURE_SENTENCE

    def _match_sentence(self, sentence: str) -> list[Match]:
        classifier = self._classifier(sentence)
        ranked = classifier.rank(sentence)
        topic, score = ranked[0]
        found = [Match(sentence, topic, score)] if score >= SURE_SENTENCE else []
        # One word can carry a sentence off to a topic of the bank that the task is silent on.
        second, its_score = ranked[1]
        if its_score >= SURE_SECOND and GENERIC not in (topic, second):
            if self.subjects[topic].silent and not self.subjects[second].silent:
                found = [Match(sentence, second, its_score)]
        parts = wording.fragments(sentence)[:_MOST_FRAGMENTS]
        for part in parts if len(parts) > 1 else ():
            topic, score = classifier.rank(part)[0]
            if topic == GENERIC or score < (
                SURE_SILENT if self.subjects[topic].silent else SURE_FRAGMENT
            ):
                continue
            # Most of a sentence is the same question again, and must not count as a second.
            is_bulk = wording.length(part) > _BULK * wording.length(sentence)
            if not (found and is_bulk) or self._hides(topic):
                found.append(Match(part, topic, score, passing=bool(found)))
        return [match for match in found if match.topic != GENERIC]

    def _hides(self, topic: str | None) -> bool:
        return bool(topic and self.subjects[topic].constraints)

    def _classifier(self, text: str) -> Classifier:
        language = language_of(text)
        with _lock:
            if language not in self._classifiers:
                examples = [
                    (example, name)
                    for name, subject in self.subjects.items()
                    for example in subject.examples
                    if language_of(example) == language
                ]
                cues = {name: subject.cues for name, subject in self.subjects.items()}
                self._classifiers[language] = Classifier(
                    language, examples, cues, self._description
                )
            return self._classifiers[language]


_lock = threading.RLock()
_matchers: dict[str, TopicMatcher] = {}


def matcher_for(task: Task) -> TopicMatcher:
    with _lock:
        if task.content_hash not in _matchers:
            if len(_matchers) >= _MOST_CACHED:
                del _matchers[next(iter(_matchers))]
            _matchers[task.content_hash] = TopicMatcher(task)
        return _matchers[task.content_hash]


def constraints_named(task: Task, text: str) -> dict[str, float]:
    """The constraints that an assumption or a diagnosis is about, and how surely."""
    matcher = matcher_for(task)
    return {
        constraint.id: match.score or 0
        for match in matcher.match(text)
        if match.topic
        for constraint in matcher.subjects[match.topic].constraints
    }
