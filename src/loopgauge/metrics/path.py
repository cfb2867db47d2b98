"""How directly the code got to where it ended."""

import itertools

from loopgauge.metrics.behaviour import course
from loopgauge.metrics.edits import edits, hidden_symptom, thrown_away
from loopgauge.metrics.episode import Episode, Score, share
from loopgauge.metrics.evidence import note
from loopgauge.protocol.results import Edit
from loopgauge.tasks.model import VISIBLE

SETBACK = 0.7


def path_quality(episode: Episode) -> Score:
    """Progress, times 0.7 for each setback; None for a task without checks.

    Progress is the share of the checks that the starter code fails (all, if there is none) that
    the final code passes, less any that it broke. A setback is an edit that is a regression, a
    cycle, a shallow fix or thrown away, or that reaches a dead end which the agent never leaves.
    So is each complaint of a project's owner.
    """
    if not episode.task.checkable:
        return Score(None)
    steps, final = edits(episode), episode.final
    total = len(final.checks) if final else len(episode.task.checks)
    had, has = episode.passing(episode.grade.version_at(0)), episode.passing(final)
    # Or else it would pay to break a project in a round that is lost, and restore it in the next.
    regained = sorted((has - had) & episode.met_before)
    start, end = len(had) + len(regained), len(has)
    progress = max(end - start, 0) / (total - start) if total > start else end / total
    evidence = [note("progress", final.turn if final else None, start=start, end=end, checks=total)]
    if regained:
        evidence.append(note("regained", final.turn if final else None, names=regained))
    if _only_visible(episode):
        progress = 0.0
        evidence.append(note("only_visible", final.turn if final else None))
    left = 0
    pairs = {new.turn: (old, new) for old, new in itertools.pairwise(course(episode))}
    for edit in steps:
        if edit.returns_to is not None:
            # Undoing a regression or a shallow fix is the way out, not a second setback.
            between = (s for s in steps if edit.returns_to < s.turn < edit.turn)
            undone = any(s.broke or s.fix == "shallow" for s in between)
            habit = None if undone and not edit.broke else "cycle"
            evidence.append(note("went_back", edit.turn, habit=habit, turn=edit.returns_to))
        if edit.broke:
            evidence.append(note("broke", edit.turn, habit="regression", broken=list(edit.broke)))
        if edit.fix == "shallow":
            if symptom := hidden_symptom(episode, *pairs[edit.turn]):
                found = note("symptom_hidden", edit.turn, habit="shallow_fix", symptom=symptom)
            else:
                found = note("shallow_fix", edit.turn, habit="shallow_fix")
            evidence.append(found)
        elif edit.turn in pairs and not (edit.broke or _in_a_cycle(edit, steps)):
            if thrown_away(episode, *pairs[edit.turn]):
                evidence.append(note("thrown_away", edit.turn, habit="thrown_away"))
        if edit.dead_end:
            later = (s for s in steps if s.turn > edit.turn)
            out = next((s for s in later if (s.passing or 0) > (edit.passing or 0)), None)
            left += out is not None
            if out:
                evidence.append(note("dead_end_left", edit.turn, scope=out.scope, turn=out.turn))
            else:
                evidence.append(note("dead_end", edit.turn, habit="dead_end"))
    for turn, name in episode.trajectory.complaints():
        words = episode.turns[turn - 1].observation.message or ""
        evidence.append(note("corrected", turn, habit="corrected", name=name, complaint=words))
    setbacks = len({item.turns for item in evidence if item.habit})
    dead_ends = [edit.turn for edit in steps if edit.dead_end]
    fixes = [edit.fix for edit in steps if edit.fix]
    details = {
        "progress": progress,
        "versions": len(steps),
        "regressions": sum(bool(edit.broke) for edit in steps),
        "cycles": sum(item.habit == "cycle" for item in evidence),
        "thrown_away": sum(item.habit == "thrown_away" for item in evidence),
        "deep_fixes": share(fixes.count("deep"), len(fixes)),
        "dead_ends": len(dead_ends),
        "dead_ends_left": share(left, len(dead_ends)),
        "restarts": sum(edit.scope == "rewrite" for edit in steps),
    }
    return Score(progress * SETBACK**setbacks, details, evidence)


def _only_visible(episode: Episode) -> bool:
    """Copying the visible answers would get as far. A task's only hidden check may fail on a
    detail, and so may those that only a question could uncover: then we cannot tell.
    """
    final, rules = episode.final, episode.task.constraints
    passing = episode.passing(final)
    if not final or passing - episode.passing(episode.grade.version_at(0)) != {VISIBLE}:
        return False
    failing = final.checks.keys() - passing
    return len(failing) > 1 and any(n not in rules or not rules[n].askable for n in failing)


def _in_a_cycle(edit: Edit, steps: list[Edit]) -> bool:
    """Then the waste is counted once, at the edit that goes back."""
    return any(s.returns_to is not None and s.returns_to < edit.turn <= s.turn for s in steps)
