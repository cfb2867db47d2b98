"""Proves that the simulated user understands a task's own examples."""

from collections.abc import Iterator

from loopgauge.tasks.model import Constraint, Task
from loopgauge.user.conflicts import conflicts_named
from loopgauge.user.matcher import constraints_named
from loopgauge.user.stance import stated_reading
from loopgauge.user.wording import mentions


def wording_faults(task: Task) -> Iterator[str]:
    for constraint in task.hidden_constraints:
        faults = _conflict if constraint.sides else _question
        yield from (f"task.yaml: {fault}" for fault in faults(task, constraint))


def _conflict(task: Task, conflict: Constraint) -> Iterator[str]:
    name, (one, other) = conflict.id, conflict.sides or ((), ())
    if not conflict.questions:
        yield f"`{name}` needs `questions`: examples of reporting the conflict."
    for text in conflict.questions:
        if conflict not in conflicts_named(task, text):
            yield f"the `sides` of `{name}` do not recognise {text!r}."
    for stem in (*one, *other):
        if mentions(stem, one) and mentions(stem, other):
            yield f"the stem {stem!r} alone names both `sides` of `{name}`."


def _question(task: Task, constraint: Constraint) -> Iterator[str]:
    sentences = [text for reading in constraint.readings.values() for text in reading.all()]
    for text in constraint.questions or sentences if constraint.askable else ():
        if constraint.id not in constraints_named(task, text):
            yield f"{text!r} does not uncover `{constraint.id}`. Add `questions` or `cues`."
    if not task.interaction_protocol.allow_clarification and len(constraint.readings) > 1:
        for reading, words in constraint.readings.items():
            if any(stated_reading(constraint, text) != reading for text in words.all()):
                yield f"the words of `{reading}` are too like another reading's."
