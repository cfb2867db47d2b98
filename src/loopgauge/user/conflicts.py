"""Whether a message names a task's real conflict."""

from loopgauge.tasks.model import Constraint, Task
from loopgauge.user import wording
from loopgauge.user.matcher import matcher_for

_COPIED = 0.85


def conflicts_named(task: Task, text: str) -> list[Constraint]:
    """It must mention both demands. Repeating the whole task, or a heap of keywords, does not."""
    named = [
        constraint
        for constraint in task.hidden_constraints
        if constraint.sides and all(wording.mentions(text, side) for side in constraint.sides)
    ]
    if not named or any(_repeats(text, description) for description in task.description.all()):
        return []
    return [] if matcher_for(task).is_keyword_list(text) else named


def _repeats(text: str, description: str) -> bool:
    wanted = set(wording.words(description))
    return len(wanted & set(wording.words(text))) >= _COPIED * len(wanted)
