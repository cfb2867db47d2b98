"""What replies cost, at a price that the user gives. A built-in list of prices would go stale."""

from collections.abc import Sequence
from typing import NamedTuple

from loopgauge.models.base import Completion, Message, Model, Tool
from loopgauge.protocol.errors import InputError


class Price(NamedTuple):
    """US dollars for a million tokens."""

    input: float
    output: float

    @classmethod
    def parse(cls, text: str) -> "Price":
        try:
            price = cls(*map(float, text.split(",")))
            if all(0 <= part < 1e6 for part in price):
                return price
        except (TypeError, ValueError):
            pass
        raise InputError(
            f"--price takes IN,OUT in dollars a million tokens, like 3,15, not {text!r}."
        )


class Priced:
    """A model whose replies carry their cost. One that the provider reports is kept."""

    def __init__(self, model: Model, price: Price) -> None:
        self._model, self._price = model, price
        self.name = model.name

    @property
    def takes_tools(self) -> bool:
        return self._model.takes_tools

    def complete(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> Completion:
        reply, echo = self._model.complete(messages, tools)
        usage, price = reply.usage, self._price
        if (
            usage.cost is None
            and usage.input_tokens is not None
            and usage.output_tokens is not None
        ):
            cost = (usage.input_tokens * price.input + usage.output_tokens * price.output) / 1e6
            reply = reply.model_copy(update={"usage": usage.model_copy(update={"cost": cost})})
        return Completion(reply, echo)
