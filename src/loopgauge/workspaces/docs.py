"""The `read_docs` tool: the standard library's documentation, and that of a task's library."""

import functools
from pathlib import Path

from loopgauge.sandbox.kernel import Kernel
from loopgauge.support.phrases import phrase
from loopgauge.tasks.importers.provisions import provisions
from loopgauge.tasks.model import Task


@functools.cache
def _program() -> str:
    return Path(__file__).with_name("lookup.py").read_text("utf-8")


def read_docs(task: Task, query: str, tier: str) -> str:
    """Uses a kernel of its own, so that the agent's code cannot change what it reads."""
    modules = sorted(task.modules)
    with Kernel(tier, files=task.library, checkpoints=False, **provisions(task)) as kernel:
        return or_advice(kernel.run("<loopgauge docs>", lookup(query, modules), 10).output, modules)


def lookup(query: str, modules: list[str]) -> str:
    """A program that prints what it finds. It looks in `modules` first."""
    return f"{_program()}\nprint(lookup({query[:500]!r}, {modules!r}))"


def or_advice(found: str, modules: list[str]) -> str:
    also = (
        phrase(" This task's own library: {modules}.", modules=", ".join(modules))
        if modules
        else ""
    )
    return found.strip() or (
        phrase(
            "No documentation matches. Name a module, class or function, such as `heapq` "
            "or `str.split`.{also}",
            also=also,
        )
    )
