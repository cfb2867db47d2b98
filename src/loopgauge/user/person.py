"""A real person as the user. They reply first, and the question's turn is then played."""

from collections.abc import Sequence
from typing import NamedTuple

from loopgauge.protocol.trajectory import Answer


class Person(NamedTuple):
    """One reply: words, an option's index, or both."""

    words: str = ""
    choice: int | None = None

    def ask(self, question: str) -> Answer:
        return Answer(text=self.words, matcher="person")

    def hear_conflict(self, description: str) -> Answer:
        return self.ask(description)

    def choose(self, question: str, options: Sequence[str]) -> Answer:
        choice = len(options) if self.choice is None else self.choice
        text = " ".join([*options[choice : choice + 1], self.words]).strip()
        return Answer(text=text, choice=choice, matcher="person")
