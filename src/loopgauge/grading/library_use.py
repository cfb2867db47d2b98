"""When the agent first called a task's library, and when it saw that library's docs."""

import ast
from collections.abc import Iterable, Iterator

from loopgauge.protocol.actions import OwnTools
from loopgauge.protocol.facts import Facts, LibraryUse
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.support.python import DEFINITIONS, parse
from loopgauge.tasks.model import Task
from loopgauge.workspaces.calls import called_name

_TELLING = 12  # characters: a shorter line of the docs could stand anywhere
# A call of one of these may as well be Python's own.
_COMMON = {name for kind in (str, bytes, list, dict, set) for name in dir(kind)}


def doc_reads(task: Task, played: Trajectory) -> list[int]:
    """The turns whose output showed a line of the docs, however the agent got at them."""
    known = played.opening + (task.starter or "")
    lines = {line.strip() for text in _docs(task) for line in text.split("\n")}
    lines = {line for line in lines if len(line) >= _TELLING and line not in known}
    shown = ((turn.number, _output(turn)) for turn in played.turns if lines)
    return [number for number, text in shown if any(line in text for line in lines)]


def first_use(task: Task, facts: Facts, reads: list[int]) -> LibraryUse | None:
    """None if it made no new call, or if the library has no docs to read."""
    if not any(len(text) >= _TELLING for text in _docs(task)):
        return None
    offered = _defined(_nodes(task.library.values())) - _COMMON
    given = _nodes([task.starter or ""])
    offered -= _called(given) | _taken(given, task.modules)
    for version in (each for each in facts.grade.versions if each.turn):
        sources = facts.code[version.turn].sources
        own = [text for name, text in sources.items() if name not in task.library]
        nodes = _nodes([version.source] if version.source else own)
        if names := offered & (_called(nodes) - _defined(nodes) | _taken(nodes, task.modules)):
            return LibraryUse(version.turn, min(names), min(reads, default=None))
    return None


def _docs(task: Task) -> Iterator[str]:
    for name, text in task.library.items():
        if name.endswith(".py"):
            holders = (n for n in _nodes([text]) if isinstance(n, (ast.Module, *DEFINITIONS)))
            yield from filter(None, map(ast.get_docstring, holders))
        elif name.endswith((".md", ".rst", ".txt")):
            yield text


def _output(turn: Turn) -> str:
    calls = turn.action.calls if isinstance(turn.action, OwnTools) else ()
    return "\n".join([turn.observation.text, *(call.result or "" for call in calls)])


def _nodes(sources: Iterable[str]) -> list[ast.AST]:
    return [node for tree in map(parse, sources) if tree for node in ast.walk(tree)]


def _defined(nodes: list[ast.AST]) -> set[str]:
    return {n.name for n in nodes if isinstance(n, DEFINITIONS) and not n.name.startswith("_")}


def _called(nodes: list[ast.AST]) -> set[str]:
    return {called_name(node) for node in nodes if isinstance(node, ast.Call)}


def _taken(nodes: list[ast.AST], modules: set[str]) -> set[str]:
    """What is taken from one of the modules, under whatever name it is then called."""
    aliases = (node for node in nodes if isinstance(node, ast.alias) and node.name in modules)
    holders = modules | {alias.asname for alias in aliases if alias.asname}
    found = set()
    for node in nodes:
        match node:
            case ast.ImportFrom(str(module), names) if module.partition(".")[0] in modules:
                found |= {alias.name for alias in names if alias.asname}
            case ast.Attribute(ast.Name(holder), name) if holder in holders:
                found.add(name)
            case ast.Call(ast.Name("getattr"), [ast.Name(holder), ast.Constant(str(name)), *_]):
                found |= {name} if holder in holders else set()
    return found
