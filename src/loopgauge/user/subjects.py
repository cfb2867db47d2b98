"""Everything that can be asked about in one task, and what the user knows of each."""

import functools
import itertools
from dataclasses import dataclass, field

from loopgauge.tasks import topics
from loopgauge.tasks.heard import Stated, heard_about
from loopgauge.tasks.model import Constraint, Task, Topic, Translations, language_of
from loopgauge.user import wording
from loopgauge.user.classifier import Classifier
from loopgauge.user.verdict import Readings

OTHER = "other"  # specific, and about the task, but about none of its topics
SURE_MAPPING = 0.2
PIECE = 2  # words


@dataclass
class Subject:
    """A topic of the bank, of the task, or of both."""

    constraints: list[Constraint] = field(default_factory=list)
    answers: list[Translations] = field(default_factory=list)  # those of side topics
    examples: list[str] = field(default_factory=list)
    cues: tuple[str, ...] = ()
    stated: dict[str, Stated] = field(default_factory=dict)  # by constraint
    setting: str = ""  # the task's description

    @functools.cached_property
    def readings(self) -> dict[str, Readings]:
        return {c.id: Readings(c, self.stated.get(c.id), self.setting) for c in self.constraints}

    @functools.cached_property
    def vocabulary(self) -> set[str]:
        return {stem for example in self.examples for stem in wording.stems(example)}

    @property
    def silent(self) -> bool:
        return not (self.constraints or self.answers)


def subjects_of(task: Task) -> dict[str, Subject]:
    found = {name: Subject() for name in topics.names()}
    heard = heard_about(task)
    found[OTHER] = Subject(examples=list(heard.silent))

    def join(entry: Topic, name: str, sentences: list[str]) -> Subject:
        subject = found.setdefault(name, Subject())
        subject.examples += [*entry.questions, *sentences]
        subject.cues += entry.cues
        return subject

    for constraint in task.hidden_constraints:
        sentences = [text for reading in constraint.readings.values() for text in reading.all()]
        name = constraint.topic or _bank_topic(constraint, sentences) or f"task:{constraint.id}"
        subject = join(constraint, name, sentences)
        subject.constraints.append(constraint)
        subject.setting = " ".join(task.description.all())
        subject.examples += heard.constraints.get(constraint.id, ())
        if stated := heard.stated.get(constraint.id):
            subject.stated[constraint.id] = stated
            subject.examples += itertools.chain(*stated.readings.values(), stated.mistaken)
        if not (constraint.questions or constraint.sides):
            subject.examples += _pieces(sentences, task)
    for number, side in enumerate(task.side_topics, 1):
        join(side, side.topic or f"side:{number}", side.answer.all()).answers.append(side.answer)
    return found


def _pieces(sentences: list[str], task: Task) -> list[str]:
    """With no example questions, runs of a sentence's own words stand in for them."""
    familiar = set(wording.words(" ".join(task.description.all())))
    pieces = []
    for sentence in sentences:
        words = [word for word in wording.content_words(sentence) if word not in familiar]
        pieces += [" ".join(words[i : i + PIECE]) for i in range(len(words))]
    return pieces


def _bank_topic(constraint: Constraint, sentences: list[str]) -> str | None:
    """A bare sentence borrows the examples of the bank's nearest topic, if one is near."""
    if constraint.questions or constraint.sides:
        return None
    name, score = Classifier(language_of(sentences[0])).rank(sentences[0])[0]
    return name if score >= SURE_MAPPING and name != topics.GENERIC else None
