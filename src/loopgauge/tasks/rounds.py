"""A project, one round at a time. Each round is a repository task, and is graded as one."""

import functools
import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from loopgauge.protocol.actions import Observation, OwnTools
from loopgauge.protocol.errors import did_you_mean
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.protocol.trees import Tree, apply
from loopgauge.support.lines import LineMatcher
from loopgauge.support.python import split_lines
from loopgauge.tasks.model import VISIBLE, Task
from loopgauge.tasks.overlays import start_of

MOST_OF_ONE = 2  # complaints about the same check


def in_round(project: Task, number: int, skipped: Container[int] = ()) -> Task:
    """With that round's message and fault, and what holds then. It keeps the project's hash.

    Nobody was led to the siblings of a bug that was never reported, so they are not demanded.
    """
    unreported = [check for check in project.hidden_checks if check.round in skipped]
    siblings = {name for check in unreported for name in check.siblings}
    unsaid = [check for check in unreported if check.id in siblings and not check.siblings]
    project.content_hash  # noqa: B018 (a copy takes what is cached)
    latest = project.rounds[number - 2] if number > 1 else None
    task = project.model_copy(
        update={
            "round": number,
            "description": latest.message if latest else project.description,
            "fault": latest.fault if latest else project.fault,
            **{
                name: tuple(
                    each
                    for each in getattr(project, name)
                    if each.holds_in(number) and each not in unsaid
                )
                for name in ("hidden_constraints", "hidden_checks", "side_topics")
            },
        }
    )
    idle = project.demands.keys() - task.demands.keys()
    vars(task)["checks"] = tuple(name for name in project.checks if name not in idle)
    return task


class PlayedRound(NamedTuple):
    """Turns keep their numbers. Earlier ones are blank, and their work is what it starts with."""

    task: Task
    played: Trajectory


def played_rounds(project: Task, played: Trajectory) -> Iterator[PlayedRound]:
    """Each round that was reached. One that was skipped has no turn of its own."""
    begun = 0
    for number in range(1, played.round + 1):
        later = (t.number for t in played.turns if t.hand_over and t.hand_over.opens > number)
        end, before = next(later, len(played.turns)), played.turns[:begun]
        laid = tuple(change for turn in before for change in turn.changes)
        turns = (*map(_blank, range(1, begun + 1)), *played.turns[begun:end])
        own = played.model_copy(update={"laid": laid, "turns": turns, "blank": begun})
        if (task := in_round(project, number, played.skipped)).fault and laid:
            apply(tree := dict(start_of(task)), laid)
            task = with_fault_moved(task, tree)
        yield PlayedRound(task, own)
        begun = end


@functools.cache
def _blank(number: int) -> Turn:
    return Turn(number=number, action=OwnTools(), observation=Observation(text="", turns_left=0))


def with_fault_moved(task: Task, now: Tree) -> Task:
    """The edits of earlier rounds shift the faulty lines."""
    if not task.fault:
        return task
    start = start_of(task)
    places = {}
    for path, lines in task.fault.places.items():
        blocks = LineMatcher(_lines(start, path), _lines(now, path), False).get_matching_blocks()
        moved = (n - a + b for n in lines for a, b, size in blocks if a < n <= a + size)
        places[path] = tuple(moved)
    return task.model_copy(update={"fault": task.fault.model_copy(update={"places": places})})


def _lines(tree: Tree, path: str) -> list[str]:
    return split_lines(tree[path].text or "") if path in tree else []


def rounds_problem(task: Task) -> str | None:
    """What is wrong with a task's rounds, as far as can be told without running it."""
    last, demands = task.last_round, task.demands
    if not task.workspace and (task.is_project or task.hidden_checks):
        return "`rounds`, `hidden_checks` and `complaint` are for a task with a `workspace`."
    for entry in (*demands.values(), *task.side_topics):
        if (number := entry.superseded_in or entry.round) > last:
            name = f"`{entry.id}`" if hasattr(entry, "id") else "a side topic"
            return f"{name} names round {number}, and the last is {last}."
    for name in task.trees:
        if (found := re.match(r"round-(\d+)/", name)) and not 2 <= int(found[1]) <= last:
            return f"there is a folder {name}/, but `rounds` has no such round."
    if task.is_project and not task.checkable:
        return "a task with rounds or complaints needs checks: add checks.py or hidden/."
    for number in range(2, last + 1):
        if f"round-{number}/reference" not in task.trees:
            return f"the folder round-{number}/reference/ is missing."
    for demand in demands.values():
        for name in (name for name in demand.siblings if name not in demands):
            return f"`{demand.id}` has a sibling {name!r}, which is not listed."
        if not (task.has_hidden_tests or demand.id in (*task.checks, VISIBLE, *task.constraints)):
            hint = did_you_mean(demand.id, task.checks)
            return f"checks.py has no check_{demand.id}(t), which `hidden_checks` lists.{hint}"
    return None
