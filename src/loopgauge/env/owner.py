"""The owner of a project, who looks at each hand-over and sends the next message."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from loopgauge.env.opening import revealed
from loopgauge.protocol.trajectory import HandOver, Trajectory
from loopgauge.tasks.model import Task
from loopgauge.tasks.rounds import MOST_OF_ONE, in_round

_AGAIN = {"en": "This is still not right. {}", "zh": "这个问题还是没解决。{}"}


class Reception(NamedTuple):
    hand_over: HandOver
    message: str | None  # None: the project is finished


def receive(
    project: Task, played: Trajectory, passes: Callable[[Task, str], bool], may_complain: bool
) -> Reception:
    """`passes` runs one check of a round on the files that were handed over."""
    number, language = played.round, played.language
    task = in_round(project, number, played.skipped)
    made = Counter(name for _, name in played.complaints())
    handed = [turn.hand_over for turn in played.turns if turn.hand_over]
    corrections = sum(each.round == number for each in handed)
    if may_complain and corrections < project.interaction_protocol.max_corrections:
        for name, demand in task.demands.items():
            if demand.complaint and made[name] < MOST_OF_ONE and not passes(task, name):
                words = demand.complaint.say(language)
                hand_over = HandOver(round=number, opens=number, complaint=name)
                return Reception(hand_over, _AGAIN[language].format(words) if made[name] else words)
    for opens in range(number + 1, project.last_round + 1):
        task = in_round(project, opens)
        shown = _symptoms(task) if project.rounds[opens - 2].kind == "bug" else []
        if not (shown and all(passes(task, name) for name in shown)):  # or it would be untrue
            parts = task.description.say(language), revealed(task, played)
            return Reception(HandOver(round=number, opens=opens), "\n\n".join(filter(None, parts)))
    return Reception(HandOver(round=number, opens=project.last_round), None)


def _symptoms(task: Task) -> list[str]:
    """The checks of a bug's round, less the siblings that go with it if it is skipped."""
    new = [demand for demand in task.demands.values() if demand.round == task.round]
    siblings = {name for demand in new for name in demand.siblings}
    unsaid = siblings.intersection(task.checks) - task.constraints.keys()
    return [demand.id for demand in new if demand.siblings or demand.id not in unsaid]
