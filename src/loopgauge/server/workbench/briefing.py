"""What an agent is told of a steered episode: the changes, and what the person said and did."""

from collections.abc import Iterable, Iterator

from loopgauge.agents.recall import clipped, question_in
from loopgauge.protocol.actions import Restore, Submit
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.protocol.trees import Change
from loopgauge.server.workbench.checkpoint import AgentState
from loopgauge.support.lines import unified_diff
from loopgauge.support.python import split_lines

_ROOM = 16_000  # characters of a diff


def diff_text(changes: Iterable[Change]) -> str:
    """The shortest come first, so that one generated file crowds out no edit."""
    diffs = []
    for change in changes:
        old, new = (split_lines(f.text) if f and f.text else [] for f in (change.old, change.new))
        diff = "\n".join(unified_diff(change.path, old, new)) if change.new else ""
        diffs.append(diff or f"{'Changed' if change.new else 'Deleted'} {change.path}")
    return clipped("\n".join(clipped(d, _ROOM // 2) for d in sorted(diffs, key=len)), _ROOM)


def news(played: Trajectory, known: AgentState) -> str:
    """For a program that remembers the rest."""
    parts = _events(played, known, remembered=True)
    return "\n\n".join(parts) or "I had paused you, which ended your commands. Please go on."


def whole_story(played: Trajectory, changed: Iterable[Change]) -> str:
    """For a program that starts afresh."""
    parts = list(_events(played, AgentState(), remembered=False))
    if paths := ", ".join(change.path for change in changed):
        parts.append(f"These files have changed so far, as git shows: {clipped(paths, 2000)}")
    if parts:
        parts = ["Work on this has begun. This is what has happened, in order.", *parts]
        parts.append("Please go on from there.")
    return "\n\n".join([played.opening, *parts])


def _events(played: Trajectory, known: AgentState, *, remembered: bool) -> Iterator[str]:
    events = [(turn.number, 0, _told(turn, remembered)) for turn in played.turns[known.turns :]]
    for said in played.guidance[known.guidance :]:
        events.append((said.after_turn, 1, said.text if remembered else f"I said: {said.text}"))
    return (text for _, _, text in sorted(events, key=lambda event: event[:2]) if text)


def _told(turn: Turn, remembered: bool) -> str:
    action = turn.action
    if turn.answer:
        asked = f"You asked: {question_in(action)}\nI answered: " * (not remembered)
        return asked + turn.answer.text
    if isinstance(action, Submit) and action.thought and not remembered:
        return f"You handed over, and wrote: {clipped(action.thought, 3000)}"
    if not turn.by_person:
        return ""
    if isinstance(action, Restore):
        return turn.observation.text
    if turn.changes:
        diff = f"\n{diff_text(turn.changes)}" * remembered
        return f"I changed {', '.join(turn.observation.changed)} by hand. Keep my change.{diff}"
    return f"I checked the code, and got:\n{clipped(turn.observation.text, 4000)}" * remembered
