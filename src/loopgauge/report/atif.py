"""Episodes in Harbor's Agent Trajectory Interchange Format."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from loopgauge.metrics.rewards import reward
from loopgauge.protocol.replies import Usage
from loopgauge.protocol.results import Result
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.report.dialogue import Said, arguments_of, dialogue
from loopgauge.report.leaderboard import named
from loopgauge.report.summary import read_run
from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.store import Store

_FACTS = {"task_id", "seed", "attempt", "outcome", "metrics", "details", "steered", "task_hash"}


def documents(
    folders: Sequence[Path], weights: Mapping[str, float] | None, floor: float
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each with a file's name. An episode that has no reward is kept, unless there is a floor."""
    runs = named([read_run(folder) for folder in folders])
    for run_name, run in runs.items():
        with Store(run.folder) as store:
            for result in run.results:
                played, value = store.trajectory(Key.of(result)), reward(result, weights)
                if played and (floor <= 0 or (value is not None and value >= floor)):
                    name = f"{run_name}-" * (len(runs) > 1) + result.task_id
                    stem = f"{_plain_name(name)}-{result.seed}-{result.attempt}"
                    yield f"{stem}.json", _document(stem, run.config, played, result, value)


def _plain_name(name: str) -> str:
    """No two names give the same, even where the file system ignores case."""
    plain = re.sub(r"[^a-z0-9_-]", "_", name.lower())[:100]
    return plain if plain == name else f"{plain}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _document(
    name: str, config: RunConfig, played: Trajectory, result: Result, value: float | None
) -> dict[str, Any]:
    steps = [_step(number, said) for number, said in enumerate(dialogue(played), 1)]
    is_ours = not (config.confined or config.unconfined)
    agent = {
        "name": config.agent,
        "version": config.agent_version or (version("loopgauge") if is_ours else "unknown"),
        "model_name": config.model,
        "extra": {"label": config.label, "scripted": config.scripted},
    }
    totals = {f"total_{field}": count for field, count in _metrics(result.usage).items()}
    return {
        "schema_version": "ATIF-v1.6",
        "session_id": name,
        "agent": _given(agent),
        "steps": steps,
        "final_metrics": totals | {"total_steps": len(steps)},
        "extra": {"loopgauge": result.model_dump(include=_FACTS) | {"reward": value}},
    }


def _step(number: int, said: Said) -> dict[str, Any]:
    reply = said.turn.reply if said.turn else None
    calls = [
        {"tool_call_id": call.id, "function_name": call.name, "arguments": arguments_of(call)}
        for call in said.calls
    ]
    results = [_given({"source_call_id": call, "content": text}) for call, text in said.results]
    more = {
        "reasoning_content": reply and reply.reasoning,
        "tool_calls": calls,
        "observation": results and {"results": results},
        "metrics": reply and _metrics(reply.usage),
        "extra": said.turn and {"turn": said.turn.number},
    }
    present = {field: value for field, value in more.items() if value}
    return {"step_id": number, "source": said.role, "message": said.text, **present}


def _metrics(usage: Usage) -> dict[str, Any]:
    counts = {"prompt_tokens": usage.input_tokens, "completion_tokens": usage.output_tokens}
    return _given(counts | {"cached_tokens": usage.cached_tokens or None, "cost_usd": usage.cost})


def _given(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
