"""
Brings other files into a page, at lines such as `{! parts/gloves.md !}`.

Each file is parsed into an element of its own, which is dissolved after the inline patterns have
run. Until then it is known which file any piece of the page came from.
"""

from __future__ import annotations

import logging
import os
import re
import xml.etree.ElementTree as etree
from dataclasses import dataclass, field

from ..blockprocessors import BlockProcessor
from ..preprocessors import Preprocessor
from ..treeprocessors import Treeprocessor
from . import Extension
from .fenced_code import FencedBlockPreprocessor

logger = logging.getLogger("MARKDOWN")

PART_META = INTENT["part_meta"]
PART_TOC = INTENT["part_toc"]
MISSING_FILE = INTENT["missing_file"]
IN_FENCES = INTENT["in_fences"]

INCLUDE_RE = re.compile(r"^ {0,3}\{! *(\S.*?) *!\} *$", re.MULTILINE)


@dataclass(eq=False)
class Part:
    """The page, or one appearance of a file in it."""

    path: str | None
    parent: Part | None = None
    children: list[Part] = field(default_factory=list)

    @property
    def folder(self) -> str:
        return os.path.dirname(self.path) if self.path else os.getcwd()

    def lineage(self) -> list[Part]:
        """Itself, the file that brought it in, and so on to the page."""
        return [self, *(self.parent.lineage() if self.parent else ())]


class IncludeExtension(Extension):
    """Include extension for Python-Markdown."""

    def extendMarkdown(self, md):
        md.registerExtension(self)
        self.md = md
        self.reset()
        md.preprocessors.register(IncludePreprocessor(self), "include", 26)
        md.parser.blockprocessors.register(IncludeProcessor(self), "include", 18)
        md.treeprocessors.register(DissolveTreeprocessor(self), "include-dissolve", 19.5)

    def reset(self) -> None:
        self.current = Part(self.md.source_path)
        self.holders: dict[etree.Element, Part] = {}

    def read(self, name: str) -> tuple[str, str | None]:
        """The path of a file that the current one names, and its text if it has any."""
        path = os.path.abspath(os.path.join(self.current.folder, name))
        try:
            with open(path, encoding=self.md.source_encoding) as file:
                text = file.read().lstrip("\ufeff")
        except FileNotFoundError:
            if MISSING_FILE == "fails":
                raise
            logger.warning('There is no file "%s" to include.', path)
            return path, None
        return path, text


class IncludePreprocessor(Preprocessor):
    """Begin a page, and deal with fenced code before it is stashed."""

    def __init__(self, extension: IncludeExtension):
        super().__init__(extension.md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        if self.extension.current.parent is None:
            self.extension.reset()
        if IN_FENCES == "as_written" or "fenced_code_block" not in self.md.preprocessors:
            return lines
        fences = FencedBlockPreprocessor.FENCED_BLOCK_RE
        return fences.sub(lambda m: INCLUDE_RE.sub(self.listing, m[0]), "\n".join(lines)).split(
            "\n"
        )

    def listing(self, line: re.Match[str]) -> str:
        text = self.extension.read(line[1])[1]
        if text is None:
            return line[0] if MISSING_FILE == "line_stays" else ""
        return text.rstrip("\n").expandtabs(self.md.tab_length)


class IncludeProcessor(BlockProcessor):
    """Parse the file that a line names."""

    def __init__(self, extension: IncludeExtension):
        super().__init__(extension.md.parser)
        self.extension, self.md = extension, extension.md

    def test(self, parent: etree.Element, block: str) -> bool:
        return bool(INCLUDE_RE.search(block))

    def run(self, parent: etree.Element, blocks: list[str]) -> None:
        block = blocks.pop(0)
        line = INCLUDE_RE.search(block)
        if before := block[: line.start()].rstrip("\n"):
            self.parser.parseBlocks(parent, [before])
        if after := block[line.end() :].lstrip("\n"):
            blocks.insert(0, after)
        path, text = self.extension.read(line[1])
        if text is not None:
            self.parse(etree.SubElement(parent, "div"), self.new_part(path), text)
        elif MISSING_FILE == "line_stays":
            etree.SubElement(parent, "p").text = line[0].strip()

    def new_part(self, path: str) -> Part:
        outer = self.extension.current
        if any(each.path and os.path.samefile(each.path, path) for each in outer.lineage()):
            raise ValueError(f'"{path}" includes itself.')
        part = Part(path, outer)
        outer.children.append(part)
        return part

    def parse(self, holder: etree.Element, part: Part, text: str) -> None:
        extension = self.extension
        extension.current = extension.holders[holder] = part
        self.parser.state.set("include")
        try:
            self.parser.parseChunk(holder, self.preprocess(text))
        finally:
            self.parser.state.reset()
            extension.current = part.parent
        if PART_TOC == "dropped" and "toc" in self.md.treeprocessors:
            marker = self.md.treeprocessors["toc"].marker
            holder[:] = [x for x in holder if x.tag != "p" or (x.text or "").strip() != marker]

    def preprocess(self, text: str) -> str:
        page_meta = getattr(self.md, "Meta", None)
        lines = text.split("\n")
        for preprocessor in self.md.preprocessors:
            lines = preprocessor.run(lines)
        if page_meta is not None and self.md.Meta is not page_meta:
            for key, values in self.md.Meta.items():
                if PART_META == "fills_gaps":
                    page_meta.setdefault(key, values)
                elif PART_META == "added":
                    page_meta.setdefault(key, []).extend(values)
            self.md.Meta = page_meta
        return "\n".join(lines)


class IncludeTreeprocessor(Treeprocessor):
    def __init__(self, extension: IncludeExtension):
        super().__init__(extension.md)
        self.extension = extension


class DissolveTreeprocessor(IncludeTreeprocessor):
    """Leave each part's contents in the place of its element."""

    def run(self, root: etree.Element) -> None:
        holders = self.extension.holders
        for parent in reversed(list(root.iter())):
            for holder in [child for child in parent if child in holders]:
                index = list(parent).index(holder)
                contents = list(holder)
                if holder.tail:  # text that follows it in a tight list
                    contents.append(etree.Element("p"))
                    contents[-1].text = holder.tail
                parent[index : index + 1] = contents


def makeExtension(**kwargs):
    return IncludeExtension(**kwargs)
