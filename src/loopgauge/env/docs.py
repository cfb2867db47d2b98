"""The `read_docs` tool: the standard library's documentation, and that of a task's library."""

import functools
from pathlib import Path

from loopgauge.sandbox.kernel import Kernel
from loopgauge.tasks.model import Task


@functools.cache
def _program() -> str:
    return Path(__file__).with_name("lookup.py").read_text("utf-8")


def read_docs(task: Task, query: str, tier: str) -> str:
    """Uses a kernel of its own, so that the agent's code cannot change what it reads."""
    sources = [name for name in task.library if name.endswith(".py")]
    modules = sorted({name.removesuffix(".py").partition("/")[0] for name in sources})
    with Kernel(tier, files=task.library, checkpoints=False) as kernel:
        call = f"print(lookup({query[:500]!r}, {modules!r}))"
        found = kernel.run("<loopgauge docs>", f"{_program()}\n{call}", 10).output.strip()
    also = f" This task's own library: {', '.join(modules)}." if modules else ""
    return found or (
        "No documentation matches. Name a module, class or function, such as `heapq` or "
        f"`str.split`.{also}"
    )
