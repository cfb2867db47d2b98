"""Gives an episode its simulated user."""

from loopgauge.grading.bench import bench
from loopgauge.models.base import Model
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.model import Task
from loopgauge.tasks.rounds import in_round
from loopgauge.user.base import User


def simulated_user(task: Task, played: Trajectory, model: Model | None = None) -> User:
    """A user who remembers what `played` has already been told."""
    # These import numpy, which an episode without a question never needs.
    from loopgauge.user.by_model import ModelMatcher
    from loopgauge.user.matcher import matcher_for
    from loopgauge.user.simulated import SimulatedUser

    task = in_round(task, played.round) if task.is_project else task

    def oracle(call: str) -> tuple[str | None, list[str]]:
        with bench(task, played.seed, played.sandbox) as reference:
            return reference.example(call, played.intent)

    matcher = ModelMatcher(task, model) if model else matcher_for(task)
    known = task.constraints if played.reveal else played.uncovered()
    complained = {name for _, name in played.complaints()}
    spoken = (turn for turn in reversed(played.turns) if turn.hand_over or turn.answer)
    last = next((turn.hand_over for turn in spoken), None)
    told, complaint = known.keys() | complained, last.complaint if last else None
    return SimulatedUser(task, played.intent, matcher, oracle, told, complaint)
