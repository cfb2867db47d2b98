"""More example questions for the built-in tasks, kept apart so that they change no task's hash."""

from pathlib import Path

from loopgauge.protocol.base import Record
from loopgauge.tasks.documents import read_document
from loopgauge.tasks.model import Task

FOLDER = Path(__file__).parents[1] / "suite" / "questions"


class Heard(Record):
    constraints: dict[str, tuple[str, ...]] = {}  # by the constraint that answers them
    silent: tuple[str, ...] = ()  # on topic, but answered by no constraint


def heard_about(task: Task) -> Heard:
    """Nothing for a task that only shares a built-in one's id."""
    path = next((path for path in FOLDER.glob("*.yaml") if path.stem == task.task_id), None)
    heard = read_document(path, Heard) if path else Heard()
    own, known = task.constraints.keys(), heard.constraints.keys()
    return heard if (own <= known if task.round else own == known) else Heard()
