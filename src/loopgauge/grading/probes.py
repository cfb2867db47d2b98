"""Whether what the agent tried on the task's faulty code could have shown it the fault.

It could not, if the reference gives just the same. Wherever a turn cannot be run again as it was,
it keeps its credit.
"""

import re

from loopgauge.grading import pacing
from loopgauge.protocol.actions import RunShell
from loopgauge.protocol.execution import CellResult, cell_name
from loopgauge.protocol.results import Grade
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.sandbox.kernel import CELL_SECONDS, Kernel
from loopgauge.support.phrases import say
from loopgauge.tasks.importers.provisions import provisions
from loopgauge.tasks.model import Task, WorkspaceSettings
from loopgauge.workspaces.base import History

_MOST_REPEATED, _SECONDS = 5, 60
# What such a command found may lie in a file, or depend on what an earlier one left behind.
_ELSEWHERE = re.compile(r"(?<![&>])&(?!&)|>(?!&\d| ?/dev/null)|[$~]|/tmp|\btee\b")
# A traceback's frames, and pytest's clock.
_INCIDENTAL = re.compile(r"^  File .*\n(?:    .*\n)*| in \d+\.\d+s", re.M)


def idle_probes(task: Task, played: Trajectory, history: History, grade: Grade) -> tuple[int, ...]:
    """The turns that would pass for a reproduction, and showed nothing."""
    if not (task.fault and task.has_solution("reference") and grade.version_at(0)):
        return ()
    shows_nothing = _cells_alike if task.workspace_kind == "notebook" else _command_alike
    while len(grade.idle_probes) < _MOST_REPEATED:
        turn = history.reproduced(grade).turn
        if not (turn and shows_nothing(task, played, grade, turn)):
            break
        grade = grade.model_copy(update={"idle_probes": (*grade.idle_probes, turn)})
    return grade.idle_probes


def _cells_alike(task: Task, played: Trajectory, grade: Grade, probe: int) -> bool:
    """With the cells after it, up to the edit: they may show what it only computed."""
    edited = next((version.turn for version in grade.versions if version.turn >= probe), None)
    turns = played.turns[: max((edited or len(played.turns) + 1) - 1, probe)]
    cells = [turn.cell for turn in turns if turn.cell]
    if not played.turns[probe - 1].cell or any(cell.result.stop for cell in cells):
        return False
    with (
        pacing.slot(),
        Kernel(played.sandbox, files=task.library, checkpoints=False, **provisions(task)) as kernel,
    ):
        if not kernel.run(cell_name(0), task.solution(played.intent), CELL_SECONDS).ok:
            return False
        for cell in cells:
            again = kernel.run(cell.name, cell.code, CELL_SECONDS)
            if again.stop or (cell.turn >= probe and _shown(again) != _shown(cell.result)):
                return False
    return True


def _shown(result: CellResult) -> tuple[object, ...]:
    return result.output, result.value, result.crash and (result.crash.type, result.crash.message)


def _command_alike(task: Task, played: Trajectory, grade: Grade, probe: int) -> bool:
    # A notebook never needs these.
    from loopgauge.protocol.trees import File, apply, differences
    from loopgauge.sandbox.shell import Refused, ShellEnded
    from loopgauge.tasks.overlays import solution_of
    from loopgauge.tasks.roles import TestFiles
    from loopgauge.workspaces.repository.environment import environment_of
    from loopgauge.workspaces.repository.function_files import SOLUTION
    from loopgauge.workspaces.repository.trees import Trees
    from loopgauge.workspaces.repository.workspace import Repository

    turn = played.turns[probe - 1]
    if turn.changes or any(each.visible for each in grade.confirmations if each.turn == probe):
        return False
    if isinstance(turn.action, RunShell):
        command = turn.action.command
    elif turn.action and turn.action.action == "run_tests":
        command = (task.workspace or WorkspaceSettings()).test_command
    else:
        return False
    if _ELSEWHERE.search(command):
        return False
    trees = Trees(task, played)
    tree = dict(trees.at(probe))
    if task.workspace:
        right = solution_of(task, played.intent)
        tests = TestFiles(right)
        apply(tree, tuple(c for c in differences(trees.start, right) if c.path not in tests))
    else:
        tree[SOLUTION] = File.of(task.solution(played.intent))
    try:
        with pacing.slot(), environment_of(task, played.sandbox).shell(tree) as shell:
            again = Repository.told(shell.run(command, _SECONDS, brief=True))
    except (ShellEnded, Refused):
        return False
    text = say(again.text, played.language)
    return _INCIDENTAL.sub("", text) == _INCIDENTAL.sub("", turn.observation.text)
