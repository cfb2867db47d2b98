"""Which versions of a project's round are graded. Grading them all would take minutes."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from loopgauge.protocol.facts import Step
from loopgauge.protocol.results import Version
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.protocol.trees import Change, differences
from loopgauge.tasks.model import Task
from loopgauge.tasks.overlays import start_of
from loopgauge.workspaces.repository import sources
from loopgauge.workspaces.repository.trees import Trees

_MOST_GLIMPSES = 6
_WORDY = 8  # characters: a shorter line, such as a bracket, comes and goes by chance


def milestones(
    task: Task, played: Trajectory, trees: Trees, solution: sources.Solution, seen_to_fail: set[int]
) -> Iterator[Version]:
    """What was handed over, and each change as it stood before an edit took some of it back.

    That depends on the edits alone. A step on the way is a glimpse, if the agent saw it fail.
    """
    ends = [turn.number for turn in played.turns if turn.hand_over] + [len(played.turns)]
    added, removed = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    glimpses, pending = 0, False
    turns = sorted({*trees.turns} - {*_stashes(task, trees, solution, ends)})
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        step = step_between(trees, solution, turn - 1, turn)
        added.update(step.added)
        removed.update(step.removed)
        pending |= bool(step.added or step.removed)
        until = following or len(played.turns) + 1
        coming = step_between(trees, solution, turn, following or turn)
        back = added & (coming.removed or Counter()) | removed & (coming.added or Counter())
        if any(turn <= end < until for end in ends) or any(len(t) >= _WORDY for _, t in back):
            yield Version(turn=turn)
            added, removed, pending = Counter(), Counter(), False
        elif pending and glimpses < _MOST_GLIMPSES and any(turn <= t < until for t in seen_to_fail):
            glimpses, pending = glimpses + 1, False
            yield Version(turn=turn, glimpse=True)


def _stashes(
    task: Task, trees: Trees, solution: sources.Solution, ends: list[int]
) -> Iterator[int]:
    """The turns of each look at the task's own files, after which the work is put back as it was.

    `git stash` goes back past the start of the round, to where the project began.
    """
    own, paths = start_of(task), [path for path in trees.touched if path in solution]
    edited = sorted({turn for path in paths for turn, _ in trees.touched[path]})
    back = 0
    for turn, following in pairwise(edited):
        changed = [path for path in paths if trees.file(path, turn) != trees.file(path, turn - 1)]
        if (
            turn > back
            and all(trees.file(path, turn) == own.get(path) for path in changed)
            and all(trees.file(path, following) == trees.file(path, turn - 1) for path in paths)
            and not any(turn <= end < following for end in ends)
        ):
            back = following
            yield from range(turn, back + 1)


def step_between(trees: Trees, solution: sources.Solution, first: int, last: int) -> Step:
    paths = (path for path in sorted(trees.touched) if path in solution)
    changes = (Change(path=p, old=trees.file(p, first), new=trees.file(p, last)) for p in paths)
    return sources.step_of(change for change in changes if change.old != change.new)


def rewritten(task: Task, trees: Trees, solution: sources.Solution) -> tuple[int, int]:
    """The lines that the agent had written before this round, and how many of them it removed."""
    changes = (c for c in differences(start_of(task), trees.start) if sources.is_source(c.path))
    own = sources.step_of(c for c in changes if c.path in solution).added or Counter()
    step = step_between(trees, solution, 0, max(trees.turns, default=0))
    # A line that only moved to another file is not rewritten.
    gone = Counter(text for _, text in (own & (step.removed or Counter())).elements())
    gone -= Counter(text for _, text in (step.added or Counter()).elements())
    return own.total(), gone.total()
