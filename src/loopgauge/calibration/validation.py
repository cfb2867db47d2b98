"""Proves, by running them, that a task's checks tell right code from wrong and that it is fair."""

from loopgauge.calibration.causes import cause_faults
from loopgauge.calibration.function_trial import FunctionTrial
from loopgauge.calibration.project_trial import project_faults
from loopgauge.calibration.repository_trial import RepositoryTrial
from loopgauge.calibration.wording import wording_faults
from loopgauge.protocol.errors import InputError, TaskError
from loopgauge.tasks.model import Task
from loopgauge.tasks.releases import with_base
from loopgauge.workspaces.kinds import prepare


def faults_of(task: Task, sandbox: str | None = None) -> list[str]:
    """Each fault names its file. A task in the plain form has only its questions to prove."""
    try:
        if task.workspace:
            prepare(task := with_base(task), sandbox)
        if not task.checkable:
            return list(wording_faults(task))
        if not task.has_solution("reference"):
            return ["reference.py: missing, so the checks cannot be proved."]
        if task.is_project:
            return list(dict.fromkeys(project_faults(task, sandbox)))
        trial = (RepositoryTrial if task.workspace else FunctionTrial)(task, sandbox)
        faults = list(trial.right_solutions())
        if not faults:  # otherwise the rest would only repeat the news
            faults += [*trial.other_readings(), *trial.wrong_solutions(), *trial.start()]
            faults += [*wording_faults(task), *cause_faults(task), *trial.play()]
    except (TaskError, InputError) as error:
        faults = [str(error)]
    return list(dict.fromkeys(faults))
