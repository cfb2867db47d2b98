"""Loopgauge as an environment of `verifiers`, under the id `loopgauge-verifiers`.

That library finds a plugin only as a top-level module, and its parts by `__all__`.
"""

import asyncio
import functools
from collections.abc import Iterator
from typing import Any

from loopgauge.env.async_env import AsyncEnv
from loopgauge.metrics.rewards import DEFAULT_WEIGHTS, check_weights, reward
from loopgauge.protocol.errors import LoopgaugeError
from loopgauge.protocol.trajectory import Language
from loopgauge.runs.selection import tasks_to_play
from loopgauge.support.extras import require
from loopgauge.tasks.model import Task

require("verifiers", "verifiers")

import openai  # noqa: E402
import verifiers.v1 as vf  # noqa: E402
from verifiers.v1.dialects.chat import message_to_wire  # noqa: E402
from verifiers.v1.harnesses.utils.compaction import is_context_overflow  # noqa: E402

__all__ = ["ChatHarness", "LoopgaugeEnv", "LoopgaugeTaskset"]


class LoopgaugeConfig(vf.TasksetConfig):
    tasks: str = ""
    """Ids, kinds, tags or paths, with commas between them. Default: the function tasks."""
    seeds: int = 1
    """How many intents to draw for each task."""
    first_seed: int = 0
    weights: dict[str, float] | None = None
    """Each metric's weight in the reward. Default: those of `loopgauge.reward`."""
    lang: Language = "en"
    workspace: str | None = None
    sandbox: str | None = None


class LoopgaugeData(vf.TaskData):
    task_id: str
    seed: int


class LoopgaugeTask(vf.Task[LoopgaugeData]):
    pass


@functools.cache
def _tasks(selector: str, workspace: str | None) -> dict[str, Task]:
    chosen = tasks_to_play([selector] if selector else None, workspace)
    return {task.task_id: task for task in chosen}


class LoopgaugeTaskset(vf.Taskset[LoopgaugeTask, LoopgaugeConfig]):
    def load(self) -> Iterator[LoopgaugeTask]:
        config = self.config
        check_weights(config.weights or DEFAULT_WEIGHTS)
        for seed in range(config.first_seed, config.first_seed + config.seeds):
            for task_id in _tasks(config.tasks, config.workspace):
                data = LoopgaugeData(name=f"{task_id}:{seed}", task_id=task_id, seed=seed)
                yield LoopgaugeTask(data, config.task)


class ChatHarness(vf.Harness[vf.HarnessConfig]):
    """One request for each turn, from this process. The model's code runs in our sandbox."""

    APPENDS_SYSTEM_PROMPT = SUPPORTS_RESUME = True
    EXECUTES_CODE = NEEDS_CONTAINER = False

    async def launch(
        self, ctx: Any, trace: Any, runtime: Any, endpoint: str, secret: str, _: Any, data: Any
    ) -> Any:
        system, said = self.resolve_prompt(data)
        messages: list[Any] = [{"role": "system", "content": system}] if system else []
        messages += map(message_to_wire, said)
        async with openai.AsyncOpenAI(base_url=endpoint, api_key=secret, timeout=None) as client:
            try:
                await client.chat.completions.create(model=ctx.model, messages=messages)
            except openai.APIStatusError as error:
                if not is_context_overflow(error):
                    raise
                trace.stop("context_length")
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


class LoopgaugeEnvConfig(vf.EnvConfig):
    # The library's default would rent a remote machine, which this harness has no use for.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())


class LoopgaugeEnv(vf.Env[LoopgaugeEnvConfig]):
    async def run(self, task: Any, agents: Any) -> None:
        config = self.config.taskset
        tasks = await asyncio.to_thread(_tasks, config.tasks, config.workspace)
        chosen, seed = tasks[task.data.task_id], task.data.seed
        async with AsyncEnv(chosen, seed, lang=config.lang, sandbox=config.sandbox) as env:
            seen = await env.reset()
            async with agents.agent.interaction(task) as talk:
                while not seen.done and not (said := await talk.turn(seen.text)).terminated:
                    seen = await env.step(said.last_reply)
            if not talk.trace.ok:  # the provider's failure, which earns no reward at all
                return
            result = await env.result()
        if (earned := reward(result, config.weights)) is None:
            why = " ".join(result.notes) or "no metric with a weight applies to it."
            raise LoopgaugeError(f"{task.data.name} has no reward: {why}")
        talk.trace.record_reward("loopgauge", earned)
        talk.trace.record_metrics({k: v for k, v in result.metrics.items() if v is not None})
