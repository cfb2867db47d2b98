"""Makes agents from what `--agent` says."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from loopgauge.agents.base import Agent
from loopgauge.agents.react import React
from loopgauge.agents.script import Script, read_script
from loopgauge.agents.single_shot import SingleShot
from loopgauge.calibration.players import PLAYERS
from loopgauge.calibration.secrets import Secrets
from loopgauge.models.base import Model
from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.model import Task

MODEL_AGENTS: dict[str, Callable[[Model], Agent]] = {"react": React, "single-shot": SingleShot}


class Cast(NamedTuple):
    """Only a scripted player may look at the arguments of `make`."""

    make: Callable[[Task, Trajectory], Agent]
    script_hash: str | None = None


def cast(name: str, model: Model | None, tasks: Sequence[Task]) -> Cast:
    if name in MODEL_AGENTS:
        if model is None:
            raise InputError(f"The {name} agent needs a model: add --model PROVIDER/NAME.")
        return Cast(lambda task, episode: MODEL_AGENTS[name](model))
    player = PLAYERS.get(name.removeprefix("player/")) if name.startswith("player/") else None
    if not (player or name.startswith("script:")):
        known = [*MODEL_AGENTS, *(f"player/{each}" for each in PLAYERS), "script:FILE"]
        raise InputError(f"There is no agent {name!r}.{did_you_mean(name, known)}")
    if model is not None:
        raise InputError(f"{name} is scripted and uses no model. Leave out --model.")
    if player:
        for task in tasks:
            if not (task.checks and "reference.py" in task.files):
                raise InputError(
                    f"{name} needs checks and a reference, which {task.task_id} lacks."
                )
        return Cast(lambda task, episode: Script(player(Secrets(task, episode))))
    actions = read_script(Path(name.removeprefix("script:")).expanduser())
    digest = hashlib.sha256(json.dumps(actions, sort_keys=True).encode()).hexdigest()[:16]
    return Cast(lambda task, episode: Script(actions), digest)
