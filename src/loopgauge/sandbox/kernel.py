"""A kernel as its users see it: cells go in, and state lasts even through a crash."""

import json
from collections.abc import Mapping, Sequence
from types import TracebackType
from typing import Any, Self

from pydantic import ValidationError

from loopgauge.protocol.errors import SandboxError
from loopgauge.protocol.execution import CellResult, Stop
from loopgauge.sandbox import tiers
from loopgauge.sandbox.guest import wire
from loopgauge.sandbox.guest.wire import Limits, Reply
from loopgauge.support.phrases import phrase

CELL_SECONDS = 10.0
_DEFAULT_LIMITS = Limits()


class Kernel:
    """An isolated Python process, started on first use.

    A cell that breaks a limit, exits or crashes is rolled back: the variables are again as they
    were before it. Without `checkpoints` that is done by replaying the earlier cells, which is
    slower when it happens and free when it does not. `packages` are requirements that its code
    may import, and `memory` replaces that of the limits.
    """

    def __init__(
        self,
        tier: str | None = None,
        *,
        files: Mapping[str, str] | None = None,
        limits: Limits = _DEFAULT_LIMITS,
        module: str = "__main__",
        checkpoints: bool = True,
        packages: tuple[str, ...] = (),
        memory: int | None = None,
    ) -> None:
        self._backend = tiers.backend(tier)
        self.tier = self._backend.tier
        self._packages = ""
        if packages:
            from loopgauge.sandbox.kernel_packages import folder_if_any

            self._packages = folder_if_any(packages, self.tier)
        plain = not files and module == "__main__"
        self._setup = None if plain else command("setup", dict(files or {}), module)
        self._limits = limits._replace(memory=memory or limits.memory)
        self._checkpoints = checkpoints
        self._history: list[tuple[bytes, float]] = []
        self._process: tiers.Process | None = None

    @property
    def process(self) -> tiers.Process:
        while self._process is None:
            self._process = self._start()
        return self._process

    @tiers.own_faults()
    def _start(self) -> tiers.Process | None:
        self._backend = tiers.backend(self.tier, self._packages)
        process = self._backend.spawn(self._limits)
        if self._setup and (ending := process.exchange(self._setup).ending):
            process.close()
            raise SandboxError(f"a kernel could not be set up ({ending})")
        for index, (frame, seconds) in enumerate(self._history):
            process.allow(seconds)
            if process.exchange(frame).ending:
                process.close()
                del self._history[index]  # it worked once and not again: go on without it
                return None
        return process

    def usable(self) -> bool:
        """False once the fork server that started this kernel has died."""
        return self._backend.alive()

    @tiers.own_faults()
    def run(
        self,
        name: str,
        source: str,
        seconds: float,
        watch: Sequence[str] | None = None,
        *,
        shown: bool = True,
        checkpoint: bool = True,
    ) -> CellResult:
        """Run a cell. `name` is its file name in tracebacks.

        With `watch`, the result has the state of those names; of every definition, if it is empty.
        Without `shown`, it lacks the value of a last expression, and comes sooner.
        Without `checkpoint`, this one cell would be rolled back by a replay.
        """
        process = self.process
        process.allow(seconds)
        saved = checkpoint and self._checkpoints and bool(self._history) and self._checkpoint()
        process = self.process
        frame = command("cell", name, source, watch, shown)
        reply = process.exchange(frame)
        result = self._read(reply, process.output(), seconds)
        # Code that ran into the process limit sees only an error, and leaves its children behind.
        if result.crash and process.broken_limit() == "processes":
            result = self._read(Reply(ending="processes"), result.output, seconds)
        if not result.stop:
            self._history.append((frame, seconds))
        elif not (saved and process.roll_back()):
            self.close()
            return result
        if self._checkpoints:
            process.set_checkpoint(0)
            process.freeze()
        return result

    def _checkpoint(self) -> bool:
        pid = parse(self.process.exchange(command("checkpoint")))
        if type(pid) is not int:  # something that an earlier cell left running broke the worker
            self.close()
            return False
        self.process.set_checkpoint(pid)
        return pid > 0

    def _read(self, reply: Reply, output: str, seconds: float) -> CellResult:
        match parse(reply):
            case {"value": _} | {"crash": dict()} as fields if len(fields.keys() - {"state"}) == 1:
                try:
                    return CellResult.model_validate({**fields, "output": output})
                except ValidationError:
                    pass
        return CellResult(output=output, stop=self.explain(reply, seconds))

    def explain(self, reply: Reply, seconds: float) -> Stop:
        """Why an exchange gave no usable reply."""
        limits = self._limits
        allowed = (
            phrase("for one call")
            if reply.detail == "call"
            else phrase("of {seconds:g} s", seconds=seconds)
        )
        reasons = {
            "time": phrase("ran past the time limit {allowed}", allowed=allowed),
            "memory": phrase("used more than {size} MB of memory", size=limits.memory >> 20),
            "processes": phrase(
                "started more than {processes} processes and threads", processes=limits.processes
            ),
            "disk": phrase("wrote more than {size} MB of files", size=limits.disk >> 20),
            "output": phrase("printed more than {size} MB", size=limits.output >> 20),
            "exit": phrase("exited early with status {detail}", detail=reply.detail),
            "crash": phrase("crashed the interpreter ({detail})", detail=reply.detail),
            "protocol": phrase("corrupted the kernel's connection"),
        }
        kind = reply.ending or "protocol"
        return Stop(kind=kind, reason=reasons[kind])

    def close(self) -> None:
        """End every process. Using the kernel again starts a new one and replays its cells."""
        if self._process:
            process, self._process = self._process, None
            process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, cls: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.close()


def command(name: str, *arguments: object) -> bytes:
    return wire.COMMAND + json.dumps([name, arguments]).encode()


def parse(reply: Reply) -> Any:
    """The value in a reply to a command; None if there is none to be read."""
    if reply.frame[:1] != wire.COMMAND or len(reply.frame) > 1 << 20:
        return None
    try:
        return json.loads(reply.frame[1:])
    except (ValueError, RecursionError):
        return None
