"""The reference for a good loop: plan, act, reflect on each failure, and know when to turn back.

Each prompt is written from the notebook and not from the chat so far, so that what the user said
and what has failed stay in view however long the episode is.
"""

import re
from collections.abc import Callable
from typing import Any

from loopgauge.agents.base import prompt
from loopgauge.agents.conversation import Conversation
from loopgauge.agents.notebook import Failure, Notebook, Version
from loopgauge.models.base import Message, Model
from loopgauge.protocol.actions import CATEGORIES, Action, Observation
from loopgauge.protocol.base import printable
from loopgauge.protocol.extraction import find_object, without_thinking
from loopgauge.protocol.parsing import parse, read_diagnosis
from loopgauge.protocol.replies import ModelReply, Usage, total

_APPROVAL = "I would like to rewrite the solution from scratch. Shall I go ahead?"
_STUCK = "I am stuck. How shall I go on?"
_TURNS_TO_ASK = 4  # the question, the code, a test and the submission
_CHOICE = re.compile(r"option (\d+)|第 (\d+) 个")


class Reflect:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._notebook: Notebook | None = None
        self._last: Action | None = None
        self._asides: list[ModelReply] = []  # this turn's replies that were not its action
        self._notes: dict[str, Any] = {}
        # What to do with the user's choice, when we have just offered options.
        self._on_choice: Callable[[int], ModelReply | None] | None = None

    def act(self, observation: Observation) -> ModelReply:
        if self._notebook is None:
            self._notebook = self._begin(observation)
            reply = None
        else:
            reply = self._take_in(self._notebook, observation)
        reply = self._send(reply or self._decide(self._notebook))
        self._last = parse(reply, self._notebook.actions).action
        return reply

    def _begin(self, first: Observation) -> Notebook:
        notebook = Notebook(first.task or first.text, first.actions, first.turns_left)
        if first.starter:
            notebook.versions.append(Version(0, first.starter))
        notebook.plan = self._notes["plan"] = self._think("reflect_plan", notebook)
        return notebook

    def _take_in(self, notebook: Notebook, observation: Observation) -> ModelReply | None:
        """Returns an action if the last turn has already settled the next."""
        failure = notebook.record(self._last, observation)
        if on_choice := self._on_choice:
            self._on_choice = None
            picked = _CHOICE.search(observation.text)
            return on_choice(int(picked[1] or picked[2]) - 1 if picked else 0)
        if failure:
            self._reflect(notebook, failure)
            if notebook.at_dead_end:
                return self._turn_back(notebook)
        return None

    def _reflect(self, notebook: Notebook, failure: Failure) -> None:
        text = self._think("reflect_failure", notebook, failure=failure, categories=CATEGORIES)
        found = find_object(text, ("cause", "category"))[0] or {"cause": text}
        failure.lesson = printable(str(found.get("lesson") or found.get("cause", ""))[:500])
        self._notes["diagnosis"] = read_diagnosis(found)

    def _turn_back(self, notebook: Notebook) -> ModelReply | None:
        found = find_object(self._think("reflect_dead_end", notebook), ("options",))[0] or {}
        listed = found.get("options")
        options = (
            [printable(str(o)[:500]) for o in listed if o][:3] if isinstance(listed, list) else []
        )
        options = options or ["Use the simplest method that could work."]

        def restart(choice: int) -> None:
            notebook.start_afresh(options[choice] if choice in range(len(options)) else options[0])
            self._notes["plan"] = notebook.plan

        if len(options) > 1 and _can_ask(notebook):
            return self._offer(_STUCK, options, restart)
        restart(0)
        return None

    def _decide(self, notebook: Notebook) -> ModelReply:
        def opening(tools: bool) -> list[Message]:
            values = {"notebook": notebook, "actions": notebook.actions, "categories": CATEGORIES}
            return [
                Message("system", prompt("system", tools=tools, **values)),
                Message("user", prompt("reflect_act", tools=tools, **values)),
            ]

        reply = Conversation(self._model, notebook.actions, opening).reply()
        action = parse(reply, notebook.actions).action
        code = getattr(action, "code", None) if action and action.action != "run_linter" else None
        if not code or notebook.may_rewrite or not notebook.is_large_rewrite(code):
            return reply
        if not _can_ask(notebook):
            return reply

        def settle(choice: int) -> ModelReply | None:
            if choice == 0:
                return reply.model_copy(update={"usage": _FREE})  # it was counted when written
            notebook.directive = "The user refused a rewrite. Make the smallest change that helps."
            return None

        self._asides.append(reply)
        return self._offer(_APPROVAL, ["Yes, go ahead.", "No, please do not."], settle)

    def _offer(
        self, question: str, options: list[str], then: Callable[[int], ModelReply | None]
    ) -> ModelReply:
        self._on_choice = then
        action = {"action": "offer_options", "question": question, "options": options}
        mode = "tools" if self._model.takes_tools else "text"
        return ModelReply.model_validate({"action": action, "usage": _FREE, "mode": mode})

    def _think(self, template: str, notebook: Notebook, **values: object) -> str:
        """A request of our own, which costs tokens but no turn."""
        request = Message("user", prompt(template, notebook=notebook, **values))
        self._asides.append(self._model.complete([request]).reply)
        return without_thinking(self._asides[-1].text).strip()[:2000]

    def _send(self, reply: ModelReply) -> ModelReply:
        asides, notes, self._asides, self._notes = self._asides, self._notes, [], {}
        usage = total(part.usage for part in (*asides, reply))
        return reply.model_copy(update={"asides": tuple(asides), "notes": notes, "usage": usage})


_FREE = Usage(input_tokens=0, output_tokens=0, cost=0)


def _can_ask(notebook: Notebook) -> bool:
    return "offer_options" in notebook.actions and notebook.turns_left >= _TURNS_TO_ASK
