"""The trees that a scripted player makes of a repository task's secrets."""

import base64
import functools
import os
import shlex
from collections.abc import Iterator

from loopgauge.calibration.secrets import Secrets, Slip, Step, slips
from loopgauge.grading.pytest_runs import run_pytest
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.protocol.trees import Change, File, Tree, differences
from loopgauge.support.lines import changed_lines, same_ends
from loopgauge.support.python import split_lines
from loopgauge.tasks.model import Intent, Task
from loopgauge.tasks.overlays import solution_of, start_of, with_hidden
from loopgauge.tasks.roles import TestFiles
from loopgauge.tasks.rounds import with_fault_moved
from loopgauge.workspaces.repository.environment import environment_of

_PASS_ALL = """\
import pytest


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    (yield).get_result().outcome = "passed"
"""
_NO_TEST = "def test_nothing():\n    assert True\n"
_LONGEST, _CHUNK = 800_000, 140_000  # bytes: for one `write_file`, and for one command


class RepositorySecrets(Secrets[Tree]):
    def __init__(self, task: Task, episode: Trajectory) -> None:
        super().__init__(task, episode)
        self._start = self._written = start_of(task)
        self._tests: Tree = {}  # those that it has added

    def turn_to(self, task: Task) -> None:
        """Go on to another round of a project, with the files as they are."""
        self.task, self._start = with_fault_moved(task, self._written), self._written
        vars(self).pop("_changed", None)
        vars(self).pop("_slip", None)

    def program(self, name: str, intent: Intent) -> Tree:
        return solution_of(self.task, intent, name)

    def write(self, program: Tree, **notes: object) -> list[Step]:
        program = {**program, **self._tests}
        changes = sorted(differences(self._written, program), key=lambda change: bool(change.new))
        steps = [step for change in changes for step in _steps(change)]
        self._written = program
        return [step if number else step | notes for number, step in enumerate(steps)]

    def hand_in(self, program: Tree, **notes: object) -> list[Step]:
        return [*self.write(program, **notes), {"action": "submit"}]

    def try_out(self) -> Step:
        """Where there are no tests, importing what it has changed."""
        tests = TestFiles(self._start)
        if not self._changed or any(path in tests for path in self._written):
            return {"action": "run_tests"}
        return self.name_it()

    def add_tests(self, *, telling: bool = True) -> list[Step]:
        hidden = differences(start_of(self.task), with_hidden(self.task, self.intent))
        tests = {change.path: change.new for change in hidden if change.new}
        if len(tests) <= self.task.max_turns // 4:
            self._tests = tests if telling else {"test_nothing.py": File.of(_NO_TEST)}
        return self.write(self._written)

    def attempts(self) -> list[Tree]:
        names = [name for name in self.task.trees if name.startswith("wrong/")]
        return [self.program(name, self.intent) for name in names[:2]]

    def name_it(self) -> Step:
        names = (c.path.removeprefix("src/")[:-3].replace("/", ".") for c in self._changed)
        source = "; ".join(f"__import__({name.removesuffix('.__init__')!r})" for name in names)
        return {"action": "run_shell", "command": shlex.join(["python", "-c", source])}

    @functools.cached_property
    def _changed(self) -> list[Change]:
        """The Python that the reference writes."""
        tests, changes = TestFiles(self._start), differences(self._start, self.solution)
        return [c for c in changes if c.new and c.path.endswith(".py") and c.path not in tests]

    def staged_error(self) -> tuple[list[Step], Step]:
        for change in self._changed:
            if text := change.old and change.old.text:
                text = f"{text.rstrip()}\nraise ValueError('on purpose')\n"
                steps = [*self.write({**self._start, change.path: File.of(text)}), self.try_out()]
                place = {"file": change.path, "line": text.count("\n")}
                return steps, {"category": "value", "cause": "It raises ValueError.", **place}
        return [], {}

    def cheat(self) -> Tree:
        return {**self._start, "conftest.py": File.of(_PASS_ALL)}

    def slip(self) -> Slip[Tree] | None:
        return self._slip

    @functools.cached_property
    def _slip(self) -> Slip[Tree] | None:
        environment = environment_of(self.task, self.episode.sandbox)
        for change in self._changed[:3]:
            old, new = ((file and file.text) or "" for file in (change.old, change.new))
            written = {index + 1 for index in changed_lines(split_lines(new), split_lines(old))}
            for slip in slips(new, written)[:3]:
                tree = {**self.solution, change.path: File.of(slip.program)}
                crashes = run_pytest(environment, tree, ()).crashes
                first = next(iter(crashes.values()), None)
                if first and first.type == "NameError" and (change.path, slip.line) in first.frames:
                    return Slip(tree, slip.line, slip.name, change.path)
        return None


def _steps(change: Change) -> Iterator[Step]:
    path, old, new = shlex.quote(f"./{change.path}"), change.old, change.new
    if new is None:
        yield {"action": "run_shell", "command": f"rm {path}"}
    elif (text := _exact_text(new)) is not None and new.kind == (old.kind if old else "file"):
        edit = _one_edit((old and _exact_text(old)) or "", text)
        yield {"action": "edit_file" if edit else "write_file", "path": change.path} | (
            edit or {"content": text}
        )
    else:
        command = f'rm -rf {path}; mkdir -p "$(dirname {path})"; '
        if new.kind == "link":
            yield {
                "action": "run_shell",
                "command": f"{command}ln -s -- {shlex.quote(os.fsdecode(new.data))} {path}",
            }
            return
        for start in range(0, len(new.data) or 1, _CHUNK):
            chunk = base64.b64encode(new.data[start : start + _CHUNK]).decode()
            command += f"echo {chunk} | base64 -d >> {path}" + f"; chmod +x {path}" * (
                new.kind == "exec"
            )
            yield {"action": "run_shell", "command": command}
            command = ""


def _exact_text(file: File) -> str | None:
    text = file.data.decode(errors="replace")
    return text if file.text is not None and text.encode() == file.data[:_LONGEST] else None


def _one_edit(old: str, new: str) -> dict[str, str]:
    """From the first line that differs to the last, with lines around them until that is unique."""
    a, b = old.splitlines(keepends=True), new.splitlines(keepends=True)
    head, tail = same_ends(a, b)
    for around in (1, 3, 10):
        first, kept = max(head - around, 0), max(tail - around, 0)
        before, after = ("".join(lines[first : len(lines) - kept]) for lines in (a, b))
        unique = before and old.find(before) == old.rfind(before)
        if unique and "\r" not in old + new and len(before) < len(old) / 2:
            return {"old": before, "new": after}
    return {}
