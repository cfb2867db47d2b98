"""What a version does, as far as the checks show. Rewording the code leaves it the same."""

import re
from collections.abc import Hashable
from itertools import groupby

from loopgauge.metrics.episode import Episode, once
from loopgauge.protocol.execution import SLOW
from loopgauge.protocol.results import Version

_INCIDENTAL = re.compile(r"line \d+|<turn \d+>|<starter>|0x[0-9a-f]+|/tmp/\S+")
_PRINTS = ("print(", "console.log(")


def behaviour(episode: Episode, version: Version | None) -> Hashable:
    """Each check's verdict, with what came out instead. Without checks, only the code can tell."""
    if not (version and version.checks):
        return episode.code(version).fingerprint
    return tuple(
        (name, found.symptom, "" if found.symptom == SLOW else _INCIDENTAL.sub("", found.detail))
        for name, found in version.checks.items()
        if not found.passed
    )


def changed_nothing(episode: Episode) -> bool:
    """The code that the task came with was at fault, and the final code does just the same."""
    start = episode.grade.version_at(0)
    if start is None or not start.checks or episode.is_correct(start):
        return False
    return behaviour(episode, start) == behaviour(episode, episode.final)


def _only_prints(episode: Episode, version: Version) -> bool:
    """Its edit added nothing but prints, which got no check to pass and were all taken out."""
    steps = episode.facts.steps
    step = steps.get(version.turn)
    if not (step and step.added) or step.removed:
        return False
    if not all(text.startswith(_PRINTS) for _, text in step.added):
        return False
    gone = {line for turn in steps if turn > version.turn for line in steps[turn].removed or ()}
    had = episode.passing(episode.grade.version_at(version.turn - 1))
    return gone >= step.added.keys() and episode.passing(version) <= had


@once
def course(episode: Episode) -> list[Version]:
    """The versions, less a look at the old code: the work is set aside, as by `git stash`, and
    then put back as it was. A print that is put in for a while is a look too.
    """
    versions = [each for each in episode.grade.versions if not _only_prints(episode, each)]
    start = episode.grade.version_at(0)
    runs = [(key, [*run]) for key, run in groupby(versions, lambda v: behaviour(episode, v))]
    looks = {
        version.turn
        for (before, work), (now, run), (after, _) in zip(runs, runs[1:], runs[2:], strict=False)
        if start and now == behaviour(episode, start) and before == after
        if episode.passing(work[0]) > episode.passing(start)
        for version in run
    }
    return [version for version in versions if version.turn not in looks]
