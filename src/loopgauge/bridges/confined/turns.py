"""Makes turns of what passes through the gateway.

A turn is one reply with its tool calls. Their results are in a later request, and the agent is
waiting while it makes that request, so that is when the turn's snapshot is taken.
"""

from collections.abc import Callable, Sequence
from typing import Any

from loopgauge.agents.base import NoMoreActions
from loopgauge.bridges.confined.calls import action_of, take_results
from loopgauge.bridges.programs.base import Program
from loopgauge.env.episode import Episode
from loopgauge.protocol.actions import OwnTools
from loopgauge.protocol.replies import FREE, Heard, ModelReply, spent, total
from loopgauge.support.phrases import phrase
from loopgauge.user.closing import LONGEST_QUESTION, MOST_EXCHANGES, Closing, read_closing
from loopgauge.workspaces.base import Effect

_REQUESTS_A_TURN = 5  # on average, with those on the side and those that fail
_LONGEST_OBSERVATION = 20_000
_AWAY = "The user cannot be reached."
_UNREAD = phrase("Invalid action. The tool call's arguments could not be read.")


class Over(Exception):
    """The episode has ended, and the program is ended with it."""


class Question(Exception):
    """In a steered episode, the program is ended until the person has answered."""

    def __init__(self, reply: ModelReply) -> None:
        self.reply = reply


class Turns:
    def __init__(
        self, episode: Episode, program: Program, may_ask: bool, save: Callable[[], None]
    ) -> None:
        self._episode, self._program, self._save = episode, program, save
        self._exchanges = self._most_exchanges = MOST_EXCHANGES if may_ask else 0
        self._requests = 50 + _REQUESTS_A_TURN * episode.turns_left
        self._pending: list[ModelReply] = []  # their tools are running
        self._asides: list[ModelReply] = []
        self._last: ModelReply | None = None  # it called no tool, and nothing has followed it
        self._is_own = program.is_users_own
        self._has_tools = not self._is_own
        self.answered = False

    def is_main(self, offers_tools: bool) -> bool:
        return offers_tools or not self._has_tools

    def requested(self, heard: list[Heard], offers_tools: bool) -> list[Heard]:
        self._has_tools |= offers_tools
        rest, answered = list(heard), False
        for reply in list(self._pending):
            if any(results := take_results(reply, rest)):
                self._settle(reply, results)
                answered = True
        if self.is_main(offers_tools) and not answered:  # a helper begins, or it starts afresh
            self.settle_all()
        if self.is_main(offers_tools) and (self._last or not answered):
            self._look()
        self._requests -= 1
        if self._requests < 0:
            raise NoMoreActions("The agent made too many requests that came to no turn.")
        return rest

    def replied(self, reply: ModelReply) -> None:
        main = self.is_main(reply.mode == "tools")
        self.answered |= main or self._is_own
        if reply.tool_calls or reply.unparsed:
            self._pending.append(reply)
        elif main:
            self._asides += filter(None, [self._last])
            self._last = reply
        else:
            self._asides.append(reply)

    def wasted(self, reply: ModelReply) -> None:
        self._episode.charge(reply.usage if reply.usage.input_tokens else None)

    def asked(self, question: str) -> str:
        """By the command. A reply that did nothing else is itself the turn that asks."""
        if not (self._exchanges and question.strip()):
            return _AWAY
        alone = len(self._pending) == 1 and len(self._pending[0].tool_calls) == 1
        closing = read_closing(question)._replace(question=question[:LONGEST_QUESTION])
        return self._ask(self._pending.pop() if alone else None, closing)

    def asks(self, printed: str) -> bool:
        return self._is_own and bool(read_closing(printed).question)

    def close(self, printed: str) -> str:
        """The program has ended its turn. Gives the user's next message, if there is one."""
        reply, self._last = self._last, None
        if not (reply or self._program.resumes) and self._pending:
            reply = self._pending.pop()  # it leaves by a command
        try:
            self.settle_all()
        except Exception:
            self._asides += filter(None, [reply])
            raise
        texts = [reply.text if reply else "", printed if self._is_own else ""]
        closings = [read_closing(text) for text in texts]
        asking = next((closing for closing in closings if closing.question), None)
        can_go_on = self._program.resumes or self._episode.trajectory.steered
        if asking and self._exchanges and can_go_on:
            return self._ask(reply, asking)
        assumptions = [*dict.fromkeys(s for closing in closings for s in closing.assumptions)]
        self._step(reply, {"action": "submit", "assumptions": assumptions}, printed * self._is_own)
        self._exchanges = self._most_exchanges
        return self._episode.trajectory.turns[-1].observation.message or ""

    def settle_all(self) -> None:
        for reply in list(self._pending):
            self._settle(reply, [None] * len(reply.tool_calls))

    def stop(self) -> None:
        """The program will not go on. What it did last is graded too."""
        self.settle_all()
        self._look()

    def charge_rest(self) -> None:
        rest = filter(None, [*self._pending, *self._asides, self._last])
        self._episode.charge(spent(reply.usage for reply in rest))

    def _settle(self, reply: ModelReply, results: Sequence[Heard | None]) -> None:
        self._pending.remove(reply)
        action = action_of(reply, results, self._program)
        text = "\n".join(result.text for result in results if result)[-_LONGEST_OBSERVATION:]
        ok = action is not None and not any(call.failed for call in action.calls)
        self._witness(action, reply, Effect(text if action else _UNREAD + f" {text}".rstrip(), ok))

    def _look(self) -> None:
        """A reply with no tool call is a turn if the program has acted on it."""
        reply, self._last = self._last, None
        action = OwnTools(thought=(reply.text.strip() or None) if reply else None)
        if self._pending or not self._witness(action, reply, Effect("")):
            self._asides += filter(None, [reply])

    def _witness(self, action: OwnTools | None, reply: ModelReply | None, effect: Effect) -> bool:
        if made := self._episode.witness(action, self._with_asides(reply), effect):
            self._turn_made(reply)
        return made

    def _ask(self, reply: ModelReply | None, closing: Closing) -> str:
        self._exchanges -= 1
        fields = {"question": closing.question, "assumptions": list(closing.assumptions)}
        self._step(reply, {"action": "ask_clarification", **fields})
        answer = self._episode.trajectory.turns[-1].answer
        return answer.text if answer else _AWAY

    def _step(self, reply: ModelReply | None, action: dict[str, Any], printed: str = "") -> None:
        said = (reply.text if reply else "").strip() or printed.strip()
        action |= {"thought": said} if said else {}
        whole = self._with_asides(reply)
        if "question" in action and self._episode.trajectory.steered:
            self._asides = [] if reply else self._asides
            raise Question((whole or ModelReply(usage=FREE)).model_copy(update={"action": action}))
        self._episode.step(whole.model_copy(update={"action": action}) if whole else action)
        self._turn_made(reply)

    def _with_asides(self, reply: ModelReply | None) -> ModelReply | None:
        if not (reply and self._asides):
            return reply
        usage = total(each.usage for each in (*self._asides, reply))
        return reply.model_copy(update={"asides": tuple(self._asides), "usage": usage})

    def _turn_made(self, reply: ModelReply | None) -> None:
        if reply:
            self._asides = []
        self._save()
        if self._episode.trajectory.ending:
            raise Over
