"""One episode in play: its turns, its user and its turn limit. Every way in drives this."""

import dataclasses
import weakref

from loopgauge.env.assessment import assess, explain
from loopgauge.env.opening import Reach, opening, request
from loopgauge.env.owner import receive
from loopgauge.env.users import simulated_user
from loopgauge.grading.episode import Grader
from loopgauge.models.base import Model
from loopgauge.models.metering import Metered
from loopgauge.protocol import actions
from loopgauge.protocol.actions import Action, Observation, OwnTools
from loopgauge.protocol.errors import Cause, cause_of
from loopgauge.protocol.replies import EarlierTry, ModelReply, Usage, spent
from loopgauge.protocol.results import Grade, Result
from loopgauge.protocol.trajectory import Ending, Guidance, Language, Trajectory, Turn
from loopgauge.replies.parsing import Parsed, as_sent, parse
from loopgauge.support.phrases import joined, phrase, say
from loopgauge.tasks.model import Task
from loopgauge.user.base import User
from loopgauge.workspaces.base import Effect, Workspace
from loopgauge.workspaces.kinds import open_workspace

_RESTORED = {
    "back": phrase("The user put the files back as they were at turn {turn}."),
    "held": phrase(
        "That rewrite needs the user's approval. Until then, the files are as at turn {turn}."
    ),
    "approved": phrase("The user approved the rewrite. The files are as they were at turn {turn}."),
}


@dataclasses.dataclass(frozen=True)
class Conditions:
    """How an episode is played and judged, whatever its task."""

    reveal: bool = False
    lang: Language = "en"
    sandbox: str | None = None
    user_model: Model | None = None
    judge_model: Model | None = None
    steered: bool = False  # a person is the user, and may step in
    # For an agent that runs inside the shell: how it reaches the user, and its own files.
    reach: Reach | None = None
    shown: tuple[str, ...] = ()
    test_strength: bool = False


class Episode:
    """Use it from one thread at a time."""

    def __init__(
        self,
        task: Task,
        seed: int,
        attempt: int,
        conditions: Conditions,
        earlier_tries: tuple[EarlierTry, ...] = (),
    ) -> None:
        self._task, self._conditions = task, conditions
        self._trajectory = Trajectory(
            task_id=task.task_id,
            task_hash=task.content_hash,
            seed=seed,
            attempt=attempt,
            intent=task.intent(seed),
            language=conditions.lang,
            reveal=conditions.reveal,
            steered=conditions.steered,
            confined=conditions.reach is not None,
            earlier_tries=earlier_tries,
        )
        self._grader = Grader(task)
        self._workspace: Workspace | None = None
        self._user: User | None = None
        self._user_model = Metered(conditions.user_model) if conditions.user_model else None

    @property
    def trajectory(self) -> Trajectory:
        return self._trajectory

    @property
    def workspace(self) -> Workspace | None:
        """None once the episode has ended."""
        return self._workspace

    def begin(self) -> Observation:
        """Raises if no sandbox can start."""
        workspace = self._open()
        self._update(sandbox=workspace.tier)
        self._update(**workspace.begin(self._trajectory))
        if reach := self._conditions.reach:
            first = request(self._task, self._trajectory, reach)
        else:
            first = opening(self._task, self._trajectory)
        self._update(opening=first.text, statement=first.task)
        return first

    def resume(self, played: Trajectory) -> Observation:
        """Take up an episode where it was, even if it had ended. Gives its first observation."""
        self._open().restore(played)
        self._trajectory = played.model_copy(update=dict.fromkeys(("ending", "error", "cause")))
        return opening(self._task, played)

    def step(
        self, sent: object, *, user: User | None = None, by_person: bool = False
    ) -> Observation:
        """Play one turn. `user` answers in place of the simulated one."""
        played, workspace = self._trajectory, self._workspace
        if played.ending or not workspace:
            return self._over(phrase("The episode has ended."))
        parsed = parse(sent, self._task.actions)
        whole_program = by_person and isinstance(parsed.action, actions.RunCode)
        try:
            if whole_program:
                workspace.restore(played.model_copy(update={"starter": None, "turns": ()}))
            if parsed.action:
                effect = self._perform(workspace, parsed.action, user)
            else:
                effect = Effect(
                    phrase("Invalid action. {problem}", problem=parsed.problem), ok=False
                )
            effect = workspace.snapshot(effect, played)
            if effect.ending == "submitted" and self._task.is_project:
                effect = self._handed_over(effect)
            turn = self._turn(sent, parsed, effect, by_person)
            self._update(turns=(*played.turns, turn))
            if whole_program and not effect.ok:  # it may have been rolled back
                workspace.restore(self._trajectory)
        except Exception as error:
            self.end("error", error=explain(error), cause=cause_of(error))
            # The cause may quote a check, so it goes to the result and not to the agent.
            return self._over(phrase("The episode ended in an error that is not yours."))
        if turn.observation.done:
            self.end(effect.ending or "turn_limit")
        return turn.observation

    def witness(self, action: OwnTools | None, reply: ModelReply | None, effect: Effect) -> bool:
        """Make a turn of what a confined agent did by itself. If it called no tool, changed no file
        and ran no code, there is none, and this says so.
        """
        played, workspace = self._trajectory, self._workspace
        assert workspace
        effect = workspace.snapshot(effect, played)
        runs = effect.record.get("runs", ())
        ran_code = any(run.loaded or run.counts for run in runs)  # its own crash is reported too
        if action and not (action.calls or ran_code or effect.record.get("changes")):
            return False
        if any(run.crashes or (run.counts or {}).get("failed") for run in runs):
            effect = dataclasses.replace(effect, ok=False)
        turn = self._turn(reply or action, Parsed(None), effect, by_person=False)
        self._update(turns=(*played.turns, turn.model_copy(update={"action": action, "raw": None})))
        if turn.observation.done:
            self.end("turn_limit")
        return True

    def restore(self, action: actions.Restore) -> None:
        """A turn of the person's, after which the files are exactly those of an earlier one."""
        from loopgauge.workspaces.repository.trees import Trees
        from loopgauge.workspaces.repository.workspace import Repository

        played = self._trajectory
        assert isinstance(self._workspace, Repository)
        changes = self._workspace.become(Trees(self._task, played).at(action.turn))
        effect = Effect(
            phrase(_RESTORED[action.why], turn=action.turn), record={"changes": changes}
        )
        turn = self._turn(action, Parsed(None), effect, by_person=True)
        self._update(turns=(*played.turns, turn.model_copy(update={"action": action, "raw": None})))

    def charge(self, usage: Usage | None) -> None:
        """For the agent's requests that made no turn."""
        self._update(unplayed=spent([self._trajectory.unplayed, usage]))

    def guide(self, text: str) -> None:
        said = Guidance(after_turn=len(self._trajectory.turns), text=text)
        self._update(guidance=(*self._trajectory.guidance, said))

    @property
    def turns_left(self) -> int:
        """The limit bounds how long the agent works unwatched: it starts again at each steer."""
        played, steers = self._trajectory, [0]
        if played.steered:
            steers += [turn.number for turn in played.turns if turn.by_person]
            steers += [said.after_turn for said in played.guidance]
        return self._task.max_turns - len(played.turns) + max(steers)

    def end(
        self,
        ending: Ending = "stopped",
        *,
        error: str | None = None,
        remark: str | None = None,
        cause: Cause | None = None,
        unplayed: Usage | None = None,
    ) -> None:
        """Ends every process. `error` is ours or a provider's; `remark` says why the agent quit."""
        if not self._trajectory.ending:
            self._update(ending=ending, error=error, remark=remark, cause=cause)
            self.charge(unplayed)
        self._release()

    def assess(self) -> tuple[Grade | None, Result]:
        judge, strength = self._conditions.judge_model, self._conditions.test_strength
        return assess(self._task, self._trajectory, judge, None, self._grader, strength)

    def _over(self, why: str) -> Observation:
        text = say(why, self._trajectory.language)
        return Observation(text=text, ok=False, done=True, turns_left=0)

    def _open(self) -> Workspace:
        self._release()
        sandbox, shown = self._conditions.sandbox, self._conditions.shown
        workspace = open_workspace(self._task, sandbox, self._grader.functions, shown)
        self._workspace, self._closer = workspace, weakref.finalize(self, workspace.close)
        return workspace

    def _release(self) -> None:
        if self._workspace:
            self._workspace = None
            self._closer()

    def _perform(self, workspace: Workspace, action: Action, user: User | None) -> Effect:
        if isinstance(action, actions.GiveUp):
            return Effect(phrase("You gave up."), ending="gave_up")
        if action.tool == "user":
            return self._ask(action, user or self._simulated_user())
        effect = workspace.perform(action, self._trajectory)
        if isinstance(action, actions.Submit) and (effect.ok or effect.record):
            text = joined("\n", [effect.text] * (not effect.ok) + [phrase("Submitted.")])
            return dataclasses.replace(effect, text=text, ending="submitted")
        return effect

    def _handed_over(self, effect: Effect) -> Effect:
        played = self._trajectory
        passes = self._grader.checking(played, effect.record.get("changes", ()))
        hand_over, message = receive(self._task, played, passes, self.turns_left > 1)
        self._user = None  # it knows only what holds in its round, and what has been said
        effect = dataclasses.replace(effect, record=effect.record | {"hand_over": hand_over})
        if message is None:
            return effect
        text = joined("\n", [effect.text, phrase("The user says: {words}", words=message)])
        return dataclasses.replace(effect, text=text, ending=None, message=message)

    def _ask(self, action: Action, user: User) -> Effect:
        if isinstance(action, actions.OfferOptions):
            answer = user.choose(action.question, action.options)
        elif isinstance(action, actions.ReportConflict):
            answer = user.hear_conflict(action.description)
        else:
            assert isinstance(action, actions.AskClarification)
            answer = user.ask(action.question)
        if self._user_model:
            answer = answer.model_copy(update={"usage": self._user_model.take()})
        text = phrase("The user says: {words}", words=answer.text)
        return Effect(text, record={"answer": answer}, choice=answer.choice)

    def _simulated_user(self) -> User:
        self._user = self._user or simulated_user(self._task, self._trajectory, self._user_model)
        return self._user

    def _turn(self, sent: object, parsed: Parsed, effect: Effect, by_person: bool) -> Turn:
        left = self._task.max_turns if by_person else max(self.turns_left - 1, 0)
        text = effect.text
        if parsed.action and parsed.dropped_code:
            text += phrase(
                "\nYour code was not run: {action} takes none.", action=parsed.action.action
            )
            text += phrase(" Use run_code.") if "run_code" in self._task.actions else ""
        if not (left or effect.ending or self._trajectory.confined):
            text += phrase("\nThat was the last turn. Your code will be graded as it stands.")
        observation = Observation(
            text=say(text, self._trajectory.language),
            ok=effect.ok,
            done=bool(effect.ending or not left),
            turns_left=left,
            choice=effect.choice,
            message=effect.message,
            changed=tuple(change.path for change in effect.record.get("changes", ())[:100]),
        )
        reply = sent if isinstance(sent, ModelReply) else None
        keep_raw = isinstance(sent, str) or not (parsed.action or reply)
        return Turn(
            number=len(self._trajectory.turns) + 1,
            action=parsed.action,
            observation=observation,
            raw=as_sent(sent) if keep_raw else None,
            reply=reply,
            repairs=tuple(say(repair, self._trajectory.language) for repair in parsed.repairs),
            by_person=by_person,
            **effect.record,
        )

    def _update(self, **fields: object) -> None:
        self._trajectory = self._trajectory.model_copy(update=fields)
