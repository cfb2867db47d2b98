"""Which workspace a task is played in. The repository's is imported only when it is needed."""

from loopgauge.protocol.trajectory import Trajectory
from loopgauge.sandbox.tiers import backend
from loopgauge.tasks.model import Task
from loopgauge.tasks.overlays import solution_of
from loopgauge.tasks.rounds import in_round
from loopgauge.workspaces.base import History, VisibleTests, Workspace
from loopgauge.workspaces.notebook.history import NotebookHistory
from loopgauge.workspaces.notebook.workspace import Notebook


def prepare(task: Task, sandbox: str | None) -> None:
    """Start the sandbox and install what the task needs, so that a fault there shows at once."""
    if task.workspace_kind == "notebook":
        backend(sandbox)
    else:
        from loopgauge.workspaces.repository.environment import environment_of

        for name in task.trees.keys() - {"repo"}:  # an edit may not fit its file
            number, own = name.split("/") if name.startswith("round-") else ("1", name)
            then = in_round(task, int(number.removeprefix("round-")))
            solution_of(then, task.intent(0), own)
        environment_of(task, sandbox)


def open_workspace(
    task: Task, sandbox: str | None, tests: VisibleTests, shown: tuple[str, ...] = ()
) -> Workspace:
    """`shown` is the files of an agent that runs inside."""
    if task.workspace_kind == "notebook":
        return Notebook(task, sandbox, tests)
    from loopgauge.workspaces.repository.workspace import Repository

    return Repository(task, sandbox, tests, shown)


def history_of(task: Task, played: Trajectory) -> History:
    if task.workspace_kind == "notebook":
        return NotebookHistory(task, played)
    from loopgauge.workspaces.repository.history import RepositoryHistory

    return RepositoryHistory(task, played)
