"""Makes agents from what `--agent` says."""

import functools
import hashlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path

from loopgauge.agents.base import Agent
from loopgauge.agents.react import React
from loopgauge.agents.reflect import Reflect
from loopgauge.agents.script import Script, read_script
from loopgauge.agents.single_shot import SingleShot
from loopgauge.bridges.child import split_command
from loopgauge.bridges.command import CommandAgent
from loopgauge.bridges.programs import PROGRAMS
from loopgauge.bridges.python_class import ClassAgent, load_class
from loopgauge.calibration.players import PLAYERS, Known, secrets_of
from loopgauge.calibration.secrets import Step
from loopgauge.models.base import Model
from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.model import Task

MODEL_AGENTS: dict[str, Callable[[Model], Agent]] = {
    "react": React,
    "reflect": Reflect,
    "single-shot": SingleShot,
}
# Makes an episode's agent. Only a scripted player may look at the arguments.
AgentFactory = Callable[[Task, Trajectory], Agent]


def is_confined(name: str) -> bool:
    return name in PROGRAMS or name.startswith("confined:")


def script_of(name: str) -> tuple[list[object], str | None]:
    """The actions of a `script:` agent, and their hash. Other agents have none."""
    if not name.startswith("script:"):
        return [], None
    actions = read_script(Path(name.removeprefix("script:")).expanduser())
    return actions, hashlib.sha256(json.dumps(actions, sort_keys=True).encode()).hexdigest()[:16]


def check_playable(name: str, tasks: list[Task]) -> None:
    for task in tasks if name == "single-shot" else ():
        if task.workspace:
            raise InputError(f"single-shot never sees a file, so it cannot play {task.task_id}.")
    for task in tasks if name.startswith("player/") else ():
        if not (task.checkable and task.has_solution("reference")):
            raise InputError(f"{name} needs checks and a reference, which {task.task_id} lacks.")


def agent_factory(
    name: str, model: Model | None, script: list[object], timeout: float
) -> AgentFactory:
    if name in MODEL_AGENTS:
        if model is None:
            raise InputError(f"The {name} agent needs a model: add --model PROVIDER/NAME.")
        return lambda task, episode: MODEL_AGENTS[name](model)
    kind, colon, rest = name.partition(":")
    player = PLAYERS.get(name.removeprefix("player/")) if name.startswith("player/") else None
    if not (player or colon):
        known = [*MODEL_AGENTS, *PROGRAMS, *(f"player/{each}" for each in PLAYERS)]
        raise InputError(
            f"There is no agent {name!r}.{did_you_mean(name, known)} "
            "Your own is confined:COMMAND, cmd:COMMAND, mcp:COMMAND, script:FILE or module:Class."
        )
    if model is not None:
        raise InputError(f"The agent {name} takes no model from Loopgauge. Leave out --model.")
    if player:
        return functools.partial(_scripted, player)
    if kind == "script":
        return lambda task, episode: Script(script)
    if kind not in ("cmd", "mcp"):
        make = load_class(name)
        return lambda task, episode: ClassAgent(make, timeout)
    command = split_command(rest)
    if kind == "cmd":
        return lambda task, episode: CommandAgent(command, timeout)
    from loopgauge.bridges.mcp_agent import McpAgent  # the SDK is slow to import

    return lambda task, episode: McpAgent(command, timeout)


def _scripted(player: Callable[[Known], Iterator[Step]], task: Task, episode: Trajectory) -> Agent:
    if not task.is_project:
        return Script(player(secrets_of(task, episode)))
    from loopgauge.calibration.project_player import ProjectPlayer  # this imports the shell

    return ProjectPlayer(player, task, episode)
