"""A model's reply, kept as it came."""

from collections.abc import Iterable
from typing import Literal

from loopgauge.protocol.actions import Diagnosis
from loopgauge.protocol.base import Record, Text


class Usage(Record):
    """None means unknown, which is not the same as 0."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None  # US dollars


def total(usages: Iterable[Usage]) -> Usage:
    """The sum; a field is unknown if it is unknown for any part."""
    parts = list(usages)
    sums = {}
    for name in Usage.model_fields:
        values = [getattr(part, name) for part in parts]
        sums[name] = None if not values or None in values else sum(values)
    return Usage.model_validate(sums)


class ToolCall(Record):
    id: Text
    name: Text
    arguments: Text  # as the model wrote them, valid JSON or not


class ModelReply(Record):
    text: Text = ""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: Text = ""
    cut_off: bool = False  # it reached the token limit
    mode: Literal["tools", "text"] = "text"
    usage: Usage = Usage()
    warnings: tuple[str, ...] = ()
    # The action that an agent made of the reply, where the reply is not itself one.
    action: dict[str, Text | list[Text]] | None = None
    # An agent's own requests on the way to this one, and the notes that it made of them. `usage`
    # includes theirs.
    asides: tuple["ModelReply", ...] = ()
    notes: dict[str, Text | Diagnosis] = {}
