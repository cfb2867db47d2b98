"""OpenAI's chat completions, and the many servers that imitate them more or less closely."""

import json
import os
import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

import openai

from loopgauge.models.base import Completion, Message, ModelError, Settings, Tool, ToolsRejected
from loopgauge.protocol.replies import ModelReply, ToolCall, Usage

RETRIES = 4  # the SDK's own, which back off and honour Retry-After
_REASONING = ("reasoning_content", "reasoning", "reasoning_details")
_NO_TOOLS = re.compile(
    r"support.*tool|tool.*(support|requires|not allowed|unknown|permitted)", re.I
)


class OpenAIChat:
    def __init__(self, name: str, base_url: str, key: str | None, settings: Settings) -> None:
        self.name = name
        self.takes_tools = settings.mode != "text"
        self._settings, self._key = settings, key
        address = urlsplit(base_url)
        self._where = f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"
        self._client = openai.OpenAI(base_url=base_url, api_key=key or "none", max_retries=RETRIES)
        # Servers that lack the newer name ignore it in silence, while those that lack the older
        # one say so. Starting with the older is therefore the only order in which the cap holds.
        self._cap_name = "max_tokens"
        self._echoes_reasoning = True

    def complete(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Completion:
        while True:
            request = self._request(messages, tools)
            try:
                # The raw body, because the SDK's types would hide or reject odd replies.
                body = self._client.post("/chat/completions", body=request, cast_to=str)
                return self._read(body, "tools" if tools else "text")
            except openai.APIStatusError as error:
                if not self._adapt(request, error):
                    raise self._refusal(error) from None
            except openai.APITimeoutError:
                raise ModelError(f"{self._where} did not answer in time.") from None
            except openai.APIError as error:
                raise ModelError(
                    f"Cannot reach the model server at {self._where} ({error.__cause__ or error}). "
                    "Check that it is running, and check --base-url.",
                    fatal=True,
                ) from None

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
            raise ToolsRejected(self._redact(text))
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

    def _refusal(self, error: openai.APIStatusError) -> ModelError:
        body = error.body
        said = body.get("message", body) if isinstance(body, dict) else body or error.message
        advice = {
            401: "Check OPENAI_API_KEY." if self._key else "Set OPENAI_API_KEY.",
            403: "Check that the key may use this model.",
            404: "Check the model's name, and the end of --base-url (often /v1).",
        }.get(error.status_code, "")
        text = (
            f"{self._where} answered {error.status_code}: {self._redact(str(said))[:400]} {advice}"
        )
        return ModelError(text.strip(), fatal=bool(advice))

    def _redact(self, text: str) -> str:
        return text.replace(self._key, "[key]") if self._key and len(self._key) > 4 else text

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
            said = self._redact(text)[:400]
            raise ModelError(f"{self._where} answered 200, but not with a reply: {said}") from None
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
