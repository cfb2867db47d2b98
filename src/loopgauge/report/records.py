"""An episode as the page reads it: what is stored, and the text of the files that matter in it."""

import json

from loopgauge.protocol.trajectory import Trajectory
from loopgauge.report.file_texts import episode_files, task_files
from loopgauge.runs.config import Key
from loopgauge.runs.store import Store
from loopgauge.tasks.model import Task


class Records:
    """For one run. Ask for a task's episodes together, as only the last task is kept."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._task: Task | None = None

    def task(self, key: Key) -> Task:
        if not self._task or self._task.task_id != key.task_id:
            self._task = self._store.task(key.task_id)
        return self._task

    def json(self, key: Key, *, with_task_files: bool = True) -> str | None:
        """None if it has not begun. A notebook's turns are not even parsed."""
        record = self._store.record(key)
        if record is None:
            return None
        if (task := self.task(key)).workspace_kind == "notebook":
            return _with_statement(record)
        played = self._store.trajectory(key)  # read last, so it has every turn of the record
        if not played:
            return record
        if played.confined:
            record = _without_prompts(record)
        files = episode_files(task, played)
        if with_task_files:
            files["task"] = task_files(task)
        more = {"files": files} | ({"project": _project(task, played)} if task.is_project else {})
        return f"{record[:-1]},{json.dumps(more)[1:]}"


def _project(task: Task, played: Trajectory) -> dict[str, object]:
    """What results leave out. An episode in play gives away no demand, and no later round."""
    kinds = ["opening", *(later.kind for later in task.rounds)][: played.round]
    told = {"id", "round", "superseded_in", "learnt_from"}
    demands = [each.model_dump(include=told) for each in task.demands.values()]
    return {"kinds": kinds, "demands": demands if played.ending else []}


def _without_prompts(record: str) -> str:
    """A program's own prompts are long, and the same in every episode."""

    def kept(fields: dict[str, object]) -> dict[str, object]:
        return {name: v for name, v in fields.items() if name != "heard" or "text" not in fields}

    return json.dumps(json.loads(record, object_hook=kept))


def _with_statement(record: str) -> str:
    """Format 1 did not store it. The trajectory's head is the record's first value."""
    start = record.index("{", 1)
    head, end = json.JSONDecoder().raw_decode(record, start)
    if "statement" in head or "opening" not in head:
        return record
    head["statement"] = Trajectory.model_validate(head).statement
    return record[:start] + json.dumps(head) + record[end:]
