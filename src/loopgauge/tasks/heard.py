"""More questions and assumptions for the built-in tasks, kept apart so as to change no hash."""

from pathlib import Path

from loopgauge.protocol.base import Record
from loopgauge.tasks.catalogue import load
from loopgauge.tasks.documents import read_document
from loopgauge.tasks.model import Task

FOLDER = Path(__file__).parents[1] / "suite" / "questions"


class Stated(Record):
    """Assumptions about one constraint, in other words than its own."""

    readings: dict[str, tuple[str, ...]] = {}  # by the reading that they state
    mistaken: tuple[str, ...] = ()  # wrong under every reading


class Heard(Record):
    constraints: dict[str, tuple[str, ...]] = {}  # by the constraint that answers them
    silent: tuple[str, ...] = ()  # on topic, but answered by no constraint
    stated: dict[str, Stated] = {}  # by constraint


def heard_about(task: Task) -> Heard:
    """Nothing for a task that only shares a built-in one's id."""
    path = next((path for path in FOLDER.glob("*.yaml") if path.stem == task.task_id), None)
    heard = read_document(path, Heard) if path else Heard()
    own, known = task.constraints.keys(), heard.constraints.keys()
    if not (path and (own <= known if task.round else own == known)):
        return Heard()
    # In an edited copy, a reading's name may stand for another rule.
    original = load(task.task_id).constraints
    same = {name for name, c in task.constraints.items() if c.readings == original[name].readings}
    return heard.model_copy(update={"stated": {n: s for n, s in heard.stated.items() if n in same}})
