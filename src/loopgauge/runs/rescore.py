"""Scores a stored run again, from its stored verdicts."""

from loopgauge.env.assessment import assess
from loopgauge.models.base import Model
from loopgauge.protocol.errors import InputError
from loopgauge.runs.store import Store
from loopgauge.tasks.model import Task


def rescore(store: Store, judge_model: Model | None = None, test_strength: bool = False) -> int:
    """Returns how many episodes were scored. A judge is asked only where none has answered."""
    config = store.config()
    if judge_model and config.judge_model not in (None, judge_model.name):
        raise InputError(
            f"This run was judged by {config.judge_model}; two judges cannot be mixed."
        )
    if judge_model:
        store.set_config(config.model_copy(update={"judge_model": judge_model.name}))
    task: Task | None = None
    count = 0
    for key, status in store.statuses().items():
        trajectory = store.trajectory(key)
        # An episode whose judge failed stays an error until a judge is there to ask.
        awaits_judge = status != "done" and config.judge_model and not judge_model
        if trajectory and trajectory.ending and not awaits_judge:
            task = task if task and task.task_id == key.task_id else store.task(key.task_id)
            grade = store.grade(key)
            strength = test_strength or (config.test_strength and grade is None)
            store.finish(key, *assess(task, trajectory, judge_model, grade, None, strength))
            count += 1
    return count
