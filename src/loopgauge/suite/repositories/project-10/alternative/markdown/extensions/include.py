"""Replaces lines such as `{! parts/gloves.md !}` by the lines of that file."""

import os
import re
from types import SimpleNamespace

from ..preprocessors import Preprocessor
from . import Extension
from .meta import MetaPreprocessor

PART_META = INTENT["part_meta"]
PART_TOC = INTENT["part_toc"]
MISSING_FILE = INTENT["missing_file"]
IN_FENCES = INTENT["in_fences"]

LINE_RE = re.compile(r"( *)\{! *(\S.*?) *!\} *")
FENCE_RE = re.compile(r"`{3,}|~{3,}")


class Splicer(Preprocessor):
    def run(self, lines):
        return list(self.splice(lines, [self.md.source_path or os.path.abspath("-")]))

    def splice(self, lines, trail):
        fence = None
        for line in lines:
            if fence:
                fence = None if line.rstrip() == fence else fence
            elif opening := FENCE_RE.match(line):
                fence = opening[0]
            match = LINE_RE.fullmatch(line)
            if match and not (fence and IN_FENCES == "as_written"):
                yield from self.replacement(match, trail, bool(fence))
            elif fence or not trail[1:] or line != "[TOC]" or PART_TOC == "kept":
                yield line

    def replacement(self, match, trail, is_code):
        path = os.path.abspath(os.path.join(os.path.dirname(trail[-1]), match[2]))
        if not os.path.exists(path) and MISSING_FILE != "fails":
            return [match[0]] if MISSING_FILE == "line_stays" else []
        with open(path, encoding=self.md.source_encoding) as file:
            lines = file.read().lstrip("\ufeff").expandtabs(self.md.tab_length).splitlines()
        if not is_code:
            if path in trail:
                raise ValueError(f"{path} includes itself")
            lines = self.splice(self.without_meta(lines), [*trail, path])
        return [match[1] + line if line.strip() else "" for line in lines]

    def without_meta(self, lines):
        if "meta" not in self.md.preprocessors:
            return lines
        part = SimpleNamespace()
        lines = MetaPreprocessor(part).run(lines)
        for key, values in part.Meta.items():
            if PART_META == "added" or (PART_META == "fills_gaps" and key not in self.md.Meta):
                self.md.Meta[key] = self.md.Meta.get(key, []) + values
        return lines


class IncludeExtension(Extension):
    def extendMarkdown(self, md):
        md.preprocessors.register(Splicer(md), "include", 26)


def makeExtension(**kwargs):
    return IncludeExtension(**kwargs)
