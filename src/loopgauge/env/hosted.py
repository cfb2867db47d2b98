"""An episode that belongs to a run."""

from loopgauge.env.assessment import assess
from loopgauge.env.env import Env
from loopgauge.env.opening import opening
from loopgauge.env.tools import run_cell
from loopgauge.env.users import simulated_user
from loopgauge.models.base import Model
from loopgauge.protocol.actions import Observation
from loopgauge.protocol.results import Grade, Result
from loopgauge.protocol.trajectory import Language, Trajectory
from loopgauge.tasks.model import Task
from loopgauge.user.base import User


class HostedEnv(Env):
    """What Loopgauge's own drivers need beyond the public `Env`."""

    def __init__(
        self,
        task: Task,
        seed: int = 0,
        attempt: int = 0,
        *,
        reveal: bool = False,
        lang: Language = "en",
        sandbox: str | None = None,
        user_model: Model | None = None,
        judge_model: Model | None = None,
    ) -> None:
        super().__init__(task, seed, reveal=reveal, lang=lang, sandbox=sandbox)
        self._user_model, self._judge_model = user_model, judge_model
        self._blank = self._trajectory = self._blank.model_copy(update={"attempt": attempt})

    def resume(self, played: Trajectory) -> Observation:
        """Take up an episode where it was, by replaying its cells. Gives its first observation."""
        kernel = self._new_kernel()
        for cell in played.cells():
            run_cell(kernel, cell.turn, cell.code)
        self._trajectory = played.model_copy(update={"ending": None, "error": None})
        return opening(self._task, played)

    def stop(self, remark: str | None) -> None:
        """The agent has stopped acting."""
        self._update(remark=remark)
        self._end("stopped")

    def fail(self, reason: str) -> None:
        """End in an error that is not the agent's."""
        self._end("error", reason)

    def assess(self) -> tuple[Grade | None, Result]:
        return assess(self._task, self._trajectory, self._judge_model, grader=self._grader)

    def _make_user(self) -> User:
        return simulated_user(self._task, self._trajectory, self._user_model)
