"""One episode, driven by its caller."""

import os
import weakref
from types import TracebackType
from typing import Self

from loopgauge.env.assessment import assess, explain
from loopgauge.env.opening import opening
from loopgauge.env.tools import TOOLS, Effect, Scene, run_cell
from loopgauge.env.users import simulated_user
from loopgauge.grading.episode import Grader
from loopgauge.protocol.actions import Observation
from loopgauge.protocol.errors import InputError, LoopgaugeError
from loopgauge.protocol.parsing import MAX_TEXT, parse
from loopgauge.protocol.replies import ModelReply
from loopgauge.protocol.results import Result
from loopgauge.protocol.trajectory import Ending, Language, Trajectory, Turn
from loopgauge.sandbox.guest.wire import SandboxError
from loopgauge.sandbox.kernel import Kernel
from loopgauge.tasks import catalogue
from loopgauge.tasks.model import Task
from loopgauge.user.base import User


class Env:
    """One task under one seed. Use each `Env` from one thread at a time; any number may be open.

    `task` is a built-in id or a path. `reveal` writes the user's intent into the description.
    `sandbox` names a tier; by default the strongest that works is used.
    """

    def __init__(
        self,
        task: str | os.PathLike[str] | Task,
        seed: int = 0,
        *,
        reveal: bool = False,
        lang: Language = "en",
        sandbox: str | None = None,
    ) -> None:
        if lang not in ("en", "zh"):
            raise InputError(f"There is no language {lang!r}. Choose from: en, zh.")
        self._task = task if isinstance(task, Task) else catalogue.load(task)
        self._sandbox = sandbox
        self._blank = self._trajectory = Trajectory(
            task_id=self._task.task_id,
            task_hash=self._task.content_hash,
            seed=seed,
            intent=self._task.intent(seed),
            language=lang,
            reveal=reveal,
        )
        self._kernel: Kernel | None = None
        self._grader = Grader(self._task)
        self._user: User | None = None
        self._result: Result | None = None

    @property
    def trajectory(self) -> Trajectory:
        """The episode so far. It holds the user's intent, so keep it from the agent."""
        return self._trajectory

    def reset(self) -> Observation:
        """Start the episode, or start it again. Raises if no sandbox can start."""
        self.close()
        kernel = self._new_kernel()
        self._user = self._result = None
        self._grader = Grader(self._task)
        first = opening(self._task, self._blank)
        starter = run_cell(kernel, 0, self._task.starter) if self._task.starter else None
        self._trajectory = self._blank
        self._update(sandbox=kernel.tier, opening=first.text, starter=starter)
        return first

    def step(self, action: object) -> Observation:
        """Play one turn: a dict, an action or a model's raw text. Bad ones never raise."""
        if self._kernel is None:
            self.reset()
        assert self._kernel
        if self._trajectory.ending:
            return Observation(text="The episode has ended.", ok=False, done=True, turns_left=0)
        parsed = parse(action, self._task.actions)
        scene = Scene(self._task, self._trajectory, self._kernel, self._grader, self._the_user)
        try:
            if parsed.action:
                effect = TOOLS[parsed.action.action](scene, parsed.action)
            else:
                effect = Effect(f"Invalid action. {parsed.problem}", ok=False)
        except Exception as error:
            self._end("error", explain(error))
            # The cause may quote a check, so it goes to the result and not to the agent.
            text = "The episode ended in an error that is not yours."
            return Observation(text=text, ok=False, done=True, turns_left=0)
        left = self._turns_left()
        ending = effect.ending or (None if left else "turn_limit")
        text = effect.text
        if parsed.action and parsed.dropped_code:
            text += f"\nYour code was not run: {parsed.action.action} takes none. Use run_code."
        if ending == "turn_limit":
            text += "\nThat was the last turn. Your code will be graded as it stands."
        observation = Observation(
            text=text, ok=effect.ok, done=bool(ending), turns_left=left, choice=effect.choice
        )
        reply = action if isinstance(action, ModelReply) else None
        keep_raw = isinstance(action, str) or not (parsed.action or reply)
        turn = Turn(
            number=scene.turn,
            action=parsed.action,
            observation=observation,
            raw=str(action)[:MAX_TEXT] if keep_raw else None,
            reply=reply,
            repairs=parsed.repairs,
            **effect.record,
        )
        self._update(turns=(*self._trajectory.turns, turn))
        if ending:
            self._end(ending)
        return observation

    def result(self) -> Result:
        """End the episode if need be, and grade it."""
        if self._kernel is None:
            self.reset()
        self.close()
        if self._result is None:
            self._result = assess(self._task, self._trajectory, None, grader=self._grader)[1]
        return self._result

    def close(self) -> None:
        """End the episode and its processes. `result` still works afterwards."""
        if self._kernel and not self._trajectory.ending:
            self._end("stopped")

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, cls: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.close()

    def _new_kernel(self) -> Kernel:
        if self._kernel:
            self._kernel.close()
        try:
            self._kernel = Kernel(self._sandbox, files=self._task.library)
        except SandboxError as error:
            raise LoopgaugeError(str(error)) from None
        weakref.finalize(self, self._kernel.close)
        return self._kernel

    def _update(self, **fields: object) -> None:
        self._trajectory = self._trajectory.model_copy(update=fields)

    def _end(self, ending: Ending, error: str | None = None) -> None:
        self._update(ending=ending, error=error)
        if self._kernel:
            self._kernel.close()

    def _the_user(self) -> User:
        self._user = self._user or self._make_user()
        return self._user

    def _make_user(self) -> User:
        return simulated_user(self._task, self._trajectory)

    def _turns_left(self) -> int:
        """Once the turn that is being played is over."""
        return self._task.interaction_protocol.max_turns - len(self._trajectory.turns) - 1
