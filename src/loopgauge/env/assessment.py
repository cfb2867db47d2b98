"""From a finished trajectory to its grade and result."""

import dataclasses
import os
import traceback

from loopgauge.grading.episode import Grader, facts_of
from loopgauge.grading.judge import judge, needs_judge, rule_on
from loopgauge.metrics.diagnosis import undecided
from loopgauge.metrics.episode import Episode
from loopgauge.metrics.scoring import score
from loopgauge.models.base import Model
from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import LoopgaugeError, cause_of
from loopgauge.protocol.facts import Facts
from loopgauge.protocol.results import Grade, Result
from loopgauge.protocol.trajectory import Language, Trajectory
from loopgauge.support.phrases import say
from loopgauge.tasks.model import Task


def explain(error: Exception, language: Language = "en") -> str:
    """A failure of ours, a task's or a provider's. It ends one episode, never its siblings."""
    if isinstance(error, LoopgaugeError):
        return printable(say(str(error), language))
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{os.path.basename(frame.filename)}, line {frame.lineno}"
    return printable(f"Loopgauge itself failed: {type(error).__name__}: {error} ({place}).")


def assess(
    task: Task,
    trajectory: Trajectory,
    judge_model: Model | None,
    stored: Grade | None = None,
    grader: Grader | None = None,
    test_strength: bool = False,
) -> tuple[Grade | None, Result]:
    """What `stored` or `grader` holds is reused. If grading fails, the outcome is `error`."""
    found = stored
    if trajectory.error is None:
        try:
            found = found or (grader or Grader(task)).grade(trajectory)
            facts = facts_of(task, trajectory, found)
            if test_strength and found.strength is None:
                from loopgauge.grading.strength import measure  # this imports the shell

                found = found.model_copy(update={"strength": measure(task, trajectory, facts)})
            if judge_model and found.judgement is None and needs_judge(task):
                opinion = judge(task, trajectory, facts.final_source, judge_model)
                found = found.model_copy(update={"judgement": opinion})
            if judge_model:
                for part in Episode(task, trajectory, facts).parts:
                    for turn, case in undecided(part):
                        ruling = rule_on(turn, case, judge_model)
                        ruling = ruling.model_copy(update={"round": part.task.round})
                        found = found.model_copy(update={"rulings": (*found.rulings, ruling)})
            return found, score(task, trajectory, dataclasses.replace(facts, grade=found))
        except Exception as error:
            failure = {"error": explain(error), "cause": cause_of(error)}
            trajectory = trajectory.model_copy(update=failure)
    return found, score(task, trajectory, Facts())
