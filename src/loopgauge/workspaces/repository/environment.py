"""All that a task's shells need, made ready once."""

import functools
from collections import OrderedDict
from dataclasses import dataclass, replace
from typing import TypeVar

from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import Tree, laid_over, tree_digest
from loopgauge.sandbox.packages import installed, is_whole
from loopgauge.sandbox.shell import Shell
from loopgauge.sandbox.shell_tiers import Folders, Python
from loopgauge.sandbox.venv import make_folders, shell_python
from loopgauge.tasks.model import Task, WorkspaceSettings
from loopgauge.tasks.overlays import start_of
from loopgauge.workspaces.repository.bytecode import bytecode
from loopgauge.workspaces.repository.install import install

Kept = TypeVar("Kept")
_MOST_KEPT = 64
# The date is fixed, so that the same tree always makes the same commit.
_COMMIT = """\
export GIT_{AUTHOR,COMMITTER}_DATE='1700000000 +0000'
git init -q --template= && git add -Af && git commit -qm Start --allow-empty && git repack -adq
"""


@dataclass(frozen=True)
class Environment:
    folders: Folders
    built: Tree
    modules: tuple[str, ...]  # the project's own
    compiles: bool = False  # its copies start with their Python compiled

    @property
    def tier(self) -> str:
        return self.folders.python.tier

    @functools.cached_property
    def _can_warm(self) -> bool:
        return is_whole(self.folders.packages)

    def showing(self, paths: tuple[str, ...]) -> "Environment":
        return replace(self, folders=self.folders._replace(shown=paths)) if paths else self

    def shell(self, tree: Tree, *, git: Tree | None = None, warm: bool = False) -> Shell:
        """`git` is the tree of the one commit that its repository has."""
        made = {**bytecode(self.folders, tree), **self.built} if self.compiles else self.built
        extra = {path: file for path, file in made.items() if path not in tree}
        if extra:
            extra = {p: file for p, file in laid_over(extra, tree).items() if p in extra}
        history = self._git(git) if git is not None else {}
        return Shell(self.folders, tree, {**history, **extra}, warm=warm and self._can_warm)

    def _git(self, tree: Tree) -> Tree:
        """Made from the files alone, so that nothing later than they are can be in it."""
        key = (self.folders.python, tree_digest(tree))
        if (found := _histories.get(key)) is None:
            with Shell(self.folders, tree) as shell:
                found = shell.export(".git") if shell.run(_COMMIT, 600).ok else {}
            _keep(_histories, key, found)
        return found


_environments: OrderedDict[tuple[Python, str], Environment] = OrderedDict()
_histories: OrderedDict[tuple[Python, str], Tree] = OrderedDict()


def _keep(
    kept: OrderedDict[tuple[Python, str], Kept], key: tuple[Python, str], value: Kept
) -> None:
    kept[key] = value
    if len(kept) > _MOST_KEPT:
        kept.popitem(last=False)


def environment_of(task: Task, sandbox: str | None) -> Environment:
    """Raises if no shell can start, or if the project or its packages cannot be installed."""
    settings = task.workspace or WorkspaceSettings()
    python = shell_python(sandbox, settings.image)
    key = (python, task.content_hash if task.workspace else "")
    if (found := _environments.get(key)) is None or not found.folders.venv.is_dir():
        try:
            found = _prepare(start_of(task), settings, python)
        except InputError as error:
            raise InputError(f"{task.task_id}: {error}") from None
        _keep(_environments, key, found)
    # A round is graded on a great many copies. The agent's own shell is the whole project's.
    return replace(found, compiles=True) if task.round else found


def _prepare(tree: Tree, settings: WorkspaceSettings, python: Python) -> Environment:
    own = install(tree, python, build=settings.install)
    requirements = ["pytest", *settings.requirements, *own.requirements]
    packages = installed(requirements, python, own.project)
    folders = make_folders(python, packages, own.site)
    for name in settings.programs:
        with Shell(folders, {}) as shell:
            if not shell.run(f"command -v {name}", 60).ok:
                where = "its image" if settings.image else "/usr/bin or /usr/local/bin"
                raise InputError(f"it needs the program `{name}`. Install that in {where}.")
    return Environment(folders, own.built, own.project.modules)
