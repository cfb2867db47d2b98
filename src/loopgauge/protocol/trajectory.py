"""The record of one episode as it was played."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from loopgauge.protocol.actions import Observation, Recorded
from loopgauge.protocol.base import Record, Text
from loopgauge.protocol.errors import Cause
from loopgauge.protocol.execution import Cell, LintFinding, ProgramRun, Stop, TestResult
from loopgauge.protocol.replies import EarlierTry, ModelReply, Rare, Usage, spent
from loopgauge.protocol.trees import Change

Language = Literal["en", "zh"]
Ending = Literal["submitted", "gave_up", "turn_limit", "stopped", "error"]
_Recorded = Annotated[Recorded, Field(discriminator="action")]


class Asked(Record):
    """One topic, or one example call, that a question held."""

    text: Text
    # "example" for a call; "other" if it was specific but matched no topic; None if it was not.
    topic: str | None = None
    constraints: tuple[str, ...] = ()  # those that the answer gave away
    score: float | None = None
    # Of an assumption: confirmed, denied, or quoted back without either.
    verdict: Rare[Literal["yes", "no", "open"] | None] = None
    unanswered: Rare[bool] = False  # the user had nothing to tell, and quoted it back
    in_passing: Rare[bool] = (
        False  # it repeats or recalls, or is small talk: no question of its own
    )


class Answer(Record):
    """The user's reply, and what in the question earned it."""

    text: Text
    asked: tuple[Asked, ...] = ()
    choice: int | None = None  # the option picked, from 0; one past the last for none of them
    matcher: str
    usage: Rare[Usage | None] = None  # of the user model


class HandOver(Record):
    """What the owner of a project made of a `submit`."""

    round: int  # that was handed over
    opens: int  # the round that is then in play: after a complaint, the same
    complaint: str | None = None  # the check that the owner complained of


class Turn(Record):
    number: int  # from 1
    action: _Recorded | None = None  # None: invalid
    observation: Observation
    raw: Text | None = None  # what was sent, if it was text or could not be read
    reply: ModelReply | None = None
    repairs: tuple[Text, ...] = ()
    cell: Cell | None = None
    changes: tuple[Change, ...] = ()
    runs: tuple[ProgramRun, ...] = ()
    exit_status: Rare[int] = 0  # of a command that ended by itself, as bash would give it
    stop: Rare[Stop | None] = None  # of a command that broke a limit
    tests: tuple[TestResult, ...] | None = None
    lint: tuple[LintFinding, ...] | None = None
    answer: Answer | None = None
    hand_over: Rare[HandOver | None] = None
    by_person: bool = False  # the person who steers took this turn, not the agent


class Guidance(Record):
    """What a person told the agent without being asked."""

    after_turn: int
    text: Text


class Trajectory(Record):
    task_id: str
    task_hash: str
    seed: int
    attempt: int = 0
    intent: dict[str, str]  # constraint: reading
    language: Language = "en"
    reveal: bool = False
    sandbox: str = ""
    confined: Rare[bool] = False  # the agent ran inside the shell, with its own tools
    opening: Text = ""
    statement: Text = ""  # the opening without the explanation of actions
    starter: Cell | None = None
    laid: tuple[Change, ...] = ()  # the files that were written for this episode, at its start
    turns: tuple[Turn, ...] = ()
    ending: Ending | None = None
    error: Text | None = None  # our own or a provider's failure
    remark: Text | None = None  # why the agent stopped early, if it did
    cause: Rare[Cause | None] = None  # of the error, or of the remark
    unplayed: Rare[Usage | None] = None  # of the agent's last requests, which made no turn
    earlier_tries: Rare[tuple[EarlierTry, ...]] = ()
    steered: bool = False  # a person was the user, so it counts in no benchmark figure
    guidance: tuple[Guidance, ...] = ()
    blank: int = Field(0, exclude=True)  # in one round of a project: the turns of earlier ones

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "statement" in data or "opening" not in data:
            return data
        return {**data, "statement": data["opening"].rpartition("\n\nYou have ")[0]}

    @property
    def usage(self) -> Usage | None:
        """Of the agent's model."""
        return spent([*(turn.reply.usage for turn in self.turns if turn.reply), self.unplayed])

    @property
    def user_usage(self) -> Usage | None:
        return spent(turn.answer.usage for turn in self.turns if turn.answer)

    @property
    def round(self) -> int:
        """The latest that was reached."""
        return next((t.hand_over.opens for t in reversed(self.turns) if t.hand_over), 1)

    @property
    def skipped(self) -> set[int]:
        """The rounds whose message was never sent, as their bug had been mended."""
        found: set[int] = set()
        for turn in self.turns:
            if handed := turn.hand_over:
                found.update(range(handed.round + 1, handed.opens + (not turn.observation.message)))
        return found

    def complaints(self) -> list[tuple[int, str]]:
        """The turn and the check of each."""
        handed = ((turn.number, turn.hand_over) for turn in self.turns)
        return [(number, each.complaint) for number, each in handed if each and each.complaint]

    def uncovered(self) -> dict[str, int]:
        """Each constraint that the user gave away, with the first turn at which that happened."""
        found: dict[str, int] = {}
        for turn in self.turns:
            for asked in turn.answer.asked if turn.answer else ():
                found = dict.fromkeys(asked.constraints, turn.number) | found
        return found
