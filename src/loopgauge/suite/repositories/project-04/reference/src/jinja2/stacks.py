"""What the ``push`` and ``stack`` tags do while a template is rendered.

An imported macro keeps the context of its cached module, so a template's context
cannot say which page is being rendered. A context variable does.
"""

from __future__ import annotations

import typing as t
from contextlib import contextmanager
from contextvars import ContextVar

from markupsafe import escape

from .utils import missing

_current: ContextVar[Page | None] = ContextVar("jinja2.stacks", default=None)


class Entry(t.NamedTuple):
    stack: str
    text: str
    is_markup: bool


class Page:
    """The pushes of one render, or of one template module."""

    def __init__(self, outer: Page | None = None) -> None:
        self.entries: list[Entry] = []
        self._outer = outer

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        if self._outer is not None:
            self._outer.add(entry)

    def text(self, stack: str, autoescape: bool) -> str:
        entries = [entry for entry in self.entries if entry.stack == stack]
        escapes = autoescape and INTENT["plain_text_pushes"] == "escaped"
        return "".join(escape(e.text) if escapes and not e.is_markup else e.text for e in entries)

    @contextmanager
    def active(self) -> t.Iterator[Page]:
        token = _current.set(self)
        try:
            yield self
        finally:
            _current.reset(token)

    def run(self, chunks: t.Any) -> t.Iterator[str]:
        """The page is active only inside each step, since streams can be interleaved."""
        try:
            while True:
                with self.active():
                    chunk = next(chunks, missing)
                if chunk is missing:
                    break
                yield chunk
        finally:
            chunks.close()

    async def run_async(self, chunks: t.Any) -> t.AsyncIterator[str]:
        try:
            while True:
                with self.active():
                    try:
                        chunk = await chunks.__anext__()
                    except StopAsyncIteration:
                        break
                yield chunk
        finally:
            await chunks.aclose()


def is_enabled(environment: t.Any) -> bool:
    return getattr(environment, "stacks_enabled", False)


def render_page(template: t.Any, context: t.Any) -> t.Any:
    """The chunks of a render that was started from Python."""
    chunks = template.root_render_func(context)
    if not is_enabled(template.environment):
        return chunks
    page = Page(_current.get() if INTENT["inner_render"] == "joins" else None)
    return page.run_async(chunks) if template.environment.is_async else page.run(chunks)


def push_to_stack(stack: t.Any, parts: list[t.Any], is_markup: bool) -> None:
    page = _current.get()
    if page is not None:
        page.add(Entry(str(stack), "".join(map(str, parts)), is_markup))


def read_stack(stack: t.Any, autoescape: bool) -> str:
    page = _current.get()
    return "" if page is None else page.text(str(stack), autoescape)


def replay_pushes(module: t.Any) -> t.Any:
    """A module's body runs once and is cached, but each page needs its pushes."""
    page = _current.get()
    if page is not None:
        for entry in module._page.entries:
            page.add(entry)
    return module
