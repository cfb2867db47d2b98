"""Several runs, ranked on the tasks that they all played."""

import os
from collections.abc import Sequence

from loopgauge.metrics.statistics import Estimate, estimate
from loopgauge.protocol.base import Record, printable
from loopgauge.protocol.trajectory import Language
from loopgauge.report.comparison import differences_in_setting, forms_differ
from loopgauge.report.summary import Run, error_warnings, profile
from loopgauge.support.phrases import phrase, say


class Standing(Record):
    name: str
    label: str
    metrics: dict[str, Estimate]


class Leaderboard(Record):
    standings: list[Standing]  # by final correctness, the best first
    tasks: int
    warnings: list[str]


def named(runs: Sequence[Run]) -> dict[str, Run]:
    """Each run by as little of its path as tells it from the others."""
    folders = [run.folder.resolve() for run in runs]
    shared = os.path.commonpath([folder.parent for folder in folders])
    names = (printable(folder.relative_to(shared).as_posix()) for folder in folders)
    return dict(zip(names, runs, strict=True))


def leaderboard(runs: dict[str, Run], language: Language = "en") -> Leaderboard:
    counted = {name: run.counted for name, run in runs.items()}
    played = [{result.task_hash for result in results} for results in counted.values()]
    shared = set.intersection(*played)
    first, *others = runs.values()
    warnings = [text for other in others for text in differences_in_setting(first, other)]
    warnings += [text for name, run in runs.items() for text in error_warnings(name, run)]
    if not shared:
        warnings.append(phrase("The runs have no task in common, so they cannot be ranked."))
    elif left_out := len(set.union(*played) - shared):
        warnings.append(
            phrase(
                "Left out, as not played alike in every run: {left_out} of the tasks.",
                left_out=left_out,
            )
        )
    kept = {name: [r for r in found if r.task_hash in shared] for name, found in counted.items()}
    if len({frozenset((r.task_id, r.seed) for r in results) for results in kept.values()}) > 1:
        warnings.append(phrase("The runs played different seeds, so the users' intents differed."))
    uncompared = {"turns_to_solve": estimate([])} if forms_differ(runs.values()) else {}
    standings = [
        Standing(
            name=name,
            label=say(runs[name].config.label, language),
            metrics=profile(results) | uncompared,
        )
        for name, results in kept.items()
    ]
    standings.sort(key=lambda standing: -(standing.metrics["final_correctness"].mean or 0))
    said = [say(warning, language) for warning in dict.fromkeys(warnings)]
    return Leaderboard(standings=standings, tasks=len(shared), warnings=said)
