"""The notebook as the agent works in it."""

from collections.abc import Callable
from typing import Any

from loopgauge.protocol import actions
from loopgauge.protocol.execution import Cell, TestResult, cell_name
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.sandbox.kernel import CELL_SECONDS, Kernel
from loopgauge.support.phrases import phrase
from loopgauge.tasks.importers.provisions import provisions
from loopgauge.tasks.model import Task
from loopgauge.workspaces import linter
from loopgauge.workspaces.base import Effect, VisibleTests
from loopgauge.workspaces.docs import read_docs
from loopgauge.workspaces.notebook import feedback
from loopgauge.workspaces.notebook.lint import lint_code, lint_current
from loopgauge.workspaces.notebook.replaced import only_names, without_replaced
from loopgauge.workspaces.notebook.solution import cells_of, may_show


class Notebook:
    """While its cells have only named things, its kernel is just what a fresh load would be, and
    is as cheaply made again. So a test takes that kernel for good, and the next cell gets another.
    """

    def __init__(self, task: Task, sandbox: str | None, tests: VisibleTests) -> None:
        self._task, self._tests = task, tests
        self._kernel = Kernel(sandbox, files=task.library, **provisions(task))
        self.tier = self._kernel.tier
        self._names_only = True
        self._due: list[Cell] = []  # what this kernel must run before its next cell

    def begin(self, played: Trajectory) -> dict[str, Any]:
        return {"starter": self._run(0, self._task.starter) if self._task.starter else None}

    def restore(self, played: Trajectory) -> None:
        self._renew(played).close()
        self._names_only = all(c.result.ok and only_names(c.turn, c.code) for c in self._due)
        self._catch_up()

    def _renew(self, played: Trajectory) -> Kernel:
        """Gives the kernel that it had."""
        old = self._kernel
        self._kernel = Kernel(self.tier, files=self._task.library, **provisions(self._task))
        self._due = without_replaced(cells_of(played))
        return old

    def _catch_up(self) -> None:
        while self._due:
            cell, saved = self._due.pop(0), not self._names_only
            shown = may_show(cell.turn, cell.code)
            self._kernel.run(cell.name, cell.code, CELL_SECONDS, shown=shown, checkpoint=saved)

    def perform(self, action: actions.Action, played: Trajectory) -> Effect:
        return _TOOLS[action.action](self, action, played)

    def snapshot(self, effect: Effect, played: Trajectory) -> Effect:
        """The cells are their own record."""
        return effect

    def close(self) -> None:
        self._kernel.close()

    def _run(self, turn: int, code: str) -> Cell:
        self._catch_up()
        self._names_only &= only_names(turn, code)
        result = self._kernel.run(
            cell_name(turn),
            code,
            CELL_SECONDS,
            self._task.entry_points,
            shown=may_show(turn, code),
            checkpoint=not self._names_only,
        )
        self._names_only &= result.ok
        if state := result.state:
            library = self._task.library
            own = {name: text for name, text in state.files.items() if library.get(name) != text}
            result = result.model_copy(update={"state": state.model_copy(update={"files": own})})
        return Cell(turn=turn, code=code, result=result)

    def _run_code(self, action: actions.RunCode | actions.Submit, played: Trajectory) -> Effect:
        if action.code is None or (not action.code and action.action == "submit"):
            return Effect("")
        cell = self._run(len(played.turns) + 1, action.code)
        text = feedback.of_cell(cell.result)
        # A cell that shows something and defines nothing is an experiment, not a misnamed solution.
        experiment = (cell.result.output or cell.result.value) and "def " not in action.code
        if cell.result.ok and not experiment:
            text += self._missing([cell])
        return Effect(text, cell.result.ok, {"cell": cell})

    def _missing(self, cells: list[Cell]) -> str:
        if not cells:
            return feedback.of_missing(self._task.entry_points)
        state = cells[-1].result.state
        return feedback.of_missing(state.missing if state else ())

    def _run_tests(self, action: actions.RunTests, played: Trajectory) -> Effect:
        results: tuple[TestResult, ...] = ()
        if self._task.visible_tests:
            loaded = self._renew(played) if self._names_only and not self._due else None
            results = self._tests.run_visible(played, loaded)
        passed = all(result.passed for result in results)
        hint = "" if passed else self._missing(cells_of(played))
        return Effect(feedback.of_tests(results) + hint, passed, {"tests": results})

    def _run_linter(self, action: actions.RunLinter, played: Trajectory) -> Effect:
        cells, turn = cells_of(played), len(played.turns) + 1
        if action.code:
            findings = lint_code(action.code, turn, cells)
        elif cells:
            findings = lint_current(cells, self._task.entry_points)
        else:
            return Effect(phrase("There is no code to lint yet. Give `code`, or run some first."))
        return Effect(linter.in_words(findings, cell_name(turn)), record={"lint": findings})

    def _read_docs(self, action: actions.ReadDocs, played: Trajectory) -> Effect:
        return Effect(read_docs(self._task, action.query, self.tier))


_TOOLS: dict[str, Callable[[Notebook, Any, Trajectory], Effect]] = {
    "run_code": Notebook._run_code,
    "run_tests": Notebook._run_tests,
    "run_linter": Notebook._run_linter,
    "read_docs": Notebook._read_docs,
    "submit": Notebook._run_code,
}
