"""An episode whose user is a person, who may also step in."""

from loopgauge.env.hosted import HostedEnv
from loopgauge.protocol.actions import Action, Observation, RunCode
from loopgauge.protocol.trajectory import Guidance
from loopgauge.user.person import Person


class SteeredEnv(HostedEnv):
    """The turn limit bounds how long the agent works unwatched: it starts again at each steer."""

    _persons_turn = False

    def reset(self) -> Observation:
        first = super().reset()
        self._update(steered=True)
        return first

    def answer(self, question: object, reply: Person) -> None:
        """Play the agent's question, with the reply that the person has given to it."""
        self._user = reply
        self.step(question)

    def guide(self, text: str) -> None:
        said = Guidance(after_turn=len(self._trajectory.turns), text=text)
        self._update(guidance=(*self._trajectory.guidance, said))

    def step_in(self, action: Action) -> None:
        """Play a turn of the person's own. Code of theirs is the whole program from then on."""
        if isinstance(action, RunCode):
            self._new_kernel()
        earlier, self._persons_turn = self._trajectory.turns, True
        self.step(action)
        self._persons_turn = False
        played = self._trajectory.turns[len(earlier) :]
        marked = (turn.model_copy(update={"by_person": True}) for turn in played)
        self._update(turns=(*earlier, *marked))
        if any(turn.cell and turn.cell.result.stop for turn in played):
            self.resume(self._trajectory)

    @property
    def allowance(self) -> int:
        """The turns that the agent may still take."""
        played = self._trajectory
        steers = [turn.number for turn in played.turns if turn.by_person]
        steers += [said.after_turn for said in played.guidance]
        return self._task.interaction_protocol.max_turns - len(played.turns) + max([0, *steers])

    def _turns_left(self) -> int:
        limit = self._task.interaction_protocol.max_turns
        return limit if self._persons_turn else max(self.allowance - 1, 0)
