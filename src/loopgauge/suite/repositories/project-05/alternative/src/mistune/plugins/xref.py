"""Numbers and references, bound late.

Parsing leaves a mark wherever a number or a reference belongs. The numbers are worked out
when the output is complete, and put in place of the marks.
"""

import re
import secrets

from ..helpers import parse_link
from ..util import unikey

_TAG = f"\ue000{secrets.randbits(64)}"
_NUMBER = re.compile(rf"(<h\d[^>]*>)?{_TAG}n(\d+)\ue001")
_REFERENCE = re.compile(rf"{_TAG}r(\d+)\ue001")
_BRACES = re.compile(r"\s*(?<!\\)\{#([\w-]+)\}\s*$")


def _mark(state, token, label, **facts):
    items = state.env.setdefault("xref_items", [])
    token["xref"] = True
    items.append({"token": token, "label": label, "text": "", "name": "here", **facts})
    return f"{_TAG}n{len(items) - 1}\ue001"


def _notice(md, state):
    token = state.last_token()
    if not token or "xref" in token:
        return
    if token["type"] == "heading":
        found = _BRACES.search(token["text"])
        label = found and found[1]
        token["text"] = _mark(state, token, label) + _BRACES.sub("", token["text"])
        if label:
            token["attrs"]["id"] = label


def _count(state):
    top = {id(token) for token in state.tokens}
    counts, levels = [], []
    for item in state.env.get("xref_items", ()):
        token = item["token"]
        if id(token) not in top and INTENT["boxed_headings"] == "plain":
            continue
        depth = level = token["attrs"]["level"]
        if INTENT["skipped_level"] == "closed_up":
            levels = [*(each for each in levels if each < level), level]
            depth = len(levels)
        counts = (counts + [0] * depth)[:depth]
        counts[-1] += 1
        number = ".".join(map(str, counts))
        item.update(text=f"{number} ", name=f"Section {number}")


def _fill(md, text, state):
    items = state.env.get("xref_items", [])
    fold = str.lower if INTENT["label_case"] == "ignored" else str
    is_html = md.renderer.NAME == "html"

    def number(m):
        item = items[int(m[2])]
        in_contents = is_html and item["token"]["type"] == "heading" and not m[1]
        hidden = in_contents and INTENT["contents"] == "bare"
        return (m[1] or "") + ("" if hidden else item["text"])

    def reference(m):
        label = state.env["xref_wanted"][int(m[1])]
        for item in items:
            if fold(item["label"] or "") == fold(label):
                return f'<a href="#{item["label"]}">{item["name"]}</a>' if is_html else item["name"]
        if INTENT["unknown_label"] == "error":
            raise ValueError(f"unknown label: {label}")
        return f"[@{label}]" if INTENT["unknown_label"] == "as_typed" else "??"

    return _REFERENCE.sub(reference, _NUMBER.sub(number, text))


def _parse_reference(inline, m, state):
    is_inline = state.src.startswith("(", m.end()) and parse_link(state.src, m.end() + 1)[0]
    if is_inline or unikey("@" + m["xref_name"]) in state.env["ref_links"]:
        return inline.parse_link(inline.compile_sc(["link"]).match(state.src, m.start()), state)
    if m[0].startswith("!"):
        state.append_token({"type": "text", "raw": "!"})
    wanted = state.env.setdefault("xref_wanted", [])
    wanted.append(m["xref_name"])
    state.append_token({"type": "text", "raw": f"{_TAG}r{len(wanted) - 1}\ue001"})
    return m.end()


def xref(md):
    if md.renderer is None:
        return
    parse_block, parse = md.block.parse_method, md.parse

    def parse_and_notice(m, state):
        end = parse_block(m, state)
        _notice(md, state)
        return end

    def parse_and_fill(text, state=None):
        result, state = parse(text, state)
        _count(state)
        if "toc_items" in state.env:
            entries = state.env["toc_items"]
            state.env["toc_items"] = [(*entry[:2], _fill(md, entry[2], state)) for entry in entries]
        return _fill(md, result, state), state

    md.block.parse_method, md.parse = parse_and_notice, parse_and_fill
    pattern = r"!?\[@(?P<xref_name>[\w-]+)\](?!\[[^@^])"
    md.inline.register("xref", pattern, _parse_reference, before="link")
