"""What episodes have taken from models, by who asked."""

from collections.abc import Iterable
from typing import Literal

from loopgauge.protocol.replies import Usage, spent
from loopgauge.protocol.results import Result

SPENDING = ("cost", "tokens")
Spender = Literal["agent", "judge", "user_model", "earlier_tries"]


def spending(results: Iterable[Result]) -> dict[Spender, Usage]:
    """Whoever asked no model is left out."""
    parts: dict[Spender, list[Usage | None]] = {
        "agent": [],
        "judge": [],
        "user_model": [],
        "earlier_tries": [],
    }
    for result in results:
        parts["agent"].append(result.usage if result.mode or result.usage != Usage() else None)
        parts["judge"].append(result.judge_usage)
        parts["user_model"] += [result.user_usage, *(t.user_usage for t in result.earlier_tries)]
        parts["earlier_tries"] += [each.usage for each in result.earlier_tries]
    return {spender: usage for spender, usages in parts.items() if (usage := spent(usages))}


def amount(usage: Usage, name: str) -> float | None:
    """`name` is one of `SPENDING`."""
    if name == "cost":
        return usage.cost
    given, written = usage.input_tokens, usage.output_tokens
    return None if given is None or written is None else given + written
