"""Numbered headings, and references to them by label."""

import re
from typing import TYPE_CHECKING, Any

from ..core import BlockState, InlineState
from ..helpers import parse_link
from ..util import escape_url, unikey

if TYPE_CHECKING:
    from ..inline_parser import InlineParser
    from ..markdown import Markdown

__all__ = ["xref"]

Token = dict[str, Any]

REFERENCE = r"!?\[@(?P<xref_label>[\w-]+)\]"
_LABEL = re.compile(r"(?<!\\)\{#(?P<label>[\w-]+)\}$")
_LINK_LABEL = re.compile(r"\[([^\[\]]*)\]")


def _key(label: str) -> str:
    return unikey(label) if INTENT["label_case"] == "ignored" else label


def _take_label(token: Token) -> dict[str, Any]:
    """Remove the braces that end a token's text, and return what they held."""
    text = token["text"].rstrip()
    found = _LABEL.search(text)
    if not found:
        return {}
    token["text"] = text[: found.start()].rstrip()
    return found.groupdict()


class _Numbering:
    """One walk over a document's blocks, before any inline text is parsed."""

    def __init__(self) -> None:
        self.targets: dict[str, tuple[str, str]] = {}
        self._open: list[tuple[int, int]] = []  # level and count of each enclosing section

    def walk(self, tokens: list[Token], is_boxed: bool = False) -> None:
        for token in tokens:
            if token["type"] == "heading":
                self._heading(token, is_boxed)
            self.walk(token.get("children", []), is_boxed=True)

    def _label(self, token: Token, label: str | None, name: str) -> None:
        if label and _key(label) not in self.targets:
            self.targets[_key(label)] = (label, name)
            token.setdefault("attrs", {})["id"] = label

    def _next_section(self, level: int) -> str:
        count = 0
        while self._open and self._open[-1][0] >= level:
            count = self._open.pop()[1]
        if INTENT["skipped_level"] == "zero":
            self._open += [(skipped, 0) for skipped in range(len(self._open) + 1, level)]
        self._open.append((level, count + 1))
        return ".".join(str(count) for _, count in self._open)

    def _heading(self, token: Token, is_boxed: bool) -> None:
        braces = _take_label(token)
        if is_boxed and INTENT["boxed_headings"] == "plain":
            self._label(token, braces.get("label"), token["text"])
            return
        number = self._next_section(token["attrs"]["level"])
        self._label(token, braces.get("label"), f"Section {number}")
        if INTENT["contents"] == "numbered":
            token["text"] = f"{number} {token['text']}"
        else:  # a table of contents is made from the text alone
            token["prefix"] = f"{number} "


def number_blocks(md: "Markdown", state: BlockState) -> None:
    numbering = _Numbering()
    numbering.walk(state.tokens)
    state.env["xref_targets"] = numbering.targets


def _is_link(m: re.Match[str], state: InlineState) -> bool:
    """Whether the brackets are the text of an ordinary link, such as one to an account."""
    if state.src.startswith("(", m.end()) and parse_link(state.src, m.end() + 1)[0] is not None:
        return True
    following = _LINK_LABEL.match(state.src, m.end())
    name = (following and following[1]) or "@" + m.group("xref_label")
    return unikey(name) in state.env.get("ref_links", ())


def parse_reference(inline: "InlineParser", m: re.Match[str], state: InlineState) -> int | None:
    label = m.group("xref_label")
    target = state.env.get("xref_targets", {}).get(_key(label))
    if _is_link(m, state) or (not target and INTENT["unknown_label"] == "as_typed"):
        opening = inline.compile_sc(["link"]).match(state.src, m.start())
        assert opening is not None
        return inline.parse_link(opening, state)
    if not target and INTENT["unknown_label"] == "error":
        raise ValueError(f"nothing has the label {label!r}")
    if m.group(0).startswith("!"):
        state.append_token({"type": "text", "raw": "!"})
    token: Token = {"type": "text", "raw": target[1] if target else "??"}
    if target and not state.in_link:
        token = {"type": "link", "children": [token], "attrs": {"url": escape_url("#" + target[0])}}
    state.append_token(token)
    return m.end()


def xref(md: "Markdown") -> None:
    """Number the headings, and turn ``[@label]`` into a link to ``# Heading {#label}``."""
    # First, so that a table of contents sees the labels whichever plugin was added first.
    md.before_render_hooks.insert(0, number_blocks)
    md.inline.register("xref", REFERENCE, parse_reference, before="link", start_chars=("!", "["))
