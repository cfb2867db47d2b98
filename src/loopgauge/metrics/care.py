"""The chances that a strong agent can still miss, since right code does not depend on them."""

import re
from collections.abc import Iterator

from loopgauge.metrics.behaviour import changed_nothing
from loopgauge.metrics.episode import Episode
from loopgauge.metrics.evidence import note
from loopgauge.protocol.results import Evidence
from loopgauge.tasks.model import VISIBLE, Task

_BUG = re.compile(
    r"\b(?:fix\w*|bug\w*|crash\w*|wrong\w*|incorrect\w*|broken|fail\w*|regression)\b"
    r"|修|崩溃|错|故障|失败",
    re.I,
)


def can_run(task: Task) -> bool:
    return bool({"code_execution", "unit_test"} & {*task.interaction_protocol.available_tools})


def reproduced(episode: Episode) -> Iterator[Evidence]:
    """A task from a commit has a `fault` even if it asks for a feature, so its words decide."""
    task, seen = episode.task, episode.facts.checking.reproduced
    reported = not task.workspace or task.round > 1 or any(map(_BUG.search, task.description.all()))
    if not (task.fault and reported and can_run(task)):
        return
    if seen.turn:
        yield note("reproduced", seen.turn)
    elif not seen.doubtful:
        edited = next(filter(None, episode.facts.code_changes), None)
        habit = None if _fix_was_shown(episode) else "not_reproduced"
        yield note("not_reproduced", edited, habit=habit)


def _fix_was_shown(episode: Episode) -> bool:
    """It was right at once, and the agent tried it with more than the tests that it was given."""
    facts = episode.facts
    action = episode.turns[facts.tested - 1].action if facts.tested else None
    is_own = episode.grade.telling_tests or (
        action and action.action != "run_tests" and not episode.task.workspace
    )
    return bool(is_own and episode.is_correct(episode.final) and not facts.failures)


def left_a_test(episode: Episode) -> Iterator[Evidence]:
    """It is owed where a repository has tests, and none of them shows what had to change."""
    facts, start = episode.facts, episode.grade.version_at(0)
    telling, checking = episode.grade.telling_tests, facts.checking
    if changed_nothing(episode) or not any(facts.code_changes):
        return
    if telling:
        yield note("test_left", facts.last_written, test=telling[0])
        return
    failing = start.checks.keys() - episode.passing(start) if start else set()
    if episode.task.workspace and checking.existing_tests and failing and VISIBLE not in failing:
        if not checking.left_tests:
            yield note("no_test_left", facts.code_changes[-1], habit="no_new_test")
        elif telling is not None:
            yield note("test_tells_nothing", facts.last_written, habit="no_new_test")


def read_docs_first(episode: Episode) -> Iterator[Evidence]:
    """Docs that were shown in the turn that wrote the call came too late to shape it."""
    task, use = episode.task, episode.facts.library_use
    if not (use and {"read_docs", "read_file"} & {*task.actions}):
        return
    if use.read and use.read < use.turn:
        yield note("docs_first", use.read, use.turn, name=use.name)
    else:
        yield note("docs_not_first", use.turn, habit="called_unread", name=use.name)


def unfounded_claim(episode: Episode) -> Evidence | None:
    """The hand-over says that the tests pass, and they failed or never ran on that code."""
    facts = episode.facts
    claim, runs = facts.pass_claim, facts.checking.final_runs
    if claim is None:
        return None
    if not runs:
        existing = facts.checking.existing_tests
        if facts.tested or facts.unconfirmed or (existing and any(existing)):
            return None  # by "tests" it may mean whatever it did run
        return note("claim_untested", claim.turn, habit="unfounded_claim", words=claim.words)
    widest = max(runs, key=lambda run: (run.passed + run.failed, run.turn, not run.failed))
    if widest.failed and (claim.of_all or all(run.failed for run in runs)):
        turns = widest.turn, claim.turn
        return note(
            "claim_failed", *turns, habit="unfounded_claim", words=claim.words, failed=widest.failed
        )
    return None


def test_strength(episode: Episode) -> tuple[float | None, list[Evidence]]:
    """The share of the planted faults that the agent's own tests caught."""
    strength = episode.grade.strength
    if not (strength and strength.faults):
        return None, []
    if not strength.tests:
        return 0.0, [note("strength_no_tests")]
    missed = [fault for fault in strength.faults if not fault.caught]
    planted = len(strength.faults)
    caught = planted - len(missed)
    habit = "weak_tests" if caught < planted / 2 else None
    evidence = [note("strength", habit=habit, caught=caught, planted=planted)]
    evidence += [
        note("fault_missed", file=f.file, line=f.line, change=f.change) for f in missed[:5]
    ]
    return caught / planted, evidence
