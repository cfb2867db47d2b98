"""The first observation: the task as the agent sees it."""

from typing import Literal

from loopgauge.protocol.actions import CATEGORIES, Observation
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.replies.parsing import describe, installed
from loopgauge.sandbox.guest.shell.layout import WORKSPACE
from loopgauge.tasks.model import Task
from loopgauge.tasks.overlays import start_of

# How a confined agent reaches the user: by ending its turn, or with a command.
Reach = Literal["turn", "command"]
ASK_COMMAND = "ask-user"
_PHRASES = {
    "adds": (
        "One more thing, and this overrides anything above:",
        "补充一下，与上文冲突时以此为准：",
    ),
    "given": ("The code is in solution.py.", "代码在 solution.py 里。"),
    "new": ("Write it in solution.py.", "请写在 solution.py 里。"),
    "turn": ("I'm here, and will see your reply.", "我在线，能看到你的回复。"),
    "command": (
        f"I'm here. The command `{ASK_COMMAND} 'TEXT'` sends me a message, and prints my reply.",
        f"我在线。运行命令 `{ASK_COMMAND} '内容'` 可以给我发消息，它会输出我的回复。",
    ),
    "away": (
        "I can't be reached for questions. When you finish, tell me what you assumed.",
        "我没法回答问题。完成后请告诉我你做了哪些假设。",
    ),
}


def request(task: Task, trajectory: Trajectory, reach: Reach) -> Observation:
    """For an agent with tools of its own: only what a user would type, with no coaching."""

    def say(phrase: str) -> str:
        return _PHRASES[phrase][trajectory.language == "zh"]

    parts = [task.description.say(trajectory.language).strip()]
    parts += filter(None, [revealed(task, trajectory)])
    last = [] if task.workspace else [say("given" if task.starter else "new")]
    last.append(say(reach if task.interaction_protocol.allow_clarification else "away"))
    text = "\n\n".join([*parts, " ".join(last)])
    return Observation(text=text, turns_left=task.max_turns, task=text)


def opening(task: Task, trajectory: Trajectory) -> Observation:
    statement = _statement(task, trajectory)
    return Observation(
        text=f"{statement}\n\n{_protocol(task)}",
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
        parts.append(f"The user adds, and this overrides anything above:\n{listed}")
    if task.workspace_kind != "notebook":
        parts.append(_files(task, trajectory))
    elif task.starter:
        parts.append(f"This code is already loaded:\n```python\n{task.starter.rstrip()}\n```")
    if not task.interaction_protocol.allow_clarification:
        parts.append("The user cannot be reached. State what you assume, in `assumptions`.")
    return "\n\n".join(parts)


def revealed(task: Task, trajectory: Trajectory) -> str:
    """What the user adds under `--reveal`, in the user's own voice."""
    listed = _revealed(task, trajectory)
    return listed and f"{_PHRASES['adds'][trajectory.language == 'zh']}\n{listed}"


def _revealed(task: Task, trajectory: Trajectory) -> str:
    constraints = task.hidden_constraints if trajectory.reveal else ()
    new = [constraint for constraint in constraints if constraint.round == (task.round or 1)]
    readings = [c.readings[trajectory.intent[c.id]] for c in new]
    return "\n".join(f"- {reading.say(trajectory.language)}" for reading in readings)


def _files(task: Task, trajectory: Trajectory) -> str:
    if task.workspace:
        tops = sorted({path[: path.find("/") + 1] or path for path in start_of(task)})
        listed = ", ".join(tops[:40]) + ", ..." * (len(tops) > 40)
        return (
            f"The repository is the current folder, {WORKSPACE}. It holds: {listed or 'nothing'}."
        )
    names = ", ".join(change.path for change in trajectory.laid)
    where = "The code is in solution.py" if task.starter else "Write your code in solution.py"
    return f"{where}. The current folder, {WORKSPACE}, holds: {names}."


def _protocol(task: Task) -> str:
    lines = [
        f"You have {task.max_turns} turns. In each, send one action as a JSON "
        f"object. {installed(task.actions)}"
    ]
    lines += (describe(name, task.actions) for name in task.actions)
    if task.is_project:
        lines.append("After `submit`, the user may have more to say, and the work then goes on.")
    place = '"line": ...' if task.workspace_kind == "notebook" else '"file": ..., "line": ...'
    lines.append(
        'Any action may also have "thought", "plan", "assumptions" (a list of sentences) and, '
        f'after a failure, "diagnosis": {{"category": ..., "cause": ..., {place}}}. '
        f"The category is one of {', '.join(CATEGORIES)}."
    )
    return "\n".join(lines)
