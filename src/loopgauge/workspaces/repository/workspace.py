"""A tree of files and a shell, as the agent works in them."""

import contextlib
import dataclasses
import itertools
from collections import Counter
from collections.abc import Callable
from typing import Any

from loopgauge.protocol import actions
from loopgauge.protocol.execution import ProgramRun
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.protocol.trees import Change, File, Tree, differences
from loopgauge.sandbox.reports import Report
from loopgauge.sandbox.shell import Finished, Refused, Shell, ShellEnded
from loopgauge.support.phrases import joined, phrase
from loopgauge.tasks.model import Task, WorkspaceSettings
from loopgauge.workspaces import docs, linter
from loopgauge.workspaces.base import Effect, VisibleTests
from loopgauge.workspaces.repository import editing
from loopgauge.workspaces.repository.environment import environment_of
from loopgauge.workspaces.repository.function_files import SOLUTION, start_files
from loopgauge.workspaces.repository.lint import lint_files
from loopgauge.workspaces.repository.trees import Trees

SECONDS, TEST_SECONDS, MOST_SECONDS = 120.0, 600.0, 1800.0
_SAMPLE, _MOST_NAMED = 10, 200
_GIVEN = "<code>.py"
_REMOVE = 'while IFS= read -rd "" path; do rm -f "./$path"; rmdir -p "./${path%/*}"; done'
_RESTARTED = phrase(
    "The shell ended, and a new one was started. The files are as they were "
    "before this turn; variables, processes and commits are gone."
)


class Repository:
    def __init__(
        self, task: Task, sandbox: str | None, tests: VisibleTests, shown: tuple[str, ...] = ()
    ) -> None:
        self._task, self._tests = task, tests
        self._environment = environment_of(task, sandbox).showing(shown)
        self.tier = self._environment.tier
        self._open: Shell | None = None
        self._start: Tree = {}
        self._touched: set[str] = set()  # since the shell was started
        self._reports: list[Report] = []

    def begin(self, played: Trajectory) -> dict[str, Any]:
        laid: tuple[Change, ...] = ()
        if not self._task.workspace:
            laid = tuple(differences({}, start_files(self._task, self._tests.expectations(played))))
        self.restore(played.model_copy(update={"laid": laid}))
        return {"laid": laid}

    def restore(self, played: Trajectory) -> None:
        trees = Trees(self._task, played)
        self._start = trees.start
        self._restart(trees.at())

    def _restart(self, tree: Tree) -> None:
        self.close()
        self._open = self._environment.shell(tree, git=self._start)
        self._touched, self._reports = set(), []

    def become(self, tree: Tree) -> tuple[Change, ...]:
        """In the same shell if that gives the very tree, so that an agent's home is kept."""
        changes = tuple(differences(self.shell.tree, tree))
        with contextlib.suppress(ShellEnded, Refused):
            gone = "".join(f"{change.path}\0" for change in changes if not change.new)
            self.shell.run(_REMOVE, SECONDS, given=gone)
            for change in changes:
                if change.new:
                    self.shell.write(change.path, change.new.data)
            self._touched.update(change.path for change in self.shell.snapshot().changes)
        if self.shell.tree != tree:
            self._restart(tree)
        return changes

    @property
    def shell(self) -> Shell:
        assert self._open
        return self._open

    def perform(self, action: actions.Action, played: Trajectory) -> Effect:
        try:
            return _TOOLS[action.action](self, action, len(played.turns) + 1)
        except (ShellEnded, Refused):  # a command can bring this about, so it voids nothing
            self._restart(self.shell.tree)
            return Effect(_RESTARTED, ok=False)

    def snapshot(self, effect: Effect, played: Trajectory) -> Effect:
        try:
            self._reports += self.shell.reports() if played.confined else ()
            changes, left_out = self.shell.snapshot()
        except (ShellEnded, Refused):
            self._restart(self.shell.tree)
            return dataclasses.replace(effect, text=effect.text + "\n" + _RESTARTED, ok=False)
        self._touched.update(change.path for change in changes)
        runs = tuple(self._run_of(report, changes) for report in self._reports)
        self._reports = []
        notes = [
            phrase("[{path} is left out of what is graded. {why}.]", path=path, why=why)
            for path, why in left_out.items()
        ]
        notes[5:] = [phrase("[So are {count:,} more.]", count=len(notes) - 5)] * (len(notes) > 5)
        record = {name: value for name, value in (("changes", changes), ("runs", runs)) if value}
        text = joined("\n", [effect.text, *notes])
        return dataclasses.replace(effect, text=text, record=effect.record | record)

    def _run_of(self, report: Report, changes: tuple[Change, ...]) -> ProgramRun:
        """What a test itself wrote is no change to the code that was tested."""
        since = until = None
        if report.began and report.ended:
            after = {p: f.id if (f := self.shell.tree.get(p)) else None for p in self._touched}
            before = after | {c.path: c.old.id if c.old else None for c in changes}
            edited = {path for path in report.began.differs(after) if path.endswith(".py")}
            since, until = report.began.differs(before), report.ended.differs(after) | edited
        outcomes = report.outcomes or {}
        sample = {
            test: wanted
            for wanted in ("failed", "passed")
            for test in itertools.islice((t for t, o in outcomes.items() if o == wanted), _SAMPLE)
        }
        return ProgramRun(
            counts=None if report.outcomes is None else Counter(outcomes.values()),
            outcomes=sample,
            crashes={
                test: crash for test, crash in report.crashes.items() if test in {"", *sample}
            },
            loaded=report.loaded,
            since=_named(since),
            until=_named(until),
        )

    def close(self) -> None:
        if self._open:
            self._open.close()

    def _told(self, done: Finished) -> Effect:
        self._reports += done.reports
        return self.told(done)

    @staticmethod
    def told(done: Finished) -> Effect:
        parts = [done.output.rstrip("\n")]
        record: dict[str, Any] = {}
        if done.stop:
            record["stop"] = done.stop
            more = (
                phrase(' Give a larger "timeout", or start it with `&`.')
                if done.stop.kind == "time"
                else ""
            )
            parts.append(
                phrase(
                    "[Stopped: the command {reason}.{more} Files are kept.]",
                    reason=done.stop.reason,
                    more=more,
                )
            )
        elif done.status:
            record["exit_status"] = done.exit_status
            parts.append(phrase("[Exit status {exit_status}]", exit_status=done.exit_status))
        text = joined("\n", filter(None, parts)) or phrase("The command ran, with no output.")
        return Effect(text, done.ok, record)

    def _run_shell(self, action: actions.RunShell, turn: int) -> Effect:
        seconds = min(action.timeout or SECONDS, MOST_SECONDS)
        return self._told(self.shell.run(action.command, seconds, lasting=True))

    def _run_tests(self, action: actions.RunTests, turn: int) -> Effect:
        command = (self._task.workspace or WorkspaceSettings()).test_command
        done = self.shell.run(command, TEST_SECONDS, brief=True)
        if done.status == 5 and any(report.outcomes == {} for report in done.reports):
            return Effect(phrase("There are no tests to run."))
        return self._told(done)

    def _run_linter(self, action: actions.RunLinter, turn: int) -> Effect:
        if action.code:
            findings = lint_files({}, {_GIVEN: File.of(action.code)}, [_GIVEN], turn)
        elif changed := [change.path for change in differences(self._start, self.shell.tree)]:
            findings = lint_files(self._start, self.shell.tree, changed, turn)
        else:
            return Effect(
                phrase("The linter reads the files that you have changed, and there are none.")
            )
        return Effect(linter.in_words(findings, _GIVEN), record={"lint": findings})

    def _read_docs(self, action: actions.ReadDocs, turn: int) -> Effect:
        """In a shell of its own, since looking a name up runs its module."""
        modules = sorted(self._task.modules or {*self._environment.modules} - _NOT_LIBRARIES)
        with self._environment.shell(self.shell.tree) as shell:
            found = shell.run("python -", 30, given=docs.lookup(action.query, modules))
        return Effect(docs.or_advice(found.output, modules))

    def _submit(self, action: actions.Submit, turn: int) -> Effect:
        if not action.code:
            return Effect("")
        if self._task.workspace:
            return Effect(
                phrase('Not submitted: "code" has no file to go to. Write it first.'), ok=False
            )
        return editing.write_file(self.shell, actions.WriteFile(path=SOLUTION, content=action.code))


def _named(paths: set[str] | None) -> tuple[str, ...] | None:
    return None if paths is None or len(paths) > _MOST_NAMED else tuple(sorted(paths))


_NOT_LIBRARIES = {"setup", "conftest", "noxfile", "test", "tests", "docs"}
_TOOLS: dict[str, Callable[[Repository, Any, int], Effect]] = {
    "run_shell": Repository._run_shell,
    "read_file": lambda self, action, turn: editing.read_file(self.shell, action),
    "write_file": lambda self, action, turn: editing.write_file(self.shell, action),
    "edit_file": lambda self, action, turn: editing.edit_file(self.shell, action),
    "run_tests": Repository._run_tests,
    "run_linter": Repository._run_linter,
    "read_docs": Repository._read_docs,
    "submit": Repository._submit,
}
