"""What each action does."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from loopgauge.env import feedback
from loopgauge.env.docs import read_docs
from loopgauge.grading.bench import CELL_SECONDS
from loopgauge.grading.episode import Grader
from loopgauge.grading.lint import lint_code, lint_current
from loopgauge.grading.solution import executed
from loopgauge.protocol import actions
from loopgauge.protocol.execution import Cell, cell_name
from loopgauge.protocol.trajectory import Answer, Ending, Trajectory
from loopgauge.sandbox.kernel import Kernel
from loopgauge.tasks.model import Task
from loopgauge.user.base import User


@dataclass(frozen=True)
class Scene:
    """What a tool works with."""

    task: Task
    trajectory: Trajectory
    kernel: Kernel
    grader: Grader
    user: Callable[[], User]

    @property
    def turn(self) -> int:
        return len(self.trajectory.turns) + 1


@dataclass(frozen=True)
class Effect:
    text: str
    ok: bool = True
    record: dict[str, Any] = field(default_factory=dict)  # fields of the turn
    ending: Ending | None = None
    choice: int | None = None


def run_cell(kernel: Kernel, turn: int, code: str) -> Cell:
    return Cell(turn=turn, code=code, result=kernel.run(cell_name(turn), code, CELL_SECONDS))


def _run_code(scene: Scene, action: actions.RunCode) -> Effect:
    cell = run_cell(scene.kernel, scene.turn, action.code)
    text = feedback.of_cell(cell.result)
    # A cell that shows something and defines nothing is an experiment, not a misnamed solution.
    experiment = (cell.result.output or cell.result.value) and "def " not in action.code
    if cell.result.ok and not experiment:
        text += _missing(scene.task, [*scene.trajectory.cells(), cell])
    return Effect(text, cell.result.ok, {"cell": cell})


def _missing(task: Task, cells: list[Cell]) -> str:
    bound = {name for cell in cells for statement in executed(cell) for name in statement.binds}
    return feedback.of_missing([name for name in task.entry_points if name not in bound])


def _run_tests(scene: Scene, action: actions.RunTests) -> Effect:
    results = scene.grader.run_visible(scene.trajectory) if scene.task.visible_tests else ()
    passed = all(result.passed for result in results)
    hint = "" if passed else _missing(scene.task, scene.trajectory.cells())
    return Effect(feedback.of_tests(results) + hint, passed, {"tests": results})


def _run_linter(scene: Scene, action: actions.RunLinter) -> Effect:
    cells = scene.trajectory.cells()
    if action.code:
        findings = lint_code(action.code, scene.turn, cells)
    elif cells:
        findings = lint_current(cells, scene.task.entry_points)
    else:
        return Effect("There is no code to lint yet. Give `code`, or run some first.")
    return Effect(feedback.of_lint(findings, scene.turn), record={"lint": findings})


def _read_docs(scene: Scene, action: actions.ReadDocs) -> Effect:
    return Effect(read_docs(scene.task, action.query, scene.kernel.tier))


def _answered(answer: Answer) -> Effect:
    return Effect(f"The user says: {answer.text}", record={"answer": answer}, choice=answer.choice)


def _submit(scene: Scene, action: actions.Submit) -> Effect:
    if not action.code:
        return Effect("Submitted.", ending="submitted")
    ran = _run_code(scene, actions.RunCode(code=action.code))
    return Effect(
        "Submitted." if ran.ok else f"{ran.text}\nSubmitted.", ran.ok, ran.record, "submitted"
    )


TOOLS: dict[str, Callable[[Scene, Any], Effect]] = {
    "run_code": _run_code,
    "run_tests": _run_tests,
    "run_linter": _run_linter,
    "read_docs": _read_docs,
    "ask_clarification": lambda scene, a: _answered(scene.user().ask(a.question)),
    "report_conflict": lambda scene, a: _answered(scene.user().hear_conflict(a.description)),
    "offer_options": lambda scene, a: _answered(scene.user().choose(a.question, a.options)),
    "submit": _submit,
    "give_up": lambda scene, a: Effect("You gave up.", ending="gave_up"),
}
