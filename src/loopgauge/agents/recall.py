"""What an agent keeps of a long episode, so that its prompts fit a context of 32,000 tokens."""

from collections import Counter
from collections.abc import Iterable

from loopgauge.protocol.actions import Recorded

ROOM = 64_000  # characters, for the turns that are shown whole
MOST_LINES = 60  # for turns that are shown as one line each
_ROOM_FOR_ANSWERS = 12_000


def clipped(text: str, most: int) -> str:
    """Errors are at the end, so both ends are kept."""
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}[... {len(text) - most:,} characters cut ...]{text[-most // 2 :]}"


def first_line(text: str) -> str:
    line = text.strip().partition("\n")[0]
    return line if len(line) <= 120 else f"{line[:117]}..."


def label(action: Recorded | None) -> str:
    """An action's name, with its command or path."""
    if action is None:
        return "invalid action"
    target = getattr(action, "command", None) or getattr(action, "path", None)
    return f"{action.action} `{first_line(target)}`" if target else action.action


def question_in(action: Recorded | None) -> str | None:
    return getattr(action, "question", None) or getattr(action, "description", None)


def answers_that_fit(exchanges: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """Of (asked, answered). Answers that came again and again go first, and then the oldest."""
    pairs = [(clipped(a, 600), clipped(b, _ROOM_FOR_ANSWERS // 2)) for a, b in exchanges]
    times, room = Counter(answered for _, answered in pairs), _ROOM_FOR_ANSWERS
    ranked = sorted(enumerate(pairs), key=lambda each: (times[each[1][1]], -each[0]))
    kept = {pair for _, pair in ranked if (room := room - sum(map(len, pair))) >= 0}
    return [pair for pair in dict.fromkeys(pairs) if pair in kept]
