"""Which of a tree's files are the solution, and how they differ from one version to the next."""

import ast
import functools
import posixpath
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from loopgauge.protocol.facts import Step
from loopgauge.protocol.trees import Change, File, Tree
from loopgauge.support.dead_code import dead_statements
from loopgauge.support.python import MOST_PARSED, digest, first_line, parse, split_lines
from loopgauge.tasks.model import Task
from loopgauge.tasks.overlays import touched_by
from loopgauge.tasks.roles import TestFiles, is_prose
from loopgauge.workspaces.repository.trees import Trees

_SOURCE = re.compile(r".*\.(?:py|pyx|[cm]?[jt]sx?|go|rs|c|cc|cpp|h|java|rb|pl|sh|sql)")
_SMALL = 200  # lines: such a file is compared whole, as a notebook's solution is
_MOST_LINES = 200_000  # that are read of one version


class Solution:
    """Not tests, prose, scratch scripts, or what a program wrote when it was tried."""

    def __init__(self, task: Task, trees: Trees) -> None:
        self._start = trees.start
        self._tests = TestFiles([*trees.start, *trees.touched])
        old = {path for path in trees.touched if path in trees.start and path in self}
        self._new: set[str] = set()
        candidates = [p for p in trees.touched if p not in trees.start and is_source(p)]
        candidates = [p for p in candidates if p not in self._tests and not is_prose(p)]
        folders = {posixpath.dirname(path) for path in trees.start} - {""}
        wanted = touched_by(task, "reference")
        fresh = {p for p in candidates if p in wanted or posixpath.dirname(p) in folders}
        unnamed = defaultdict(list)
        for path in candidates:
            unnamed[_module_name(path).encode()].append(path)
        while fresh | old:  # whatever the solution names is part of it
            self._new |= fresh
            files = {file for path in fresh | old for _, file in trees.touched[path] if file}
            read = files if len(self._new) < len(candidates) else ()
            words = (word[0] for file in read for word in re.finditer(rb"\w+", file.data))
            named = {path for word in words for path in unnamed.pop(word, ())}
            fresh, old = named - self._new, set()

    def __contains__(self, path: str) -> bool:
        if path not in self._start:
            return path in self._new
        return path not in self._tests and not is_prose(path)


def is_source(path: str) -> bool:
    return bool(_SOURCE.fullmatch(path))


def is_mixed(tree: Tree) -> bool:
    """Whether it has a program or source that is not Python."""
    others = (path for path in tree if not path.endswith(".py"))
    return any(is_source(path) or tree[path].kind == "exec" for path in others)


def _module_name(path: str) -> str:
    return posixpath.basename(posixpath.splitext(path)[0].removesuffix("/__init__"))


@functools.lru_cache(32)
def syntax_of(file: File) -> ast.Module | None:
    return parse(text) if len(file.data) < MOST_PARSED and (text := file.text) is not None else None


@functools.lru_cache(256)
def _syntax_digest(file: File) -> str:
    return digest(tree) if (tree := syntax_of(file)) else file.id


def fingerprint(path: str, file: File | None) -> str | None:
    """For Python, it ignores layout and comments."""
    if file is None:
        return None
    return _syntax_digest(file) if path.endswith(".py") else file.id


def texts_that_fit(texts: Mapping[str, str]) -> dict[str, str]:
    """The shortest come first. Each line costs memory, and a file may have millions."""
    sizes = {path: text.count("\n") + text.count("\r") for path, text in texts.items()}
    room = _MOST_LINES
    kept = {p for p in sorted(sizes, key=sizes.__getitem__) if (room := room - sizes[p]) >= 0}
    return {path: text for path, text in texts.items() if text and path in kept}


def step_of(changes: Iterable[Change]) -> Step:
    old, new = [], []
    removed, added = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for change in changes:
        sides = [(file.text or "") if file else "" for file in (change.old, change.new)]
        before, after = (
            Counter((change.path, text) for text in _live_lines(change.path, file))
            for file in (change.old, change.new)
        )
        removed.update(before - after)  # `+=` would go through the whole count for each file
        added.update(after - before)
        size = sum(bool(line.strip()) for line in split_lines(sides[0]))
        if size > _SMALL and change.old and change.new and change.path.endswith(".py"):
            trees = syntax_of(change.old), syntax_of(change.new)
            if trees[0] and trees[1]:
                first, second = _parts(trees[0].body, sides[0]), _parts(trees[1].body, sides[1])
                sides = ["\n".join(first - second), "\n".join(second - first)]
        old.append(sides[0])
        new.append(sides[1])
    return Step("\n".join(old), "\n".join(new), removed, added)


def _live_lines(path: str, file: File | None) -> Iterator[str]:
    """To leave a line in as dead code is to take it out."""
    tree = syntax_of(file) if file and path.endswith(".py") else None
    spans = {(s.lineno, s.end_lineno or s.lineno) for s in (dead_statements(tree) if tree else ())}
    dead = {number for first, last in spans for number in range(first, last + 1)}
    lines = enumerate(split_lines((file.text or "") if file else ""), 1)
    return (text for number, line in lines if number not in dead and (text := line.strip()))


def _parts(body: list[ast.stmt], source: str) -> Counter[str]:
    """The text of each top-level statement, and of each member of a class."""
    lines = split_lines(source)

    def spans(nodes: list[ast.stmt]) -> Iterator[tuple[int, int | None]]:
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                yield from spans(node.body)
            else:
                yield first_line(node) - 1, node.end_lineno

    distinct = dict.fromkeys(spans(body))  # any number of statements may share a line
    return Counter(textwrap.dedent("\n".join(lines[start:end])) for start, end in distinct)
