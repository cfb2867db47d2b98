"""Which topics a question asks about, decided offline and the same way every time."""

import re
import threading
from collections.abc import Set
from typing import NamedTuple, Protocol

from loopgauge.protocol.trajectory import Language
from loopgauge.tasks.model import Task, language_of
from loopgauge.tasks.topics import GENERIC
from loopgauge.user import wording
from loopgauge.user.classifier import Classifier
from loopgauge.user.parts import Part
from loopgauge.user.subjects import OTHER, Subject, subjects_of

SURE_SENTENCE = 0.18
SURE_ALONE = 0.6  # a question that is this clear is read without the words around it
SURE_SCENE = 0.5  # for a statement beside the question
SURE_SECOND = 0.3
SURE_BOTH = 0.42  # a further constraint in the same words
SURE_SILENT = 0.6  # for a fragment, on a topic that the task has nothing to say about
_BULK = 0.6
SURE_FRAGMENT = 0.4  # a few words out of their context mislead more easily
# How a constraint's score is weighed against its rivals', and what each of up to six words adds
# that its examples have too. The weights are from a logistic fit on questions left out of them.
_UNPLACED, _RIVAL, _WORD, _MOST_WORDS, _ENOUGH = 1.15, 0.49, 0.13, 6, 0.49
_CLAIM_END = re.compile(", and |; |[，；]")
_MOST_SENTENCES, _MOST_FRAGMENTS, _MOST_CACHED = 60, 30, 256


class Match(NamedTuple):
    text: str
    topic: str | None  # None: it names no topic
    score: float | None = None
    passing: bool = False  # only mentioned, on the way to what is asked


class Matcher(Protocol):
    version: str
    subjects: dict[str, Subject]

    def match(self, part: Part) -> list[Match]: ...


class TopicMatcher:
    version = "topics-5"

    def __init__(self, task: Task) -> None:
        self.subjects = subjects_of(task)
        self._description = " ".join(task.description.all())
        self._classifiers: dict[Language, Classifier] = {}

    def match(self, part: Part) -> list[Match]:
        """One match for each topic asked; a single empty one if there is none."""
        if self.is_keyword_list(part.text):
            return [Match(part.text, None)]
        main = self._topics(part.point)
        if part.text != part.point and not (main and (main[0].score or 0) >= SURE_ALONE):
            main = self._topics(part.text) or main
        matches = [*main, *self._in_clauses(part.point, bool(main))]
        # Beside a question, a statement sets the scene: it can name a constraint, no more.
        for sentence in (*part.before, *part.after)[:_MOST_SENTENCES]:
            for match in self._topics(sentence):
                if self._hides(match.topic) and (match.score or 0) >= SURE_SCENE:
                    matches.append(match._replace(passing=True))
        found: dict[str | None, Match] = {}
        for match in matches:
            found.setdefault(match.topic, match)
        return list(found.values()) or [Match(part.text, None)]

    def claims(self, text: str, topics: Set[str | None]) -> dict[str | None, str]:
        """What the text says of each topic: all of it, less the clauses on the other topics."""
        clauses = _CLAIM_END.split(text) if len(topics) > 1 else []
        if not 1 < len(clauses) <= _MOST_FRAGMENTS:
            return dict.fromkeys(topics, text)
        about = [(c, {match.topic for match in self._topics(c)} & topics) for c in clauses]
        return {
            topic: ", ".join(c for c, named in about if topic in named or not named) or text
            for topic in topics
        }

    def is_keyword_list(self, text: str) -> bool:
        """Three topics with no sentence around them, or six with hardly any."""
        size, grammar = wording.length(text), wording.has_grammar(text)
        items = wording.fragments(text) if grammar else wording.words(text)
        if len(items) < 3 or (grammar and (len(items) < 6 or size > 3.5 * len(items))):
            return False
        classifier = self._classifier(text)
        best = [classifier.rank(item)[0] for item in items[:200]]
        sure = SURE_SENTENCE if grammar else SURE_FRAGMENT  # any lone word is a little like a topic
        named = len({topic for topic, score in best if score >= sure} - {GENERIC, OTHER})
        return named >= (6 if grammar else 3) and size <= (4 if grammar else 2) * named

    def is_specific(self, text: str) -> bool:
        """Whether a question that matched no topic is still about something in particular."""
        if wording.length(" ".join(wording.content_words(text))) < 2 or self.is_keyword_list(text):
            return False
        scores = dict(self._classifier(text).rank(text))
        return scores[GENERIC] < max(SURE_SENTENCE, scores.get(OTHER, 0))

    def _topics(self, text: str) -> list[Match]:
        """What the text is about as a whole: one topic, or the constraints that it joins."""
        ranked = self._rank(text)
        (topic, score), (second, its_score) = ranked[:2]
        # One word can carry a sentence off to a topic of the bank that the task is silent on.
        is_carried_off = self.subjects[topic].silent and not self.subjects[second].silent
        if is_carried_off and its_score >= SURE_SECOND and topic not in (GENERIC, OTHER):
            return [Match(text, second, its_score)]
        if topic in (GENERIC, OTHER):
            is_side = bool(self.subjects[second].answers) and not self._hides(second)
            is_near = topic == OTHER and is_side and its_score >= SURE_SECOND
            return [Match(text, second, its_score)] if is_near else []
        if score < SURE_SENTENCE:
            return []
        more = [(name, its) for name, its in ranked[1:] if self._hides(name) and its >= SURE_BOTH]
        return [Match(text, topic, score), *(Match(text, *each, passing=True) for each in more)]

    def _in_clauses(self, sentence: str, is_placed: bool) -> list[Match]:
        found: list[Match] = []
        clauses = wording.fragments(sentence)[:_MOST_FRAGMENTS]
        for clause in clauses if len(clauses) > 1 else ():
            topic, score = self._rank(clause, sentence)[0]
            sure = SURE_SILENT if self.subjects[topic].silent else SURE_FRAGMENT
            if topic in (GENERIC, OTHER) or score < sure:
                continue
            # Most of a sentence is the same question again, and must not count as a second.
            is_bulk = wording.length(clause) > _BULK * wording.length(sentence)
            if not (is_placed and is_bulk) or self._hides(topic):
                found.append(Match(clause, topic, score, passing=is_placed or bool(found)))
        return found

    def _rank(self, text: str, whole: str = "") -> list[tuple[str, float]]:
        """One word that a question shares with a rule does not ask for that rule.

        That can be told only for a task with examples of questions that hit no constraint.
        """
        ranked = self._classifier(whole or text).rank(text)
        if not self.subjects[OTHER].examples:
            return ranked
        rival = next(score for name, score in ranked if name != OTHER and not self._hides(name))
        against = _UNPLACED * dict(ranked).get(OTHER, 0) + _RIVAL * rival
        stems, hidden, others = wording.stems(text), [], []
        for name, score in ranked:
            shared = min(len(stems & self.subjects[name].vocabulary), _MOST_WORDS)
            if shared == len(stems):  # a short question has few words to share
                shared = max(shared, _MOST_WORDS // 2)
            if not self._hides(name):
                others.append((name, score))
            elif score >= SURE_SENTENCE and score + _WORD * shared - against >= _ENOUGH:
                hidden.append((name, score))
        return hidden + others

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
_matchers: dict[tuple[str, int], TopicMatcher] = {}


def matcher_for(task: Task) -> TopicMatcher:
    key = task.content_hash, task.round
    with _lock:
        if key not in _matchers:
            if len(_matchers) >= _MOST_CACHED:
                del _matchers[next(iter(_matchers))]
            _matchers[key] = TopicMatcher(task)
        return _matchers[key]


def constraints_named(task: Task, text: str) -> dict[str, float]:
    """The constraints that an assumption or a diagnosis is about, and how surely."""
    matcher = matcher_for(task)
    sentences = [] if matcher.is_keyword_list(text) else wording.sentences(text)[:_MOST_SENTENCES]
    matches = [match for sentence in sentences for match in matcher.match(Part(sentence))]
    return {
        constraint.id: match.score or 0
        for match in sorted(matches, key=lambda match: match.score or 0)
        if match.topic
        for constraint in matcher.subjects[match.topic].constraints
    }
