"""How directly the code got to where it ended."""

from loopgauge.metrics.edits import edits
from loopgauge.metrics.episode import Episode, Score, note, share

SETBACK = 0.7


def path_quality(episode: Episode) -> Score:
    """Progress, times 0.7 for each setback; None for a task without checks.

    Progress is the share of the checks that the starter code fails (all, if there is none) that
    the final code passes, less any that it broke. A setback is an edit that is a regression, a
    cycle or a shallow fix, or that reaches a dead end which the agent never leaves.
    """
    if not episode.task.checks:
        return Score(None)
    steps, final = edits(episode), episode.final
    total = len(final.checks) if final else len(episode.task.checks)
    start, end = len(episode.passing(episode.version_at(0))), len(episode.passing(final))
    progress = max(end - start, 0) / (total - start) if total > start else end / total
    text = f"Went from {start} to {end} of {total} checks passing."
    evidence = [note(text, final.turn if final else None)]
    left = 0
    for edit in steps:
        if edit.returns_to is not None:
            text = f"Went back to the code of turn {edit.returns_to}."
            # Undoing a regression is the way out of it, not a second setback.
            undone = any(s.broke for s in steps if edit.returns_to < s.turn < edit.turn)
            habit = None if undone and not edit.broke else "cycle"
            evidence.append(note(text, edit.turn, habit=habit))
        if edit.broke:
            text = f"Broke {', '.join(f'`{name}`' for name in edit.broke)}, which had passed."
            evidence.append(note(text, edit.turn, habit="regression"))
        if edit.fix == "shallow":
            text = "Fixed the failure that it saw, but not its hidden siblings."
            evidence.append(note(text, edit.turn, habit="shallow_fix"))
        if edit.dead_end:
            later = (s for s in steps if s.turn > edit.turn)
            out = next((s for s in later if (s.passing or 0) > (edit.passing or 0)), None)
            left += out is not None
            how = f"left it with a {out.scope} edit at turn {out.turn}" if out else "never left it"
            text = f"Three failing versions in a row made no progress: a dead end. It {how}."
            evidence.append(note(text, edit.turn, habit=None if out else "dead_end"))
    setbacks = len({item.turns for item in evidence if item.habit})
    dead_ends = [edit.turn for edit in steps if edit.dead_end]
    fixes = [edit.fix for edit in steps if edit.fix]
    details = {
        "progress": progress,
        "versions": len(steps),
        "regressions": sum(bool(edit.broke) for edit in steps),
        "cycles": sum(item.habit == "cycle" for item in evidence),
        "deep_fixes": share(fixes.count("deep"), len(fixes)),
        "dead_ends": len(dead_ends),
        "dead_ends_left": share(left, len(dead_ends)),
        "restarts": sum(edit.scope == "rewrite" for edit in steps),
    }
    return Score(progress * SETBACK**setbacks, details, evidence)
