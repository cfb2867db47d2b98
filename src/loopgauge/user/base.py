"""What a user is."""

from collections.abc import Sequence
from typing import Protocol

from loopgauge.protocol.trajectory import Answer


class User(Protocol):
    def ask(self, question: str) -> Answer: ...

    def hear_conflict(self, description: str) -> Answer: ...

    def choose(self, question: str, options: Sequence[str]) -> Answer: ...
