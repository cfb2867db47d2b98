"""An agent's exchange with its model, in native tool calls or as text."""

import functools
import itertools
import json
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

from loopgauge.agents import recall
from loopgauge.agents.base import prompt
from loopgauge.models.base import Completion, Message, Model, Tool, ToolsRejected
from loopgauge.models.cut_context import CONTEXT_CUT, stopped_growing
from loopgauge.protocol.actions import ACTIONS, CATEGORIES, own_fields
from loopgauge.protocol.replies import ModelReply
from loopgauge.replies.extraction import find_object
from loopgauge.replies.parsing import WITH_FILES, has_files, parse

_TOOL_NAME = re.compile(r"[A-Za-z_]\w{0,63}", re.A)
_TEXT, _TEXTS = {"type": "string"}, {"type": "array", "items": {"type": "string"}}
# Written out, because several servers reject the references and unions of a generated schema.
_FIELDS = {"options": _TEXTS, "timeout": {"type": "number"}, "line": {"type": "integer"}}
_DIAGNOSED = {
    "category": {"type": "string", "enum": list(CATEGORIES)},
    "cause": _TEXT,
    "line": {"type": "integer"},
}
_DIAGNOSIS = {
    "type": "object",
    "description": "After a failure: its cause, and the faulty line, numbered as shown.",
    "properties": _DIAGNOSED,
}
_NOTES: dict[str, Any] = {
    "thought": _TEXT | {"description": "A short note for the user on what this step is for."},
    "plan": _TEXT,
    "assumptions": _TEXTS | {"description": "What you take for granted, a sentence each."},
    "diagnosis": _DIAGNOSIS,
}


@functools.cache
def tool_for(action: str, files: bool = False) -> Tool:
    fields = own_fields(ACTIONS[action])
    own: dict[str, Any] = {name: _FIELDS.get(name, _TEXT) for name in fields}
    notes, description = _NOTES, ACTIONS[action].__doc__ or ""
    if files:
        diagnosis = _DIAGNOSIS | {"properties": _DIAGNOSED | {"file": _TEXT}}
        notes, description = _NOTES | {"diagnosis": diagnosis}, WITH_FILES.get(action, description)
    required = [name for name, needed in fields.items() if needed]
    schema = {"type": "object", "properties": own | notes, "required": required}
    return Tool(action, description, schema)


class Conversation:
    """`opening(tools)` gives the first messages, for the mode that turns out to work.

    When the turns outgrow their room, the older half is folded into a digest. Between two such
    moments each request only extends the last, so a provider's cache of the prompt holds.
    """

    def __init__(
        self, model: Model, actions: Sequence[str], opening: Callable[[bool], list[Message]]
    ) -> None:
        self._model, self._opening = model, functools.cache(opening)
        self._tools = [tool_for(action, has_files(actions)) for action in actions]
        self._completions: list[Completion] = []
        self._heard: list[str] = []
        self._actions = actions
        self._lines: list[str] = []  # one for each turn
        self._answers: list[tuple[str, str]] = []
        self._messages: list[str] = []
        self._digest = ""
        self._unfolded: list[ModelReply] = []  # the replies since the last fold

    def hear(self, outcome: str, advice: str, message: str | None = None) -> None:
        """Add what came of the last reply, and what is said only for the next. A project's next
        `message` is kept for good.
        """
        self._messages += filter(None, [message])
        action = parse(self._completions[-1].reply, self._actions).action
        number = len(self._lines) + 1
        self._lines.append(f"{number}. {recall.label(action)}: {recall.first_line(outcome)}")
        if asked := recall.question_in(action):
            self._answers.append((asked, outcome))
        self._heard.append(f"{outcome}\n\n{advice}")
        sizes = list(map(_size, self._completions, self._heard))
        if sum(sizes) <= recall.ROOM:
            return
        kept = sum(total <= recall.ROOM // 2 for total in itertools.accumulate(reversed(sizes)))
        self._fold(len(sizes) - max(kept, sizes[-1] <= recall.ROOM))

    def _fold(self, count: int) -> None:
        last = self._heard[-1] if count == len(self._heard) else ""
        del self._completions[:count], self._heard[:count]
        self._unfolded.clear()
        self._digest = prompt(
            "digest",
            lines=self._lines[: len(self._lines) - len(self._heard)][-recall.MOST_LINES :],
            messages=self._messages,
            answers=recall.answers_that_fit(self._answers),
            last=recall.clipped(last, recall.ROOM // 2),
        )

    def reply(self) -> ModelReply:
        try:
            completion = self._complete(self._model.takes_tools)
        except ToolsRejected:
            completion = self._complete(False)
        self._completions.append(completion)
        reply = completion.reply
        self._unfolded.append(reply)
        if stopped_growing(self._unfolded):
            return reply.model_copy(update={"warnings": (*reply.warnings, CONTEXT_CUT)})
        return reply

    def _complete(self, tools: bool) -> Completion:
        messages = list(self._opening(tools))
        if self._digest:
            messages[-1] = Message("user", f"{messages[-1].text}\n\n{self._digest}")
        for completion, heard in zip(self._completions, self._heard, strict=True):
            messages += _exchange(completion, heard, tools)
        return self._model.complete(messages, self._tools if tools else ())


def _size(completion: Completion, heard: str) -> int:
    reply = completion.reply
    calls = sum(len(call.arguments) for call in reply.tool_calls[:1])
    return max(len(reply.text) + calls, len(str(completion.echo))) + len(heard)


def _exchange(completion: Completion, heard: str, tools: bool) -> list[Message]:
    """A reply and its outcome, in a form that servers accept however broken the reply was."""
    reply = completion.reply
    text = reply.text
    if reply.unparsed:
        text = "(a tool call that could not be read)"
    elif reply.tool_calls:
        call = reply.tool_calls[0]
        if len(reply.tool_calls) > 1:
            heard += "\nOnly your first tool call ran. Make one call in each turn."
        arguments = _plain(find_object(call.arguments, (), cut_off=reply.cut_off)[0] or {})
        if tools:
            name = call.name if _TOOL_NAME.fullmatch(call.name) else "unknown"
            written = json.dumps(arguments, ensure_ascii=False)
            call = call.model_copy(update={"name": name, "arguments": written})
            return [Message("assistant", text, call, completion.echo), Message("tool", heard, call)]
        text = json.dumps({"action": call.name, **arguments}, ensure_ascii=False)
    said = Message("assistant", text if text.strip() else "(no reply)", echo=completion.echo)
    return [said, Message("user", heard)]


def _plain(value: Any, depth: int = 4) -> Any:
    """As JSON that any server can read. One that refused the history would void the episode."""
    match value:
        case dict() if depth:
            return {str(key): _plain(inner, depth - 1) for key, inner in value.items()}
        case list() | tuple() if depth:
            return [_plain(inner, depth - 1) for inner in value]
        case int() if abs(value) < 2**53:
            return value
        case float() if math.isfinite(value):
            return value
        case str() | None:
            return value
    return "..."
