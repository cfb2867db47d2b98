"""`Env` for asyncio."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Self, TypeVar

from loopgauge.env.env import Env
from loopgauge.protocol.actions import Observation
from loopgauge.protocol.results import Result
from loopgauge.protocol.trajectory import Language
from loopgauge.tasks.model import Task

Returned = TypeVar("Returned")


class AsyncEnv:
    """Each has a thread of its own, so one slow cell never holds up another episode."""

    def __init__(
        self,
        task: str | os.PathLike[str] | Task,
        seed: int = 0,
        *,
        reveal: bool = False,
        lang: Language = "en",
        sandbox: str | None = None,
        workspace: str | None = None,
    ) -> None:
        self._env = Env(task, seed, reveal=reveal, lang=lang, sandbox=sandbox, workspace=workspace)
        self._thread = ThreadPoolExecutor(1)  # it ends when this object is collected

    async def _call(self, method: Callable[..., Returned], *arguments: object) -> Returned:
        return await asyncio.wrap_future(self._thread.submit(method, *arguments))

    async def reset(self) -> Observation:
        return await self._call(self._env.reset)

    async def step(self, action: object) -> Observation:
        return await self._call(self._env.step, action)

    async def result(self) -> Result:
        return await self._call(self._env.result)

    async def close(self) -> None:
        await self._call(self._env.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *details: object) -> None:
        await self.close()
