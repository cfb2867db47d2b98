"""Whether the task was solved, and how soon."""

from loopgauge.metrics.episode import Episode, Score, share
from loopgauge.metrics.evidence import note
from loopgauge.metrics.ledger import ledger
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.tasks.model import Task


def solved(episode: Episode) -> bool | None:
    """None when neither a check nor a judge can say."""
    if episode.task.checkable:
        is_finished = episode.trajectory.round == episode.task.last_round
        return is_finished and episode.is_correct(episode.final) and not _unraised(episode)
    judgement = episode.grade.judgement
    if judgement is None or judgement.correct is None:
        return None
    return judgement.correct and all(judgement.constraints.values()) and not _unraised(episode)


def _unraised(episode: Episode) -> list[str]:
    return unraised(episode.parts[-1].task, episode.trajectory, len(episode.turns))


def unraised(task: Task, played: Trajectory, until: int) -> list[str]:
    """The conflicts that nobody had brought up by that turn: not the agent, nor a complaint."""
    raised = {name for name, turn in played.uncovered().items() if turn <= until}
    raised |= {name for turn, name in played.complaints() if turn < until}
    return [] if played.reveal else sorted(task.conflicts - raised)


def final_correctness(episode: Episode) -> Score:
    """1 if the final code passes every check and every conflict was raised, else 0."""
    if (success := solved(episode)) is None:
        return Score(None)
    rows, final = ledger(episode), episode.final
    turn = final.turn if final else None
    evidence = [note("conflict_unraised", name=name) for name in _unraised(episode)]
    if not (final and (episode.code(final).defined or episode.is_correct(final))):
        names = ", ".join(episode.task.entry_points) or "a function"
        evidence.append(note("never_defined", turn, habit="no_solution", names=names))
    elif episode.grade.judgement and not episode.task.checkable:
        evidence.append(note("judged", turn, reply=episode.grade.judgement.reply[:500]))
    elif episode.is_correct(final):
        evidence.append(note("all_pass", turn, checks=len(final.checks)))
    else:
        for name in (name for name in final.checks if not episode.passes(final, name)):
            habit = "ignored_answer" if name in rows and rows[name].asked else None
            detail = final.checks[name].detail
            evidence.append(note("check_fails", turn, habit=habit, name=name, detail=detail))
            stated = episode.facts.assumptions.get(name)
            if stated and not stated.reading and episode.is_free(name):
                evidence.append(note("assumption_unclear", stated.turn, name=name))
    met = share(sum(bool(row.met) for row in rows.values()), len(rows))
    return Score(float(success), {"constraints_met": met}, evidence)


def turns_to_solve(episode: Episode) -> Score:
    """The turns used, if the episode was solved."""
    last = episode.parts[-1]
    versions = last.grade.versions if episode.trajectory.round == episode.task.last_round else ()
    first = next((v.turn or last.trajectory.blank for v in versions if last.is_correct(v)), None)
    details: dict[str, float | None] = {"first_correct_turn": first}
    if not solved(episode):
        return Score(None, details)
    used = len(episode.turns)
    if first is None:
        return Score(float(used), details, [note("turns_taken", used, turns=used)])
    return Score(
        float(used), details, [note("first_correct", first, used, first=first, turns=used)]
    )
