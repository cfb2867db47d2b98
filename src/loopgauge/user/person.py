"""A real person as the user. They reply first, and the question's turn is then played."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from loopgauge.protocol.trajectory import Answer

_YES = re.compile(
    r"(?:y|yes|yeah|yep|ok|okay|sure|fine|go ahead|do it|please do|approved?|lgtm)\b"
    r"|好|可以|是的?$|同意|行$|没问题|批准"
)
_NO = re.compile(r"\b(?:no|not|wait)\b|n['\u2019]t|不|别|[?？吗]")
_CLAUSE_END = re.compile(r"[,.;!，。；！\n]")


class Person(NamedTuple):
    """One reply: words, an option's index, or both."""

    words: str = ""
    choice: int | None = None

    @property
    def agrees(self) -> bool:
        """To a yes or no question whose first option is yes. In doubt, it is a no."""
        if self.choice is not None:
            return self.choice == 0
        opening = _CLAUSE_END.split(self.words.strip().casefold())[0].strip()
        return bool(_YES.match(opening)) and not _NO.search(opening)

    def ask(self, question: str) -> Answer:
        return Answer(text=self.words, matcher="person")

    def hear_conflict(self, description: str) -> Answer:
        return self.ask(description)

    def choose(self, question: str, options: Sequence[str]) -> Answer:
        choice = len(options) if self.choice is None else self.choice
        text = " ".join([*options[choice : choice + 1], self.words]).strip()
        return Answer(text=text, choice=choice, matcher="person")
