"""Gathers an episode's ledger and metrics into its result."""

from collections.abc import Callable

from loopgauge.metrics.clarification import clarification_quality
from loopgauge.metrics.correctness import final_correctness, solved, turns_to_solve
from loopgauge.metrics.design import design
from loopgauge.metrics.diagnosis import error_diagnosis_score
from loopgauge.metrics.edits import edits
from loopgauge.metrics.episode import Episode, Score
from loopgauge.metrics.ledger import ledger
from loopgauge.metrics.path import path_quality
from loopgauge.metrics.rounds import over_rounds, paths, round_results
from loopgauge.metrics.tool_use import tool_use_score
from loopgauge.protocol.facts import Facts
from loopgauge.protocol.replies import FREE, ModelReply, Usage, spent
from loopgauge.protocol.results import METRICS, Outcome, Result
from loopgauge.protocol.trajectory import Trajectory, Turn
from loopgauge.support.phrases import phrase, say
from loopgauge.tasks.model import Task

METRICS_VERSION = 2
_SCORERS: tuple[Callable[[Episode], Score], ...] = (
    final_correctness,
    turns_to_solve,
    clarification_quality,
    error_diagnosis_score,
    tool_use_score,
    path_quality,
    design,
)


def score(task: Task, trajectory: Trajectory, facts: Facts) -> Result:
    """An episode that ended in an error has no scores at all."""
    episode = Episode(task, trajectory, facts)
    failed = trajectory.error is not None
    scores = {s.__name__: Score(None) if failed else over_rounds(s, episode) for s in _SCORERS}
    success = None if failed else solved(episode)
    outcome: Outcome = "solved" if success else "unsolved"
    if success is None:
        outcome = "error" if failed else "unscored"
    replies = [turn.reply for turn in trajectory.turns if turn.reply]
    opinions = filter(None, (episode.grade.judgement, *episode.grade.rulings))
    return Result(
        task_id=task.task_id,
        kind=task.kind,
        seed=trajectory.seed,
        attempt=trajectory.attempt,
        outcome=outcome,
        solved=bool(success),
        turns=len(trajectory.turns),
        max_turns=task.max_turns,
        constraints=ledger(episode),
        metrics={name: scores[name].value for name in METRICS},
        details={key: value for s in scores.values() for key, value in s.details.items()},
        evidence={name: tuple(s.evidence) for name, s in scores.items() if s.evidence},
        edits=() if failed else tuple(edit for part in paths(episode) for edit in edits(part)),
        rounds=round_results(episode),
        summarised=task.evaluation_metrics,
        workspace=task.workspace_kind,
        weak_checks=task.has_hidden_tests,
        judged=success is not None and not task.checkable,
        drafted_by=task.drafted_by,
        steered=trajectory.steered,
        notes=_notes(episode, outcome),
        ending=trajectory.ending,
        cause=trajectory.cause or ("unknown" if failed else None),
        earlier_tries=trajectory.earlier_tries,
        mode=replies[-1].mode if replies else None,
        cut_off=tuple(t.number for t in trajectory.turns if any(r.cut_off for r in _replies(t))),
        usage=trajectory.usage or Usage(),
        judge_usage=spent(each.usage for each in opinions if each.usage != FREE),
        user_usage=trajectory.user_usage,
        sandbox=trajectory.sandbox,
        task_hash=trajectory.task_hash,
        metrics_version=METRICS_VERSION,
    )


def _replies(turn: Turn) -> tuple[ModelReply, ...]:
    return (*turn.reply.asides, turn.reply) if turn.reply else ()


def _notes(episode: Episode, outcome: Outcome) -> tuple[str, ...]:
    notes = [episode.trajectory.error, episode.trajectory.remark]
    if episode.grade.judgement and episode.grade.judgement.too_long:
        notes.append(phrase("The solution is too long for the judge's context."))
    elif outcome == "unscored" and episode.grade.judgement:
        notes.append(phrase("The judge's reply could not be read."))
    elif outcome == "unscored" and not episode.trajectory.steered:
        notes.append(
            phrase(
                "The task has no checks: add hidden/ and reference/ beside it, or pass "
                "--judge-model."
            )
            if episode.task.workspace
            else phrase(
                "The task has no checks: add checks.py and reference.py beside it, or pass "
                "--judge-model."
            )
        )
    if episode.task.has_hidden_tests and outcome == "solved":
        notes.append(
            phrase("Checked by pytest, in the solution's own process: the weaker kind of check.")
        )
    if turns := episode.grade.replay_differs:
        differs = phrase(
            "Replayed for grading, turn {turn} ended otherwise than it did live.", turn=turns[0]
        )
        notes.append(say(differs, episode.trajectory.language))
    notes += [w for turn in episode.turns for reply in _replies(turn) for w in reply.warnings]
    return tuple(dict.fromkeys(filter(None, notes)))
