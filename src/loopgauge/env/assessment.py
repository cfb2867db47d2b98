"""From a finished trajectory to its grade and result."""

from loopgauge.grading.episode import Grader
from loopgauge.grading.judge import judge, needs_judge
from loopgauge.metrics.scoring import score
from loopgauge.models.base import Model
from loopgauge.protocol.errors import LoopgaugeError
from loopgauge.protocol.results import Grade, Result
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.sandbox.guest.wire import SandboxError
from loopgauge.tasks.model import Task

# Failures of our own, of a task or of a provider. None of them is the agent's.
NOT_THE_AGENTS = (LoopgaugeError, SandboxError)


def assess(
    task: Task,
    trajectory: Trajectory,
    judge_model: Model | None,
    stored: Grade | None = None,
    grader: Grader | None = None,
) -> tuple[Grade | None, Result]:
    """What `stored` or `grader` holds is reused. If grading fails, the outcome is `error`."""
    found = stored
    if trajectory.error is None:
        try:
            found = found or (grader or Grader(task)).grade(trajectory)
            if judge_model and found.judgement is None and needs_judge(task):
                opinion = judge(task, trajectory, found, judge_model)
                found = found.model_copy(update={"judgement": opinion})
        except NOT_THE_AGENTS as error:
            trajectory = trajectory.model_copy(update={"error": str(error)})
    return found, score(task, trajectory, found or Grade())
