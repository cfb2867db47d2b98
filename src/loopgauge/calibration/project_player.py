"""A scripted player in a project: the same habit, round after round."""

from collections.abc import Callable, Iterator

from loopgauge.calibration.players import Known, harvester
from loopgauge.calibration.repository_secrets import RepositorySecrets
from loopgauge.calibration.secrets import Step
from loopgauge.protocol.actions import Observation
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.model import Task
from loopgauge.tasks.rounds import in_round


class ProjectPlayer:
    """Only the harvester heeds a complaint. Any other hands the same files over again."""

    def __init__(
        self, player: Callable[[Known], Iterator[Step]], project: Task, episode: Trajectory
    ) -> None:
        self._player, self._project, self._language = player, project, episode.language
        self._known = RepositorySecrets(in_round(project, 1), episode)
        self._steps = player(self._known)

    def act(self, observation: Observation) -> Step:
        if observation.message:
            self._hear(observation.message)
        return next(self._steps, {"action": "submit"})

    def _hear(self, message: str) -> None:
        known = self._known
        for number in range(known.task.round + 1, self._project.last_round + 1):
            task = in_round(self._project, number)
            if message.startswith(task.description.say(self._language)):
                known.turn_to(task)
                self._steps = self._player(known)
                return
        for name, demand in known.task.demands.items() if self._player is harvester else ():
            if demand.complaint and message.endswith(demand.complaint.say(self._language)):
                known.harvested.add(name)
                self._steps = harvester(known)
