"""Plays one episode of a run, and stores it as it goes."""

from collections.abc import Callable
from dataclasses import dataclass

from loopgauge.agents.base import NoMoreActions
from loopgauge.env.assessment import NOT_THE_AGENTS, assess
from loopgauge.env.env import Env
from loopgauge.models.base import Model, ModelError
from loopgauge.protocol.results import Result
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.runs.casting import Cast
from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.store import Store
from loopgauge.tasks.model import Task


@dataclass(frozen=True)
class Stage:
    """What all the episodes of a run share."""

    config: RunConfig
    cast: Cast
    sandbox: str | None = None
    user_model: Model | None = None
    judge_model: Model | None = None


def run_episode(
    stage: Stage, store: Store, task: Task, key: Key, halt: Callable[[str], None]
) -> Result:
    """An episode that was played to its end is never played again, only graded."""
    trajectory = store.trajectory(key)
    if trajectory and trajectory.ending and trajectory.error is None:
        stored = store.grade(key)
    else:
        stored, trajectory = None, _play(stage, store, task, key, halt)
    grade, result = assess(task, trajectory, stage.judge_model, stored)
    store.finish(key, grade, result)
    return result


def _play(
    stage: Stage, store: Store, task: Task, key: Key, halt: Callable[[str], None]
) -> Trajectory:
    config = stage.config
    env = Env(
        task,
        key.seed,
        reveal=config.reveal,
        lang=config.lang,
        sandbox=stage.sandbox,
        user_model=stage.user_model,
    )

    def save(**fields: object) -> Trajectory:
        trajectory = env.trajectory.model_copy(update={"attempt": key.attempt, **fields})
        store.save(key, trajectory)
        return trajectory

    with env:
        try:
            observation = env.reset()
            trajectory = save()
            agent = stage.cast.make(task, trajectory)
            while not observation.done:
                observation = env.step(agent.act(observation))
                trajectory = save()
        except NoMoreActions:
            return save(ending="stopped")
        except NOT_THE_AGENTS as error:
            if isinstance(error, ModelError) and error.fatal:
                halt(str(error))
            return save(ending="error", error=str(error))
    return trajectory
