"""Plays and grades one episode. It knows nothing of the store, so it can run on any machine."""

from collections.abc import Iterator
from typing import NamedTuple

from loopgauge.agents.base import NoMoreActions
from loopgauge.env.assessment import assess, explain
from loopgauge.protocol.results import Grade, Result
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.runs.config import Key
from loopgauge.runs.stage import Stage
from loopgauge.tasks.model import Task


class Job(NamedTuple):
    """An episode that was played to its end is never played again, only graded."""

    task: Task
    key: Key
    played: Trajectory | None = None
    grade: Grade | None = None


class Finished(NamedTuple):
    grade: Grade | None
    result: Result


class Halt(NamedTuple):
    """Every other episode would fail as this one did."""

    reason: str


Event = Trajectory | Halt | Finished


def events(stage: Stage, job: Job) -> Iterator[Event]:
    """The trajectory at the start and after each turn, then the grade and the result."""
    if job.played:
        yield Finished(*assess(job.task, job.played, stage.judge_model, job.grade))
    else:
        yield from _play(stage, job.task, job.key)


def _play(stage: Stage, task: Task, key: Key) -> Iterator[Event]:
    agent = observation = None
    with stage.env(task, key) as env:
        try:
            observation = env.reset()
            yield env.trajectory
            agent = stage.cast(task, env.trajectory)
            while not observation.done:
                observation = env.step(agent.act(observation))
                yield env.trajectory
        except NoMoreActions as stop:
            env.stop(str(stop) or None)
            yield env.trajectory
        except Exception as error:
            if getattr(error, "fatal", False):
                yield Halt(str(error))
            env.fail(explain(error))
            yield env.trajectory
        finally:
            if close := getattr(agent, "close", None):
                close(observation if observation and observation.done else None)
    yield Finished(*env.assess())
