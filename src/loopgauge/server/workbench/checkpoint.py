"""What is stored beside a steered episode, so that it can be taken up again at any moment."""

from pydantic import AliasChoices, Field

from loopgauge.agents.reflect import YES_OR_NO, Memory
from loopgauge.protocol.actions import Action, OfferOptions
from loopgauge.protocol.base import Record
from loopgauge.protocol.replies import ModelReply
from loopgauge.protocol.trajectory import Language
from loopgauge.replies.parsing import parse
from loopgauge.runs.config import Key
from loopgauge.runs.store import Store
from loopgauge.support.phrases import phrase, say
from loopgauge.tasks.own import TASK_ID

KEY = Key(TASK_ID, 0, 0)


class AgentState(Record):
    """How much of the episode the agent has taken in, and the memory of `reflect`."""

    memory: Memory = Memory()
    turns: int = 0
    guidance: int = 0


class Held(Record):
    """A rewrite that was taken back out of the files, and that approval would put in again."""

    before: int  # the turn whose files stand meanwhile
    turn: int  # the turn whose files have it
    parts: tuple[str, ...]

    @property
    def what(self) -> str:
        return ", ".join(f"`{part}`" for part in self.parts[:6]) + ", ..." * (len(self.parts) > 6)


class Checkpoint(Record):
    agent: AgentState = Field(AgentState(), validation_alias=AliasChoices("agent", "mind"))
    # An action that is decided but not yet played, with the state that goes with it.
    pending: tuple[ModelReply, AgentState] | None = None
    held: Held | None = None
    problem: str | None = None  # why the agent had to pause

    @classmethod
    def stored_in(cls, store: Store) -> "Checkpoint":
        stored = store.checkpoint(KEY)
        return cls.model_validate_json(stored) if stored else cls()

    def question(self, language: Language = "en") -> Action | None:
        if self.held:
            text = phrase("I would like to rewrite {what}. Shall I go ahead?", what=self.held.what)
            options = tuple(say(option, language) for option in YES_OR_NO)
            return OfferOptions(question=say(text, language), options=options)
        action = parse(self.pending[0]).action if self.pending else None
        return action if action and action.tool == "user" else None

    @property
    def rewrite(self) -> str | None:
        """In a notebook, the code that the question asks leave for, if it does."""
        offer = self.pending[1].memory.offer if self.pending else None
        action = parse(offer.rewrite).action if offer and offer.rewrite else None
        return getattr(action, "code", None)
