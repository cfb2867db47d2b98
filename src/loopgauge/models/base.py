"""What every model adapter takes and gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from loopgauge.protocol.base import Record
from loopgauge.protocol.errors import LoopgaugeError
from loopgauge.protocol.replies import ModelReply, ToolCall

RETRIES = 4  # by the SDKs themselves, which back off and honour Retry-After


class ModelError(LoopgaugeError):
    """The provider failed. If `fatal`, every other request would fail in the same way."""

    def __init__(self, message: str, *, fatal: bool = False) -> None:
        super().__init__(message)
        self.fatal = fatal


class ToolsRejected(ModelError):
    """The server does not take tool definitions, so the request must be made again as text."""


class Settings(Record):
    """None leaves the choice to the provider."""

    temperature: float | None = None
    max_tokens: int | None = None
    mode: Literal["auto", "tools", "text"] = "auto"


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    text: str
    call: ToolCall | None = None  # made by an assistant message, or answered by a tool message
    echo: Any = None  # what the provider wants back with an assistant message, such as reasoning


class Tool(NamedTuple):
    name: str
    description: str
    parameters: dict[str, Any]  # JSON Schema


class Completion(NamedTuple):
    reply: ModelReply
    echo: Any = None


class Model(Protocol):
    """Shared by all of a run's threads."""

    name: str

    @property
    def takes_tools(self) -> bool: ...

    def complete(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Completion: ...
