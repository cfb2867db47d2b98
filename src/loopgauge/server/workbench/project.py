"""Makes a person's task ready, and says what is wrong with it before any model is asked."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import Tree, tree_digest
from loopgauge.support.cache import cached
from loopgauge.support.phrases import phrase
from loopgauge.tasks.model import Task, WorkspaceSettings
from loopgauge.tasks.overlays import start_of
from loopgauge.tasks.roles import is_test_file
from loopgauge.tasks.working_copy import read_working_copy
from loopgauge.workspaces.repository.declared import needed_by_tests
from loopgauge.workspaces.repository.environment import environment_of

_ERROR = re.compile(r"^(?:E +|(?!\S*Warning))([\w.]+(?:Error|Exception|Warning): .*)", re.M)
_NO_MODULE = re.compile(r"No module named '([\w.]+)'")
# Tests that come before the code that they test are no fault.
_YET_TO_WRITE = re.compile(
    r"NameError|cannot import name '\w+' from '(\w+)|module '(\w+)[\w.]*' has no attribute"
    r"|No module named '(\w+)\."
)
_SECONDS = 300


class NotReady(InputError):
    """The tests cannot run. That may be the very task, so the person can start all the same."""


@dataclass(frozen=True)
class Project:
    folder: Path
    runs: Path  # which may lie within it
    requirements: Sequence[str] = ()
    test_command: str | None = None

    def read(self, sandbox: str | None) -> tuple[Tree, WorkspaceSettings, list[str]]:
        """As the folder is now. The list is of declared packages that cannot be installed."""
        tree = read_working_copy(self.folder, self.runs)
        try:
            needed, refused = needed_by_tests(tree, self.requirements, sandbox)
        except InputError as error:
            cause = str(error).partition("\nTo put it on the path")[0]
            raise InputError(f"{self.folder}: {cause}") from None
        settings = WorkspaceSettings(requirements=tuple(needed))
        if self.test_command:
            settings = settings.model_copy(update={"test_command": self.test_command})
        return tree, settings, refused


def check_ready(task: Task, sandbox: str | None, *, is_project: bool) -> None:
    """Installs its packages, and has pytest collect its tests."""
    assert task.workspace
    try:
        environment = environment_of(task, sandbox)
    except InputError as error:
        raise InputError(str(error).removeprefix(f"{task.task_id}: ")) from None
    tree, command = start_of(task), task.workspace.test_command
    own = {part.removesuffix(".py") for path in tree for part in path.split("/")[:2]}

    def collect(folder: Path) -> None:
        with environment.shell(tree) as shell:
            for path in () if is_project else tree:
                if path.endswith(".py") and not is_test_file(path):
                    said = shell.run(f"python -c {shlex.quote(_importing(path))} 2>&1", 20).output
                    _refuse_missing(said, own, is_project)
            done = shell.run(f"{command} --collect-only -q 2>&1", _SECONDS)
        if done.status in (0, 5) and not done.stop:
            return
        errors = _ERROR.findall(done.output)
        _refuse_missing("\n".join(errors), own, is_project)
        faults = [error for error in errors if not _awaits_code(error, own)]
        if faults or not errors:
            why = (
                phrase("It {reason}", reason=done.stop.reason)
                if done.stop
                else _where(done.output, faults)
            )
            refusal = phrase("The tests cannot be collected. {why}", why=why)
            if is_project:
                refusal += "\n" + phrase("If pytest is not what runs them, give `--test-command`.")
            raise NotReady(refusal)

    if "pytest" in command:
        cached("collected", (tree_digest(tree), command, str(environment.folders.venv)), collect)


def _importing(path: str) -> str:
    return f"import {path.removesuffix('.py').replace('/', '.')}"


def _awaits_code(error: str, own: set[str]) -> bool:
    found = _YET_TO_WRITE.search(error)
    return bool(found and {*filter(None, found.groups())} <= own)


def _refuse_missing(output: str, own: set[str], is_project: bool) -> None:
    names = {name.partition(".")[0] for name in _NO_MODULE.findall(output)} - own
    if listed := ", ".join(f"`{name}`" for name in sorted(names)):
        advice = (
            phrase("Start the server with `--requirement PACKAGE` for each.")
            if is_project
            else phrase("Name it under Packages, or under File name if it is your own code.")
        )
        raise NotReady(
            phrase(
                "A package is missing: {listed} cannot be imported. {advice}",
                listed=listed,
                advice=advice,
            )
        )


def _where(output: str, faults: list[str]) -> str:
    files = re.findall(r"^ERROR ([^\s:]+\.py)", output, re.M)
    if not faults:
        return phrase(
            "pytest says: {output}", output=" ".join(output.strip().splitlines()[-4:])[-500:]
        )
    return faults[0][:300] + (phrase(" (in {files})", files=", ".join(files[:5])) if files else "")
