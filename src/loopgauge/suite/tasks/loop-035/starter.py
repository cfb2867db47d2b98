"""A table of contents for a page of the handbook."""

import re
from collections import Counter
from functools import cached_property

HEADING = re.compile(r"(#{1,6}) +(.+?)(?: +#+)? *")
FENCE = re.compile(r"`{3,}|~{3,}")
LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
UNLISTED = "<!-- no toc -->"


class Anchors:
    """The site's rule: a page's first "Set up" is #set-up, its second #set-up-1, and so on."""

    def __init__(self):
        self._uses = Counter()

    def claim(self, title):
        slug = anchor = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
        while self._uses[anchor]:
            anchor = f"{slug}-{self._uses[slug]}"
            self._uses[slug] += 1
        self._uses[anchor] += 1
        return anchor


class Heading:
    def __init__(self, level, source, anchors):
        self.level = level
        self.listed = UNLISTED not in source
        self._source = source
        self._anchors = anchors

    @cached_property
    def title(self):
        return LINK.sub(r"\1", self._source.replace(UNLISTED, "")).strip()

    @cached_property
    def anchor(self):
        return self._anchors.claim(self.title)


def prose_lines(text):
    """The lines outside fenced code."""
    fence = None
    for line in text.splitlines():
        if fence:
            if line.startswith(fence) and not line.rstrip().strip(fence[0]):
                fence = None
        elif match := FENCE.match(line):
            fence = match[0]
        else:
            yield line


def read_headings(text):
    anchors = Anchors()
    matches = filter(None, map(HEADING.fullmatch, prose_lines(text)))
    return [Heading(len(match[1]), match[2], anchors) for match in matches]


def table_of_contents(text, top=2, bottom=3):
    """Each entry is indented by two spaces for every listed heading that it comes under."""
    lines, above = [], []
    for heading in read_headings(text):
        above = [level for level in above if level < heading.level]
        if heading.level > bottom:
            continue
        if heading.level >= top and heading.listed:
            lines.append(f"{'  ' * len(above)}- [{heading.title}](#{heading.anchor})")
            above.append(heading.level)
    return "\n".join(lines)
