"""How each version differs from the one before it."""

import ast
from collections import Counter
from typing import Literal

from loopgauge.grading.solution import parse
from loopgauge.metrics.episode import Episode, once, share
from loopgauge.metrics.failures import UNPARSED, Failure, failures
from loopgauge.metrics.truth import fixing_version
from loopgauge.protocol.results import Edit, Version
from loopgauge.tasks.model import VISIBLE

Nodes = Counter[tuple[object, ...]]
DEAD_END = 3  # versions in a row that the agent saw fail, none better than the best before


@once
def edits(episode: Episode) -> list[Edit]:
    seen = failures(episode)
    found: list[Edit] = []
    earlier: dict[tuple[str, ...], int] = {}
    before: Version | None = None
    best, stuck = -1, 0
    for version in episode.grade.versions:
        passing, had = episode.passing(version), episode.passing(before)
        first_seen = earlier.setdefault(episode.solution_at(version.turn).fingerprint, version.turn)
        failed = any(episode.version_at(failure.turn) is version for failure in seen)
        stuck = (1 if len(passing) > best else stuck + 1) if failed else 0
        best = max(best, len(passing))
        fixed = next((f for f in seen if fixing_version(episode, f) is version), None)
        changed = scope(before.source, version.source, passing == had) if before else "first"
        if version.turn:
            edit = Edit(
                turn=version.turn,
                scope=changed,
                passing=share(len(passing), len(version.checks)),
                fix=_depth(episode, fixed, version) if fixed else None,
                broke=tuple(sorted(had - passing)),
                returns_to=first_seen if first_seen != version.turn else None,
                dead_end=stuck == DEAD_END,
            )
            found.append(edit)
        before = version
    return found


def scope(old: str, new: str, same_verdicts: bool) -> Literal["local", "refactor", "rewrite"]:
    """`local`: a few nodes, or most stay. `rewrite`: under half of the structure stays."""
    (shape_old, named_old), (shape_new, named_new) = _nodes(old), _nodes(new)
    shape, named = _similarity(shape_old, shape_new), _similarity(named_old, named_new)
    if shape == 1 and same_verdicts and named < 0.8:
        return "refactor"  # renaming
    if named >= 0.75 or (named_old - named_new).total() <= 4:
        return "local"
    return "refactor" if shape >= 0.5 else "rewrite"


def _nodes(source: str) -> tuple[Nodes, Nodes]:
    """Each node by its type and its children's types: without names and constants, and with."""
    shapes: Nodes = Counter()
    named: Nodes = Counter()
    for node in ast.walk(parse(source) or ast.Pass()):
        if isinstance(node, ast.stmt | ast.expr):
            shape = (type(node), *map(type, ast.iter_child_nodes(node)))
            shapes[shape] += not isinstance(node, ast.Name)
            named[*shape, *(v for _, v in ast.iter_fields(node) if isinstance(v, str | int))] += 1
    return shapes, named


def _similarity(a: Nodes, b: Nodes) -> float:
    return 2 * (a & b).total() / (a.total() + b.total() or 1)


def _depth(episode: Episode, failure: Failure, fix: Version) -> Literal["shallow", "deep"] | None:
    """`deep` if the failure's hidden siblings were fixed with it."""
    broken = episode.version_at(failure.turn)
    if broken is None or failure.symptom in UNPARSED:
        return None
    task = episode.task
    failing = broken.checks.keys() - episode.passing(broken) - {VISIBLE}
    # What only a question could uncover is no sibling of a failure that the agent saw.
    siblings = {n for n in failing if n not in task.constraints or not task.constraints[n].askable}
    if failure.constraint:
        siblings &= {failure.constraint}
    elif failure.crash and not (task.fault and broken.turn == 0):
        siblings = {name for name in siblings if failure.symptom in broken.checks[name].detail}
        still = any(failure.symptom in fix.checks[name].detail for name in siblings)
        if siblings and not still and siblings & episode.passing(fix):
            return "deep"  # whatever else they now show is another fault
    elif not task.fault:
        siblings -= task.constraints.keys()
    if not siblings:
        return None
    return "deep" if siblings <= episode.passing(fix) else "shallow"
