"""A limit on what a run's agent may spend."""

from collections.abc import Iterable
from dataclasses import dataclass

from loopgauge.protocol.results import Result


@dataclass
class Budget:
    """Once it is spent no episode starts, but those in play finish, so nothing paid for is lost."""

    dollars: float | None = None
    tokens: int | None = None
    _dollars_spent: float = 0
    _tokens_spent: int = 0

    def __bool__(self) -> bool:
        return self.dollars is not None or self.tokens is not None

    def charge(self, results: Iterable[Result]) -> str | None:
        """Returns why the run must stop, if it must."""
        for usage in (result.usage for result in results if result.mode):
            if self.dollars is not None and usage.cost is None:
                return "The cost is unknown, so --budget cannot be kept. Give --price IN,OUT."
            if self.tokens is not None and None in (usage.input_tokens, usage.output_tokens):
                return "The server reports no token counts, so --budget-tokens cannot be kept."
            self._dollars_spent += usage.cost or 0
            self._tokens_spent += (usage.input_tokens or 0) + (usage.output_tokens or 0)
        if self.dollars is not None and self._dollars_spent >= self.dollars:
            return f"The budget of ${self.dollars:g} is spent: ${self._dollars_spent:.4f}."
        if self.tokens is not None and self._tokens_spent >= self.tokens:
            return f"The budget of {self.tokens:,} tokens is spent: {self._tokens_spent:,}."
        return None
