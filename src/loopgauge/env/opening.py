"""The first observation: the task as the agent sees it."""

from typing import Literal

from loopgauge.protocol.actions import CATEGORIES, Observation
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.replies.parsing import describe, installed
from loopgauge.sandbox.guest.shell.layout import WORKSPACE
from loopgauge.support.phrases import joined, phrase, say
from loopgauge.tasks.model import Task
from loopgauge.tasks.overlays import start_of

# How a confined agent reaches the user: by ending its turn, or with a command.
Reach = Literal["turn", "command"]
ASK_COMMAND = "ask-user"
_ADDS = phrase("One more thing, and this overrides anything above:")
_REACHED = {
    "turn": phrase("I'm here, and will see your reply."),
    "command": phrase(
        "I'm here. The command `{command} 'TEXT'` sends me a message, and prints my reply.",
        command=ASK_COMMAND,
    ),
}
_AWAY = phrase("I can't be reached for questions. When you finish, tell me what you assumed.")


def request(task: Task, trajectory: Trajectory, reach: Reach) -> Observation:
    """For an agent with tools of its own: only what a user would type, with no coaching."""
    parts = [task.description.say(trajectory.language).strip()]
    parts += filter(None, [revealed(task, trajectory)])
    where = (
        phrase("The code is in solution.py.")
        if task.starter
        else phrase("Write it in solution.py.")
    )
    last = [] if task.workspace else [where]
    last.append(_REACHED[reach] if task.interaction_protocol.allow_clarification else _AWAY)
    text = "\n\n".join([*parts, say(joined(" ", last), trajectory.language)])
    return Observation(text=text, turns_left=task.max_turns, task=text)


def opening(task: Task, trajectory: Trajectory) -> Observation:
    statement = _statement(task, trajectory)
    return Observation(
        text=f"{statement}\n\n{say(_protocol(task), trajectory.language)}",
        turns_left=task.max_turns,
        task=statement,
        starter=None if task.as_files else task.starter,
        actions=task.actions,
        is_project=task.is_project,
    )


def _statement(task: Task, trajectory: Trajectory) -> str:
    language = trajectory.language
    parts = [task.description.say(language)]
    if listed := _revealed(task, trajectory):
        parts.append(
            phrase("The user adds, and this overrides anything above:\n{listed}", listed=listed)
        )
    if task.workspace_kind != "notebook":
        parts.append(_files(task, trajectory))
    elif task.starter:
        parts.append(
            phrase(
                "This code is already loaded:\n```python\n{code}\n```", code=task.starter.rstrip()
            )
        )
    if not task.interaction_protocol.allow_clarification:
        parts.append(phrase("The user cannot be reached. State what you assume, in `assumptions`."))
    return say(joined("\n\n", parts), language)


def revealed(task: Task, trajectory: Trajectory) -> str:
    """What the user adds under `--reveal`, in the user's own voice."""
    listed = _revealed(task, trajectory)
    return listed and f"{say(_ADDS, trajectory.language)}\n{listed}"


def _revealed(task: Task, trajectory: Trajectory) -> str:
    constraints = task.hidden_constraints if trajectory.reveal else ()
    new = [constraint for constraint in constraints if constraint.round == (task.round or 1)]
    readings = [c.readings[trajectory.intent[c.id]] for c in new]
    return "\n".join(f"- {reading.say(trajectory.language)}" for reading in readings)


def _files(task: Task, trajectory: Trajectory) -> str:
    if task.workspace:
        tops = sorted({path[: path.find("/") + 1] or path for path in start_of(task)})
        listed = ", ".join(tops[:40]) + ", ..." * (len(tops) > 40) or phrase("nothing")
        return phrase(
            "The repository is the current folder, {workspace}. It holds: {listed}.",
            workspace=WORKSPACE,
            listed=listed,
        )
    names = ", ".join(change.path for change in trajectory.laid)
    where = (
        phrase("The code is in solution.py.")
        if task.starter
        else phrase("Write your code in solution.py.")
    )
    return phrase(
        "{where} The current folder, {workspace}, holds: {names}.",
        where=where,
        workspace=WORKSPACE,
        names=names,
    )


def _protocol(task: Task) -> str:
    lines: list[str] = [
        phrase(
            "You have {max_turns} turns. In each, send one action as a JSON object. {installed}",
            max_turns=task.max_turns,
            installed=installed(task.actions),
        )
    ]
    lines += (describe(name, task.actions) for name in task.actions)
    if task.is_project:
        lines.append(
            phrase("After `submit`, the user may have more to say, and the work then goes on.")
        )
    place = '"line": ...' if task.workspace_kind == "notebook" else '"file": ..., "line": ...'
    form = f'{{"category": ..., "cause": ..., {place}}}'
    lines.append(
        phrase(
            'Any action may also have "thought", "plan", "assumptions" (a list of '
            'sentences) and, after a failure, "diagnosis": {form}. The category is one '
            "of {categories}.",
            form=form,
            categories=", ".join(CATEGORIES),
        )
    )
    return joined("\n", lines)
