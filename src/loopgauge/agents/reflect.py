"""The reference for a good loop: plan, act, reflect on each failure, and know when to turn back.

Each prompt is written from the notes and not from the chat so far, so that what the user said
and what has failed stay in view however long the episode is.
"""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AliasChoices, Field

from loopgauge.agents.base import prompt
from loopgauge.agents.conversation import Conversation
from loopgauge.agents.notes import Draft, FailedTry, Notes, Steering
from loopgauge.models.base import Message, Model, ModelError
from loopgauge.protocol.actions import CATEGORIES, Action, Observation, Submit
from loopgauge.protocol.base import Record, printable
from loopgauge.protocol.replies import FREE, ModelReply, spent, total
from loopgauge.protocol.trajectory import Language
from loopgauge.replies.extraction import find_object, without_thinking
from loopgauge.replies.parsing import parse, read_diagnosis
from loopgauge.support.phrases import phrase, say

_APPROVAL = phrase("I would like to rewrite the solution from scratch. Shall I go ahead?")
YES_OR_NO = (phrase("Yes, go ahead."), phrase("No, please do not."))
_STUCK = phrase("I am stuck. How shall I go on?")
_SIMPLEST = phrase("Use the simplest method that could work.")
_TURNS_TO_ASK = 4  # the question, the code, a test and the submission


class Offer(Record):
    """Options that await the user's choice: ways out of a dead end, or leave for a rewrite."""

    options: tuple[str, ...]
    rewrite: ModelReply | None = None


class Memory(Record):
    """All that the agent carries from turn to turn, so that it can be stored and taken up again."""

    notes: Notes | None = Field(None, validation_alias=AliasChoices("notes", "notebook"))
    last: Annotated[Action, Field(discriminator="action")] | None = None
    offer: Offer | None = None


class Reflect:
    def __init__(
        self,
        model: Model,
        memory: Memory | None = None,
        current: str | None = None,
        language: Language = "en",
    ) -> None:
        """`current` is the code as it stands, if a person is watching who may have changed it.

        `language` is that of the questions that it puts in words of its own.
        """
        self._model, self._current, self._language = model, current, language
        known = memory.model_copy(deep=True) if memory else Memory()
        self._notes, self._last, self._offered = known.notes, known.last, known.offer
        self._asides: list[ModelReply] = []  # this turn's replies that were not its action
        self._annotations: dict[str, Any] = {}

    @property
    def memory(self) -> Memory:
        return Memory(notes=self._notes, last=self._last, offer=self._offered)

    def act(self, observation: Observation, steering: Steering | None = None) -> ModelReply:
        try:
            return self._act(observation, steering)
        except ModelError as error:  # the requests before the one that failed were paid for
            error.usage = spent([*(aside.usage for aside in self._asides), error.usage])
            raise

    def _act(self, observation: Observation, steering: Steering | None) -> ModelReply:
        if self._notes is None:
            self._notes = self._begin(observation)
            reply = None
        else:
            self._notes.current = self._current
            reply = self._take_in(self._notes, observation, reflect=not steering)
        if steering:
            self._notes.take_in(steering)
            self._notes.turns_left = observation.turns_left
        reply = reply or self._decide(self._notes)
        self._last = parse(reply, self._notes.actions).action
        if isinstance(self._last, Submit) and self._current:
            self._annotations["thought"] = self._think("reflect_account", self._notes)
        return self._send(reply)

    def _begin(self, first: Observation) -> Notes:
        notes = Notes(first.task or first.text, first.actions, first.turns_left)
        notes.current = self._current
        if first.starter:
            notes.versions.append(Draft(0, first.starter))
        notes.plan = self._annotations["plan"] = self._think("reflect_plan", notes)
        return notes

    def _take_in(
        self, notes: Notes, observation: Observation, *, reflect: bool
    ) -> ModelReply | None:
        """Returns an action if the last turn has already settled the next."""
        failure = notes.record(self._last, observation)
        if observation.message:
            notes.plan = self._annotations["plan"] = self._think("reflect_plan", notes)
        if offer := self._offered:
            self._offered = None
            return self._follow(notes, offer, observation)
        # Of a failure in files that it has not written, it can say nothing until it has read them.
        if failure and reflect and (notes.versions or not notes.has_files):
            self._reflect(notes, failure)
            if notes.at_dead_end:
                return self._turn_back(notes)
        return None

    def _follow(self, notes: Notes, offer: Offer, answer: Observation) -> ModelReply | None:
        """A user who makes no choice leaves it to us, and the first option is ours."""
        choice = answer.choice or 0
        if offer.rewrite is None:
            self._restart(notes, [*offer.options, answer.text][choice])
        elif choice == 0:
            return offer.rewrite.model_copy(update={"usage": FREE})  # counted when it was written
        else:
            notes.directive = "The user refused a rewrite. Make the smallest change that helps."
        return None

    def _restart(self, notes: Notes, approach: str) -> None:
        notes.start_afresh(approach)
        self._annotations["plan"] = approach

    def _reflect(self, notes: Notes, failure: FailedTry) -> None:
        text = self._think("reflect_failure", notes, failure=failure, categories=CATEGORIES)
        found = find_object(text, ("cause", "category"))[0] or {"cause": text}
        failure.lesson = printable(str(found.get("lesson") or found.get("cause", ""))[:500])
        self._annotations["diagnosis"] = read_diagnosis(found)

    def _turn_back(self, notes: Notes) -> ModelReply | None:
        found = find_object(self._think("reflect_dead_end", notes, 15_000), ("options",))[0] or {}
        listed = found.get("options")
        options = [_option(each) for each in listed if each][:3] if isinstance(listed, list) else []
        options = options or [say(_SIMPLEST, self._language)]
        if len(options) > 1 and _can_ask(notes):
            return self._offer(_STUCK, options)
        self._restart(notes, options[0])
        return None

    def _decide(self, notes: Notes) -> ModelReply:
        def opening(tools: bool) -> list[Message]:
            values = {"notes": notes, "actions": notes.actions, "categories": CATEGORIES}
            return [
                Message("system", prompt("system", tools=tools, **values)),
                Message("user", prompt("reflect_act", tools=tools, **values)),
            ]

        reply = Conversation(self._model, notes.actions, opening).reply()
        action = parse(reply, notes.actions).action
        code = getattr(action, "code", None) if action and action.action != "run_linter" else None
        if not code or notes.may_rewrite or not notes.is_large_rewrite(code):
            return reply
        if not _can_ask(notes):
            return reply
        self._asides.append(reply)
        return self._offer(_APPROVAL, YES_OR_NO, reply)

    def _offer(
        self, question: str, choices: Sequence[str], rewrite: ModelReply | None = None
    ) -> ModelReply:
        question, *options = (say(text, self._language) for text in (question, *choices))
        self._offered = Offer(options=tuple(options), rewrite=rewrite)
        action = {"action": "offer_options", "question": question, "options": options}
        mode = "tools" if self._model.takes_tools else "text"
        return ModelReply.model_validate({"action": action, "usage": FREE, "mode": mode})

    def _think(self, template: str, notes: Notes, most: int = 2000, **values: object) -> str:
        """A request of our own, which costs tokens but no turn."""
        request = Message("user", prompt(template, notes=notes, **values))
        self._asides.append(self._model.complete([request]).reply)
        return without_thinking(self._asides[-1].text).strip()[:most]

    def _send(self, reply: ModelReply) -> ModelReply:
        asides, notes, self._asides, self._annotations = self._asides, self._annotations, [], {}
        usage = total(part.usage for part in (*asides, reply))
        return reply.model_copy(update={"asides": tuple(asides), "notes": notes, "usage": usage})


def _can_ask(notes: Notes) -> bool:
    return "offer_options" in notes.actions and notes.turns_left >= _TURNS_TO_ASK


def _option(given: object) -> str:
    """An approach, with its code below it if there is any."""
    fields = given if isinstance(given, dict) else {"approach": given}
    approach, code = str(fields.get("approach") or given)[:500], str(fields.get("code") or "")
    return printable(f"{approach}\n```\n{code[:4000].rstrip()}\n```" if code else approach)
