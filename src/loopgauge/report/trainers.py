"""Chats and pairs in the forms that TRL and OpenAI read. Only an agent's message is trained on."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from loopgauge.protocol.actions import BaseAction
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.report.dialogue import arguments_of, as_action, dialogue

Message = dict[str, Any]


class Chat(NamedTuple):
    """It ends with the agent's last message."""

    messages: list[Message]
    turns: dict[int, Turn]  # by the place of the agent's message

    @property
    def valid(self) -> list[int]:
        """An action that could not be read is context, and no example."""
        return [place for place, turn in self.turns.items() if turn.action]


def chat_of(played: Trajectory, *, parsed_arguments: bool) -> Chat:
    """A confined agent keeps its own prompts and tools. Any other speaks as `Env` does."""
    messages: list[Message] = []
    turns: dict[int, Turn] = {}
    for said in dialogue(played):
        if said.role != "agent":
            messages.append({"role": said.role, "content": said.text})
        elif not played.confined and said.turn:
            turns[len(messages)] = said.turn
            messages.append({"role": "assistant", "content": as_action(said.turn)})
            messages.append({"role": "user", "content": said.turn.observation.text})
        elif said.text or said.calls:
            turns |= {len(messages): said.turn} if said.turn else {}
            calls, results = [], dict(said.results)
            for call in said.calls:
                given = arguments_of(call)
                written = given if parsed_arguments else json.dumps(given, ensure_ascii=False)
                function = {"name": call.name, "arguments": written}
                calls.append({"id": call.id, "type": "function", "function": function})
            called = {"tool_calls": calls} if calls else {}
            messages.append({"role": "assistant", "content": said.text, **called})
            messages += (
                {"role": "tool", "tool_call_id": call.id, "content": results.get(call.id, "")}
                for call in said.calls
            )
    return Chat(messages[: max(turns, default=-1) + 1], turns)


def trl_chats(played: Trajectory) -> Iterator[dict[str, Any]]:
    """TRL trains on a completion alone, whatever the chat template, so each turn is a record."""
    chat = chat_of(played, parsed_arguments=True)
    for place in chat.valid:
        yield {"prompt": chat.messages[:place], "completion": [chat.messages[place]]}


def openai_chats(played: Trajectory) -> Iterator[dict[str, Any]]:
    chat = chat_of(played, parsed_arguments=False)
    for place in chat.turns.keys() - chat.valid:
        chat.messages[place]["weight"] = 0
    if chat.valid:
        yield {"messages": chat.messages[: chat.valid[-1] + 1]}


def trl_pairs(best: Trajectory, worst: Trajectory) -> Iterator[dict[str, Any]]:
    for prompt, chosen, rejected in _parting(best, worst, parsed_arguments=True):
        yield {"prompt": prompt, "chosen": [chosen], "rejected": [rejected]}


def openai_pairs(best: Trajectory, worst: Trajectory) -> Iterator[dict[str, Any]]:
    for prompt, chosen, rejected in _parting(best, worst, parsed_arguments=False):
        outputs = {"preferred_output": [chosen], "non_preferred_output": [rejected]}
        yield {"input": {"messages": prompt}, **outputs}


def _parting(
    best: Trajectory, worst: Trajectory, *, parsed_arguments: bool
) -> Iterator[tuple[list[Message], Message, Message]]:
    """The first turn at which the two did something else, and not only said so in other words."""
    if (best.confined, best.opening) != (worst.confined, worst.opening):
        return
    one, other = (chat_of(each, parsed_arguments=parsed_arguments) for each in (best, worst))
    for (here, turn), (there, its) in zip(one.turns.items(), other.turns.items(), strict=False):
        if _deed(turn) != _deed(its):
            if turn.action:
                yield one.messages[:here], one.messages[here], other.messages[there]
            return


def _deed(turn: Turn) -> object:
    left_out: dict[str, Any] = dict.fromkeys(BaseAction.model_fields, True)
    left_out["calls"] = {"__all__": {"result", "failed"}}
    return turn.action and turn.action.model_dump(exclude=left_out)
