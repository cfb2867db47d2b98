"""OpenAI's chat completions, and the many servers that imitate them more or less closely."""

import json
import os
import re
import threading
from collections.abc import Sequence
from typing import Any

import httpx2
import openai

from loopgauge.models.base import RETRIES, Completion, Message, Settings, Tool, ToolsRejected
from loopgauge.models.failures import Endpoint
from loopgauge.protocol.replies import ModelReply, ToolCall, Usage

_REASONING = ("reasoning_content", "reasoning", "reasoning_details")
_NO_TOOLS = re.compile(
    r"support.*tool|tool.*(support|requires|not allowed|unknown|permitted)", re.I
)


class OpenAIChat:
    def __init__(self, name: str, endpoint: Endpoint, settings: Settings) -> None:
        self.name = name
        self.takes_tools = settings.mode != "text"
        self._endpoint, self._settings = endpoint, settings
        self._clients = threading.local()
        self._tls = httpx2.create_ssl_context()
        # Servers that lack the newer name ignore it in silence, while those that lack the older
        # one say so. Starting with the older is therefore the only order in which the cap holds.
        self._cap_name = "max_tokens"
        self._echoes_reasoning = True

    @property
    def _client(self) -> openai.OpenAI:
        """One for each thread: a shared pool looks through all its connections at each request."""
        if not hasattr(self._clients, "own"):
            self._clients.own = openai.OpenAI(
                base_url=self._endpoint.url,
                api_key=self._endpoint.key or "none",
                max_retries=RETRIES,
                http_client=openai.DefaultHttpxClient(verify=self._tls),
            )
        client: openai.OpenAI = self._clients.own
        return client

    def complete(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Completion:
        while True:
            request = self._request(messages, tools)
            try:
                # The raw body, because the SDK's types would hide or reject odd replies.
                text = self._client.post("/chat/completions", body=request, cast_to=str)
                return self._read(text, "tools" if tools else "text")
            except openai.APIStatusError as error:
                if not self._adapt(request, error):
                    body = error.body or error.message
                    raise self._endpoint.refused(error.status_code, body) from None
            except openai.APIError as error:
                timed_out = isinstance(error, openai.APITimeoutError)
                raise self._endpoint.silent(error, timed_out=timed_out) from None

    def _request(self, messages: Sequence[Message], tools: Sequence[Tool]) -> dict[str, Any]:
        request: dict[str, Any] = {
            "model": self.name.partition("/")[2],
            "messages": [self._message(message) for message in messages],
            "temperature": self._settings.temperature,
            self._cap_name: self._settings.max_tokens,
            "tools": [{"type": "function", "function": tool._asdict()} for tool in tools] or None,
        }
        return {name: value for name, value in request.items() if value is not None}

    def _message(self, message: Message) -> dict[str, Any]:
        sent: dict[str, Any] = {"role": message.role, "content": message.text}
        echo = message.echo or {}
        if (call := message.call) and message.role == "tool":
            sent["tool_call_id"] = call.id
        elif call:
            function = {"name": call.name, "arguments": call.arguments}
            sent["tool_calls"] = [
                {"id": call.id, "type": "function", "function": function, **echo.get("call", {})}
            ]
        return sent | (echo.get("message", {}) if self._echoes_reasoning else {})

    def _adapt(self, request: dict[str, Any], error: openai.APIStatusError) -> bool:
        """Learn from a refusal what this server takes. True if the request should be made again."""
        text = str(error)
        if "tools" in request and self._settings.mode == "auto" and _NO_TOOLS.search(text):
            self.takes_tools = False
            raise ToolsRejected(self._endpoint.redact(text))
        if error.status_code not in (400, 422):
            return False
        about_cap = re.search(r"max_completion_tokens|unsupported|not supported", text, re.I)
        if "max_tokens" in request and "max_tokens" in text and about_cap:
            self._cap_name = "max_completion_tokens"
            return True
        echoed = any(name in message for message in request["messages"] for name in _REASONING)
        if echoed and "reasoning" in text and "passed back" not in text:
            self._echoes_reasoning = False
            return True
        return False

    def _read(self, text: str, mode: Any) -> Completion:
        try:
            body = json.loads(text)
            choice = body["choices"][0]
            if choice.get("error") or choice.get("finish_reason") == "error":
                raise ValueError
            message, usage = choice["message"], body.get("usage") or {}
            calls = message.get("tool_calls") or []
            reasoning = {
                name: message[name] for name in _REASONING if message.get(name) is not None
            }
            reply = ModelReply(
                text=_text(message.get("content") or message.get("refusal")),
                tool_calls=tuple(map(_call, calls)),
                reasoning=next((part for part in reasoning.values() if isinstance(part, str)), ""),
                cut_off=choice.get("finish_reason") == "length",
                mode=mode,
                usage=Usage(
                    input_tokens=usage.get("prompt_tokens"),
                    output_tokens=usage.get("completion_tokens"),
                    cost=usage["cost"] if isinstance(usage.get("cost"), int | float) else None,
                ),
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self._endpoint.unreadable(text) from None
        # Gemini signs its tool calls, and wants the signature back.
        signed = {k: v for call in calls[:1] for k, v in call.items() if k == "extra_content"}
        return Completion(reply, {"message": reasoning, "call": signed})


def _text(content: Any) -> Any:
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content)
    return content or ""


def _call(call: dict[str, Any]) -> ToolCall:
    arguments = call["function"].get("arguments") or ""
    return ToolCall(
        id=call.get("id") or f"call_{os.urandom(8).hex()}",
        name=call["function"].get("name") or "",
        arguments=arguments if isinstance(arguments, str) else json.dumps(arguments),
    )
