"""An episode as the messages and tool calls that really passed, as far as they are stored."""

import json
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from loopgauge.protocol.actions import OwnTools
from loopgauge.protocol.replies import ModelReply, ToolCall
from loopgauge.protocol.trajectory import Trajectory, Turn


class Said(NamedTuple):
    role: Literal["system", "user", "agent"]
    text: str
    calls: tuple[ToolCall, ...] = ()
    results: tuple[tuple[str | None, str], ...] = ()  # each with the id of its call, if it has one
    turn: Turn | None = None


def dialogue(played: Trajectory) -> Iterator[Said]:
    """A confined agent's prompts are its own. Any other's is the task, as `Env` gave it."""
    has_prompts = any(reply.heard for turn in played.turns for reply in _main_replies(turn))
    if not has_prompts:
        yield Said("user", played.opening)
    for turn in played.turns:
        yield from _guidance(played, turn.number - 1)
        if turn.by_person:
            yield Said("user", as_action(turn), results=((None, turn.observation.text),), turn=turn)
        elif played.confined:
            yield from _confined(turn, has_prompts)
        else:
            yield _offered(turn)
    yield from _guidance(played, len(played.turns))


def _guidance(played: Trajectory, after: int) -> Iterator[Said]:
    return (Said("user", said.text) for said in played.guidance if said.after_turn == after)


def _main_replies(turn: Turn) -> list[ModelReply]:
    """Not those on the side, such as titles."""
    reply = turn.reply
    return [*(each for each in reply.asides if each.mode == "tools"), reply] if reply else []


def _confined(turn: Turn, has_prompts: bool) -> Iterator[Said]:
    action = turn.action
    for reply in _main_replies(turn):
        for heard in reply.heard:
            if heard.role != "tool":
                yield Said(heard.role, heard.text)
        if reply is not turn.reply:
            yield Said("agent", reply.text)
    calls = _numbered(turn)
    text = turn.reply.text if turn.reply else action.thought if action else ""
    results: list[str | None] = [turn.observation.text] * len(calls)
    if isinstance(action, OwnTools):
        results = [call.result for call in action.calls]
    answered = [(c.id, r) for c, r in zip(calls, results, strict=False) if r is not None]
    yield Said("agent", text or "", calls, tuple(answered), turn)
    told = turn.answer.text if turn.answer else turn.observation.message
    if told and not (has_prompts or calls):
        yield Said("user", told)


def _offered(turn: Turn) -> Said:
    """Of several calls, only the first was run."""
    reply, calls, seen = turn.reply, _numbered(turn), turn.observation.text
    if calls and reply and not reply.action:
        return Said("agent", reply.text, calls, ((calls[0].id, seen),), turn)
    if text := turn.raw or (reply.text if reply and not reply.action else ""):
        return Said("agent", text, results=((None, seen),), turn=turn)
    fields = json.loads(as_action(turn)) if turn.action else {"action": "unknown"}
    name, arguments = fields.pop("action"), json.dumps(fields, ensure_ascii=False)
    call = ToolCall(id=f"turn-{turn.number}", name=name, arguments=arguments)
    return Said("agent", "", (call,), ((call.id, seen),), turn)


def _numbered(turn: Turn) -> tuple[ToolCall, ...]:
    """Some formats give calls no id, or all the same one."""
    calls = turn.reply.tool_calls if turn.reply else ()
    if len({call.id for call in calls if call.id}) == len(calls):
        return calls
    return tuple(
        c.model_copy(update={"id": f"turn-{turn.number}-{n}"}) for n, c in enumerate(calls)
    )


def as_action(turn: Turn) -> str:
    """In the form that `Env` takes, whatever form the agent used."""
    if turn.action:
        seen = {"calls": {"__all__": {"command", "result", "failed"}}}  # not the agent's words
        fields = turn.action.model_dump(mode="json", exclude_defaults=True, exclude=seen)
        return json.dumps({"action": turn.action.action, **fields}, ensure_ascii=False)
    calls = (f"{c.name}({c.arguments})" for c in turn.reply.tool_calls) if turn.reply else ()
    return turn.raw or "".join(calls) or (turn.reply.text if turn.reply else "")


def arguments_of(call: ToolCall) -> dict[str, Any]:
    """What is no JSON object, as a free-form tool's text is not, goes under `input`."""
    try:
        found = json.loads(call.arguments or "{}")
        json.dumps(found, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        found = None
    return found if isinstance(found, dict) else {"input": call.arguments}
