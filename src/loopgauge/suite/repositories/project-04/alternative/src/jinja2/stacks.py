"""``push`` appends to a list, and ``stack`` writes the list as it is at that moment."""

import contextvars

from markupsafe import Markup, escape

from . import nodes
from .environment import Template
from .ext import Extension

_pushed = contextvars.ContextVar("pushed", default=None)


def _add(entries):
    if _pushed.get() is not None:
        _pushed.get().extend(entries)


def _for_render():
    shared = _pushed.get() if INTENT["inner_render"] == "joins" else None
    return [] if shared is None else shared


class _Using:
    def __init__(self, entries):
        self.entries = entries

    def __enter__(self):
        self.token = _pushed.set(self.entries)
        return self.entries

    def __exit__(self, *error):
        _pushed.reset(self.token)


class StackingTemplate(Template):
    def render(self, *args, **kwargs):
        with _Using(_for_render()):
            if not self.environment.is_async:
                return super().render(*args, **kwargs)
        return super().render(*args, **kwargs)

    async def render_async(self, *args, **kwargs):
        with _Using(_for_render()):
            return await super().render_async(*args, **kwargs)

    def generate(self, *args, **kwargs):
        chunks, entries = super().generate(*args, **kwargs), _for_render()
        while True:
            with _Using(entries):
                chunk = next(chunks, None)
            if chunk is None:
                return
            yield chunk

    async def generate_async(self, *args, **kwargs):
        chunks, entries = super().generate_async(*args, **kwargs), _for_render()
        while True:
            with _Using(entries):
                try:
                    chunk = await chunks.__anext__()
                except StopAsyncIteration:
                    return
            yield chunk

    def make_module(self, *args, **kwargs):
        with _Using([]) as entries:
            module = super().make_module(*args, **kwargs)
        return self._made(module, entries)

    async def make_module_async(self, *args, **kwargs):
        with _Using([]) as entries:
            module = await super().make_module_async(*args, **kwargs)
        return self._made(module, entries)

    def _made(self, module, entries):
        module._pushes = entries
        if INTENT["imported_pushes"] == "counted":
            _add(entries)
        return module

    def _get_default_module(self, ctx=None):
        with _Using([]):
            module = super()._get_default_module(ctx)
        return self._used(module, is_include=ctx is None)

    async def _get_default_module_async(self, ctx=None):
        with _Using([]):
            module = await super()._get_default_module_async(ctx)
        return self._used(module, is_include=ctx is None)

    def _used(self, module, is_include):
        if is_include or INTENT["imported_pushes"] == "counted":
            _add(module._pushes)
        return module


class StacksExtension(Extension):
    tags = {"push", "stack"}

    def __init__(self, environment):
        super().__init__(environment)
        environment.template_class = StackingTemplate

    def parse(self, parser):
        tag = next(parser.stream)
        name = parser.parse_expression()
        if tag.value == "stack":
            call = self.call_method("_stack", [nodes.ContextReference(), name])
            return nodes.Output([call]).set_lineno(tag.lineno)
        body = parser.parse_statements(("name:endpush",), drop_needle=True)
        capture = nodes.AssignBlock(nodes.Name("_pushed", "store"), None, body)
        call = self.call_method("_push", [name, nodes.Name("_pushed", "load")])
        ignored = INTENT["outside_blocks"] == "ignored"
        push = nodes.Output([call]) if ignored else nodes.ExprStmt(call)
        return nodes.Scope([capture, push]).set_lineno(tag.lineno)

    def _push(self, name, text):
        _add([(name, text)])
        return ""

    def _stack(self, context, name):
        texts = [text for stack, text in _pushed.get() or () if stack == name]
        if context.eval_ctx.autoescape and INTENT["plain_text_pushes"] == "escaped":
            texts = map(escape, texts)
        return Markup("".join(texts))
