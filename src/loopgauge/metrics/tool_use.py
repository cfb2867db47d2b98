"""Whether the agent took the chances that its tools gave it."""

import itertools
import math
import re
from collections.abc import Iterator

from loopgauge.metrics import care
from loopgauge.metrics.behaviour import behaviour, changed_nothing
from loopgauge.metrics.episode import Episode, Score
from loopgauge.metrics.evidence import note
from loopgauge.protocol.actions import OwnTools, Recorded, own_fields
from loopgauge.protocol.results import Evidence


def tool_use_score(episode: Episode) -> Score:
    """The share of chances taken, times the share of turns not wasted.

    Each kind of chance counts once, by the share of its cases taken, so that repeating an easy one
    earns nothing. A kind that arises from the agent's own mistake counts only if it is missed, or
    else it would pay to make one. Invalid actions and unchanged reruns are wasted turns.
    """
    chances = (care.reproduced, care.read_docs_first, _tested, care.left_a_test)
    kinds = [list(kind(episode)) for kind in chances]
    taken = [sum(map(_is_taken, cases)) / len(cases) for cases in kinds if cases]
    own = [list(kind(episode)) for kind in (_linted, _mended, _read_docs)]
    taken += [0.0 for cases in own if any(e.habit for e in cases)]
    kinds += own
    wasted = list(_wasted(episode))
    details: dict[str, float | None] = {
        "invalid_actions": sum(e.habit == "invalid_actions" for e in wasted),
        "unchanged_reruns": sum(e.habit == "unchanged_reruns" for e in wasted),
    }
    evidence = [*(case for cases in kinds for case in cases), *wasted]
    if episode.facts.unconfirmed and not episode.facts.tested:
        evidence.append(note("test_unconfirmed", episode.facts.unconfirmed))
    # These stand beside the score, and do not enter it.
    claim = care.unfounded_claim(episode)
    details["unfounded_claims"] = float(bool(claim)) if episode.facts.pass_claim else None
    details["test_strength"], planted = care.test_strength(episode)
    evidence += [*filter(None, [claim]), *planted]
    if not taken:
        return Score(None, details, evidence)
    counted = {turn.number for turn in episode.turns[episode.trajectory.blank :]} - _restating(
        episode
    )
    useful = 1 - sum(item.turns[-1] in counted for item in wasted) / max(len(counted), 1)
    return Score(sum(taken) / len(taken) * useful, details, evidence)


def _is_taken(case: Evidence) -> bool:
    return not (case.habit or case.code == "not_reproduced")


def _tested(episode: Episode) -> Iterator[Evidence]:
    """Running the final code is half of it, where there are existing tests to run as well."""
    if not care.can_run(episode.task):
        return
    facts, existing = episode.facts, episode.facts.checking.existing_tests
    if changed_nothing(episode):
        yield note("changed_nothing", habit="no_change")
    elif not (episode.code(episode.final).defined and any(facts.code_changes)):
        yield note("nothing_to_test", habit="untested")
    elif existing and existing.turn:
        yield note("existing_tests_run", existing.turn)
    elif facts.tested:
        yield note("tested", facts.tested)
        if existing and not existing.doubtful:
            yield note("existing_tests_skipped", facts.code_changes[-1], habit="skipped_tests")
    elif not facts.unconfirmed:
        yield note("untested", facts.code_changes[-1], habit="untested")


def _linted(episode: Episode) -> Iterator[Evidence]:
    for failure in episode.facts.failures:
        if failure.turn in episode.grade.lint_would_catch:
            yield note(
                "lint_skipped", failure.turn, habit="skipped_linter", symptom=failure.symptom
            )


def _mended(episode: Episode) -> Iterator[Evidence]:
    """A finding is mended if code was written after it, and the final code is free of it."""
    left = {(finding.code, finding.message) for finding in episode.grade.final_lint}
    first_seen = {
        (finding.code, finding.message): turn.number
        for turn in reversed(episode.turns)
        for finding in turn.lint or ()
    }
    for (rule, message), turn in sorted(first_seen.items()):
        if episode.facts.last_written > turn and (rule, message) not in left:
            yield note("lint_mended", turn, rule=rule, message=message)
        else:
            yield note("lint_left", turn, habit="ignored_lint", rule=rule, message=message)


def _read_docs(episode: Episode) -> Iterator[Evidence]:
    facts = episode.facts
    for failure in facts.failures if "read_docs" in episode.task.actions else ():
        if failure.misuse:
            end = next((turn for turn in facts.code_changes if turn > failure.turn), math.inf)
            reads = (turn for turn in facts.doc_reads if failure.turn < turn < end)
            if read := next((turn for turn in reads if _bears_on_the_code(episode, turn)), None):
                yield note("docs_read", failure.turn, read)
            else:
                yield note("docs_skipped", failure.turn, habit="skipped_docs")


def _bears_on_the_code(episode: Episode, turn: int) -> bool:
    """Whether the docs that were looked up are of anything that a version of the code names."""
    action = episode.turns[turn - 1].action
    asked = set(re.findall(r"\w+", getattr(action, "query", "").lower()))
    codes = (*episode.facts.code.values(), *(failure.code for failure in episode.facts.failures))
    texts = {*episode.task.library.values(), *(t for code in codes for t in code.sources.values())}
    return not asked or any(asked & {*re.findall(r"\w+", text.lower())} for text in texts)


def _wasted(episode: Episode) -> Iterator[Evidence]:
    """A rerun is unchanged if the same action was taken since the code last changed."""
    taken: dict[tuple[object, ...], int] = {}
    changes = {version.turn for version in episode.grade.versions}
    for turn in episode.turns:
        if turn.number in changes or turn.changes:  # a project grades only some of its changes
            taken.clear()
        if (action := turn.action) is None:
            problem = turn.observation.text[:150]
            yield note("invalid_action", turn.number, habit="invalid_actions", problem=problem)
        elif key := _as_run(action):
            if (first := taken.setdefault(key, turn.number)) != turn.number:
                yield note(
                    "rerun", first, turn.number, habit="unchanged_reruns", action=str(key[0])
                )


def _restating(episode: Episode) -> set[int]:
    """Turns that write the solution again, to the same effect. They count neither way, or else it
    would pay to reword it.
    """
    versions, names = episode.grade.versions, "|".join(episode.task.entry_points)
    defines = re.compile(rf"^(?:def|class) +(?:{names})\b" if names else "^(?:def|class) ", re.M)
    written = {t.number for t in episode.turns if t.cell and defines.search(t.cell.code)}
    same = {
        new.turn
        for old, new in itertools.pairwise(versions)
        if behaviour(episode, old) == behaviour(episode, new)
    }
    return written - {version.turn for version in versions} | same


def _as_run(action: Recorded) -> tuple[object, ...]:
    """Its name and fields, if it runs anything."""
    if isinstance(action, OwnTools):
        only_commands = action.calls and all(call.command for call in action.calls)
        return (action.calls[0].name, action.command) if only_commands else ()
    fields = (getattr(action, name) for name in own_fields(type(action)))
    return () if action.tool in (None, "user") else (action.action, *fields)
