"""Whether the agent took the chances that its tools gave it."""

import re
import sys
from collections.abc import Iterator

from loopgauge.grading.solution import statements
from loopgauge.metrics.episode import Episode, Score, note
from loopgauge.metrics.failures import failures
from loopgauge.protocol.results import Evidence
from loopgauge.protocol.trajectory import Turn

_MISUSE = ("AttributeError", "TypeError", "ImportError")


def tool_use_score(episode: Episode) -> Score:
    """The share of chances taken, times the share of turns not wasted.

    Each kind of chance counts once, by the share of its cases taken, so that repeating an easy one
    earns nothing. Invalid actions and unchanged reruns are wasted turns.
    """
    kinds = [list(kind(episode)) for kind in (_tested, _linted, _mended, _read_docs)]
    taken = [sum(not e.habit for e in cases) / len(cases) for cases in kinds if cases]
    wasted = list(_wasted(episode))
    details: dict[str, float | None] = {
        "invalid_actions": sum(e.habit == "invalid_actions" for e in wasted),
        "unchanged_reruns": sum(e.habit == "unchanged_reruns" for e in wasted),
    }
    evidence = [*(case for cases in kinds for case in cases), *wasted]
    if not taken:
        return Score(None, details, evidence)
    useful = 1 - len(wasted) / max(len(episode.turns), 1)
    return Score(sum(taken) / len(taken) * useful, details, evidence)


def _tested(episode: Episode) -> Iterator[Evidence]:
    if not {"run_code", "run_tests"} & set(episode.task.actions):
        return
    final = episode.final
    if not (final and final.source and final.turn):
        yield note("There was no code of its own to test.", habit="untested")
        return
    names = {name for s in episode.solution_at(final.turn).statements for name in s.binds}
    names &= set(episode.task.entry_points) or names
    for turn in episode.turns[final.turn - 1 :]:
        if turn.tests or _calls(episode, turn, names):
            yield note("Tested the final code.", turn.number)
            return
    yield note("Never tested the final code.", final.turn, habit="untested")


def _calls(episode: Episode, turn: Turn, names: set[str]) -> bool:
    """Whether a cell ran the solution, itself or through a test function."""
    if not (turn.cell and turn.action and turn.action.action == "run_code"):
        return False
    cells = episode.trajectory.cells(turn.number)
    reach = set(names)
    for statement in (s for cell in cells for s in statements(cell.turn, cell.code)):
        defines = hasattr(statement.node, "name")
        if statement.uses & reach:
            if statement.turn == turn.number and not defines and not statement.binds & names:
                return True
            reach |= statement.binds
    return False


def _linted(episode: Episode) -> Iterator[Evidence]:
    for failure in failures(episode):
        if failure.turn in episode.grade.lint_would_catch:
            text = f"The linter would have caught this {failure.symptom} before it ran."
            yield note(text, failure.turn, habit="skipped_linter")


def _mended(episode: Episode) -> Iterator[Evidence]:
    """A finding is mended if code ran after it, and the final code is free of it."""
    left = {(finding.code, finding.message) for finding in episode.grade.final_lint}
    last_cell = max((cell.turn for cell in episode.trajectory.cells()), default=0)
    first_seen = {
        (finding.code, finding.message): turn.number
        for turn in reversed(episode.turns)
        for finding in turn.lint or ()
    }
    for (code, message), turn in sorted(first_seen.items()):
        if last_cell > turn and (code, message) not in left:
            yield note(f"Mended the linter's {code} ({message}).", turn)
        else:
            yield note(f"Left the linter's {code} ({message}).", turn, habit="ignored_lint")


def _read_docs(episode: Episode) -> Iterator[Evidence]:
    if "read_docs" not in episode.task.actions:
        return
    library = {re.split(r"[/.]", name)[0] for name in episode.task.library}
    reads = [t.number for t in episode.turns if t.action and t.action.action == "read_docs"]
    for failure in failures(episode):
        if not (failure.crash and failure.place):
            continue
        imports = [s for s in failure.solution.statements if "import " in s.lines[0]]
        modules = library | sys.stdlib_module_names
        imported = {n for s in imports if modules & set(s.lines[0].split()) for n in s.binds}
        words = set(re.findall(r"\w+", failure.lines[failure.place]))
        blamed = set(re.findall(r"\w+", failure.crash.message)) & words
        inside = any(f"/{name}" in failure.crash.frames[-1][0] for name in library)
        on_line = words & imported or "import" in words
        if inside or (failure.symptom in _MISUSE and on_line and blamed - {"import", "from"}):
            changes = [v.turn for v in episode.grade.versions if v.turn > failure.turn]
            read = next((n for n in reads if failure.turn < n < min(changes, default=n + 1)), None)
            text = f"{'Read' if read else 'Did not read'} the docs after misusing a library."
            yield note(text, failure.turn, read, habit=None if read else "skipped_docs")


def _wasted(episode: Episode) -> Iterator[Evidence]:
    """A rerun is unchanged if the same action was taken since the code last changed."""
    taken: dict[tuple[object, ...], int] = {}
    changes = {version.turn for version in episode.grade.versions}
    for turn in episode.turns:
        action = turn.action
        if action is None:
            yield note(turn.observation.text[:150], turn.number, habit="invalid_actions")
        elif action.tool not in (None, "user"):
            key = (action.action, getattr(action, "code", None), getattr(action, "query", None))
            if turn.number in changes:
                taken.clear()
            if taken.setdefault(key, turn.number) != turn.number:
                text = f"Repeated {action.action} with nothing changed."
                yield note(text, taken[key], turn.number, habit="unchanged_reruns")
