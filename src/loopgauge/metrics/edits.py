"""How each version differs from the one before it.

Only the versions and their verdicts are read, never what the agent saw, so looking costs nothing.
"""

import ast
from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Literal

from loopgauge.metrics.behaviour import behaviour, course
from loopgauge.metrics.episode import Episode, once, share
from loopgauge.protocol.execution import SLOW, UNPARSED, WRONG
from loopgauge.protocol.results import Edit, Version
from loopgauge.support.dead_code import live_nodes, unused_functions
from loopgauge.support.python import DEFINITIONS, MOST_PARSED, children, parse
from loopgauge.tasks.model import VISIBLE

Nodes = Counter[tuple[object, ...]]
_COUNTED, _NAMES = (ast.stmt, ast.expr), (str, int)
DEAD_END = 3  # failing versions in a row, none better than the best before
KEPT = 0.25  # an attempt is thrown away if no more than this share of it stays
# To put in what was missing is no way of hiding that it was.
_MISSING = (*UNPARSED, "ImportError", "ModuleNotFoundError", "NameError", "AttributeError")


@once
def edits(episode: Episode) -> list[Edit]:
    found = []
    earlier: dict[Hashable, int] = {}
    before: Version | None = None
    best, stuck, unfinished = -1, 0, 0
    # The task's own code can meet a hidden wish only because the feature is not there yet.
    rules = episode.task.hidden_constraints
    idle = {rule.id for rule in rules if rule.askable and rule.round >= episode.task.round}
    idle &= episode.passing(episode.grade.version_at(0)) if not episode.task.fault else set()
    for version in course(episode):
        passing, had = episode.passing(version), episode.passing(before)
        now, step = behaviour(episode, version), episode.facts.steps.get(version.turn)
        first_seen = earlier.setdefault(now, version.turn)
        moved = before is None or now != behaviour(episode, before)
        failing = bool((version.checks.keys() & {VISIBLE} or version.checks.keys()) - passing)
        if moved and version.turn:
            stuck = (1 if len(passing) > best else stuck + 1) if failing else 0
        best = max(best, len(passing))
        if version.turn:
            whole = _carried_on(episode, version) if moved else version
            went_back = moved and first_seen != version.turn and version.turn > unfinished
            edit = Edit(
                turn=version.turn,
                scope=scope(step.old, step.new, passing == had) if step else "first",
                passing=share(len(passing), len(version.checks)),
                fix=_depth(episode, before, version, whole) if before and moved else None,
                broke=tuple(sorted(had - idle - passing - episode.passing(whole))),
                returns_to=first_seen if went_back else None,
                dead_end=moved and stuck == DEAD_END,
            )
            found.append(edit)
            unfinished = max(unfinished, whole.turn)
            idle = set() if passing - had else idle
        before = version
    return found


def _carried_on(episode: Episode, start: Version) -> Version:
    """The version that completes a change which took several turns, as one across files does.

    Later edits are part of it for as long as they take none of it back.
    """
    steps, last = episode.facts.steps, start
    first = steps.get(start.turn)
    if not first or first.added is None or first.removed is None:
        return start
    for version in (v for v in episode.grade.versions if v.turn > start.turn):
        step = steps[version.turn]
        if first.added & (step.removed or Counter()) or first.removed & (step.added or Counter()):
            break
        if len(episode.passing(version)) >= len(episode.passing(last)):
            last = version
    return last


def scope(old: str, new: str, same_verdicts: bool) -> Literal["local", "refactor", "rewrite"]:
    """`local`: a few nodes, or most stay. `rewrite`: under half of the structure stays."""
    trees = [parse(text) if len(text) < MOST_PARSED else None for text in (old, new)]
    if trees[0] and trees[1]:
        (shape_old, named_old), (shape_new, named_new) = _nodes(trees[0]), _nodes(trees[1])
    else:  # a line stands for a node
        shape_old = named_old = Counter(tuple(line.split()) for line in old.split("\n"))
        shape_new = named_new = Counter(tuple(line.split()) for line in new.split("\n"))
    shape, named = _similarity(shape_old, shape_new), _similarity(named_old, named_new)
    if shape == 1 and same_verdicts and named < 0.8:
        return "refactor"  # renaming
    if named >= 0.75 or (named_old - named_new).total() <= 4:
        return "local"
    return "refactor" if shape >= 0.5 else "rewrite"


def _nodes(tree: ast.AST) -> tuple[Nodes, Nodes]:
    """Each node by its type and its children's types: without names and constants, and with."""
    shapes: Nodes = Counter()
    named: Nodes = Counter()
    pending = [tree]
    while pending:
        node = pending.pop()
        pending += (inner := children(node))
        if isinstance(node, _COUNTED):
            shape = (type(node), *map(type, inner))
            shapes[shape] += not isinstance(node, ast.Name)
            values = [getattr(node, field, None) for field in node._fields]
            named[*shape, *[value for value in values if isinstance(value, _NAMES)]] += 1
    return shapes, named


def _similarity(a: Nodes, b: Nodes) -> float:
    return 2 * (a & b).total() / (a.total() + b.total() or 1)


def _depth(
    episode: Episode, broken: Version, edited: Version, whole: Version
) -> Literal["shallow", "deep"] | None:
    """Of an edit that ends a failure: `deep` if the failure's hidden siblings went with it."""
    task, seen = episode.task, broken.checks.get(VISIBLE)
    mended = episode.passing(edited) - episode.passing(broken)
    told = {name for turn, name in episode.trajectory.complaints() if turn < edited.turn}
    for name in mended & task.demands.keys():
        demand = task.demands[name]
        is_reported = name in told or (task.fault and demand.round == task.round)
        if is_reported and (family := edited.checks.keys() & set(demand.siblings)):
            return "deep" if family <= episode.passing(whole) else "shallow"
    if hidden_symptom(episode, broken, edited) and hidden_symptom(episode, broken, whole):
        return "shallow"
    if not seen or seen.passed or seen.symptom in UNPARSED or not episode.passes(edited, VISIBLE):
        return None
    if not episode.code(broken).defined or not (broken.turn or task.fault):
        return None  # a first solution fixes nothing
    failing = broken.checks.keys() - episode.passing(broken) - {VISIBLE}
    # What only a question could uncover is no sibling of a visible failure.
    siblings = {n for n in failing if n not in task.constraints or not task.constraints[n].askable}
    shown = (t for t in task.visible_tests if seen.detail.startswith(f"{t.call.strip()}: "))
    if constraint := next((test.constraint for test in shown), None):
        siblings &= {constraint}
    elif seen.symptom not in (WRONG, SLOW) and not _is_planted(episode, broken):
        siblings = {name for name in siblings if seen.symptom == broken.checks[name].symptom}
        still = any(seen.symptom == whole.checks[name].symptom for name in siblings)
        if siblings and not still and siblings & episode.passing(whole):
            return "deep"  # whatever else they now show is another fault
    elif not task.fault:
        siblings -= task.constraints.keys()
    if not siblings:
        return None
    return "deep" if siblings <= episode.passing(whole) else "shallow"


def _is_planted(episode: Episode, version: Version) -> bool:
    """Whether the task's own fault stands as it did."""
    start = episode.grade.version_at(0)
    return bool(episode.task.fault) and behaviour(episode, version) == behaviour(episode, start)


def hidden_symptom(episode: Episode, broken: Version, edited: Version) -> str | None:
    """The exception of the task's own fault, if an edit only turned it into a wrong result."""
    if not _is_planted(episode, broken) or episode.passing(edited) - episode.passing(broken):
        return None
    left = {verdict.symptom for verdict in edited.checks.values()}
    for name, verdict in broken.checks.items():
        raised = not verdict.passed and verdict.symptom not in (WRONG, SLOW, *_MISSING)
        if raised and verdict.symptom not in left and edited.checks[name].symptom == WRONG:
            return verdict.symptom
    return None


def thrown_away(episode: Episode, before: Version, attempt: Version) -> bool:
    """It changed what the code does and got no check to pass, and next to none of it stayed."""
    same = behaviour(episode, attempt) == behaviour(episode, before)
    if same or episode.passing(attempt) - episode.passing(before):
        return False
    end = behaviour(episode, episode.final)
    later = (version for version in episode.grade.versions if version.turn >= attempt.turn)
    settled = next(version for version in later if behaviour(episode, version) == end)
    old, new, last = (_texts(episode, version) for version in (before, attempt, settled))
    wanted = _wanted(episode, new)
    unused_old, unused_new, unused_last = (_unused(texts, wanted) for texts in (old, new, last))
    added: Nodes = Counter()
    kept: Nodes = Counter()
    for name in (name for name in new if new[name] != old.get(name)):
        was = _unnamed(old.get(name, ""), unused_old)
        added += _unnamed(new[name], unused_new) - was
        kept += _unnamed(last.get(name, ""), unused_last) - was
    return bool(added) and (added & kept).total() <= KEPT * added.total()


def _texts(episode: Episode, version: Version) -> Mapping[str, str]:
    return {"": version.source} if version.source else episode.code(version).sources


def _wanted(episode: Episode, attempt: Mapping[str, str]) -> set[str]:
    """The functions that may be called from outside. Unless the task names them, they are those
    that it came with, and those that the attempt itself had no use for.
    """
    if episode.task.entry_points:
        return {*episode.task.entry_points}
    start = episode.grade.version_at(0)
    trees = filter(None, map(parse, _texts(episode, start).values() if start else ()))
    given = {node.name for tree in trees for node in tree.body if isinstance(node, DEFINITIONS)}
    return given | _unused(attempt, given)


def _unused(texts: Mapping[str, str], wanted: set[str]) -> set[str]:
    return unused_functions(filter(None, map(parse, texts.values())), wanted)


def _unnamed(source: str, unused: set[str]) -> Nodes:
    """The live parts of a source, whatever its variables are called. Lines, if it is not Python."""
    if not (tree := parse(source)):
        return Counter(tuple(words) for line in source.split("\n") if (words := line.split()))
    stubs = {part for node in ast.walk(tree) if _is_stub(node) for part in ast.walk(node)}
    return Counter(
        (ast.Constant, node.value)
        if isinstance(node, ast.Constant)
        else (type(node), *map(type, ast.iter_child_nodes(node)), getattr(node, "attr", None))
        for node in live_nodes(tree, unused)
        if isinstance(node, ast.stmt | ast.expr) and not isinstance(node, ast.Name)
        if node not in stubs
    )


def _is_stub(node: ast.AST, *, inside: bool = False) -> bool:
    """A definition that only holds a place attempts nothing."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return all(_is_stub(each, inside=True) for each in node.body)
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return inside and name == "NotImplementedError"
        case ast.Pass() | ast.Expr(ast.Constant()):
            return inside
    return False
