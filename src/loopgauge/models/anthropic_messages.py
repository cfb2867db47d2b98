"""Anthropic's Messages API."""

import json
from collections.abc import Sequence
from typing import Any

import anthropic

from loopgauge.models.base import RETRIES, Completion, Message, Settings, Tool
from loopgauge.models.failures import Endpoint
from loopgauge.protocol.replies import ModelReply, ToolCall, Usage

_DEFAULT_MAX_TOKENS = 8192  # the API has no default of its own
_INPUT_COUNTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


class AnthropicMessages:
    def __init__(self, name: str, endpoint: Endpoint, settings: Settings) -> None:
        self.name = name
        self.takes_tools = settings.mode != "text"
        self._endpoint, self._settings = endpoint, settings
        self._client = anthropic.Anthropic(
            base_url=endpoint.url, api_key=endpoint.key or "none", max_retries=RETRIES
        )

    def complete(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Completion:
        request = {
            "model": self.name.partition("/")[2],
            "max_tokens": self._settings.max_tokens or _DEFAULT_MAX_TOKENS,
            "temperature": self._settings.temperature,
            "system": "\n\n".join(m.text for m in messages if m.role == "system") or None,
            "messages": [_message(message) for message in messages if message.role != "system"],
        }
        if tools:
            request["tool_choice"] = {"type": "auto", "disable_parallel_tool_use": True}
            request["tools"] = [
                {"name": name, "description": description, "input_schema": schema}
                for name, description, schema in tools
            ]
        body = {name: value for name, value in request.items() if value is not None}
        try:
            text = self._client.post("/v1/messages", body=body, cast_to=str)
        except anthropic.APIStatusError as error:
            raise self._endpoint.refused(error.status_code, error.body or error.message) from None
        except anthropic.APIError as error:
            timed_out = isinstance(error, anthropic.APITimeoutError)
            raise self._endpoint.silent(error, timed_out=timed_out) from None
        try:
            return _read(json.loads(text), "tools" if tools else "text")
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self._endpoint.unreadable(text) from None


def _message(message: Message) -> dict[str, Any]:
    call = message.call
    if call and message.role == "tool":
        result = {"type": "tool_result", "tool_use_id": call.id, "content": message.text}
        return {"role": "user", "content": [result]}
    # Thinking blocks are signed, and must come back first and unchanged.
    blocks = list(message.echo or ())
    if message.text.strip():
        blocks.append({"type": "text", "text": message.text})
    if call:
        arguments = json.loads(call.arguments)
        blocks.append({"type": "tool_use", "id": call.id, "name": call.name, "input": arguments})
    return {"role": message.role, "content": blocks}


def _read(body: dict[str, Any], mode: Any) -> Completion:
    blocks, usage = body["content"], body.get("usage")
    cut_off = body.get("stop_reason") in ("max_tokens", "model_context_window_exceeded")
    thinking = [block for block in blocks if block["type"] in ("thinking", "redacted_thinking")]
    # A call that was cut off arrives as valid JSON with parts missing, so it must not be kept.
    whole = blocks[:-1] if cut_off else blocks
    reply = ModelReply(
        text="".join(block["text"] for block in blocks if block["type"] == "text"),
        tool_calls=tuple(
            ToolCall(id=block["id"], name=block["name"], arguments=json.dumps(block["input"]))
            for block in whole
            if block["type"] == "tool_use"
        ),
        reasoning="".join(block.get("thinking", "") for block in thinking),
        cut_off=cut_off,
        mode=mode,
        usage=Usage(
            input_tokens=sum(usage.get(name) or 0 for name in _INPUT_COUNTS) if usage else None,
            output_tokens=usage["output_tokens"] if usage else None,
        ),
    )
    return Completion(reply, thinking)
