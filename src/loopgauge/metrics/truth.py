"""What really caused a failure, as far as execution can tell."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from keyword import iskeyword

from loopgauge.metrics import vocabulary
from loopgauge.metrics.episode import Episode
from loopgauge.metrics.mends import Mend, Tokens, mend_between, tokens
from loopgauge.metrics.pointing import code_lines
from loopgauge.protocol.execution import SLOW, UNPARSED, WRONG
from loopgauge.protocol.facts import Code, Failure, Place
from loopgauge.protocol.results import Version
from loopgauge.tasks.model import VISIBLE, Fault, Task

_CATEGORIES = {
    **dict.fromkeys(UNPARSED, ("syntax",)),
    **dict.fromkeys(("NameError", "ImportError", "ModuleNotFoundError"), ("name",)),
    **dict.fromkeys(("RecursionError", "MemoryError", SLOW), ("performance", "logic")),
    "UnboundLocalError": ("name", "logic"),
    "AttributeError": ("name", "type"),
    "TypeError": ("type",),
    WRONG: ("logic",),
}
PLANTED = "the planted fault"  # as the source of a truth
_REWRITE = 5  # a fix that changes more lines than this, and most of them, points at none


@dataclass(frozen=True)
class Truth:
    task: Task
    failure: Failure
    categories: set[str]
    places: set[Place]
    source: str  # how the places are known
    constraints: set[str]  # those that the code misses, if that is why it failed
    mends: tuple[Mend, ...] = ()  # edits that are known to mend it
    fault: Fault | None = None  # the task's own, if that is still there to be mended
    planted: bool = False  # and nothing else can be the cause
    demand: str = ""  # what the checks that the fix turned ask for, if they are few
    output: str = ""  # what showed the failure
    fixed: tuple[str, ...] = ()  # the lines of the code that mended it

    @functools.cached_property
    def tokens(self) -> Tokens:
        """Of the code that failed."""
        return tokens("\n".join(code_lines(self.failure.code.lines).values()))

    @functools.cached_property
    def given(self) -> Tokens:
        """All that the agent could have copied without understanding it."""
        texts = (*self.task.description.all(), *self.task.library.values(), self.output)
        return tokens("\n".join((*texts, *self.fixed, *self.failure.code.lines.values())))

    @functools.cached_property
    def described(self) -> set[str]:
        """The terms of the task's description that the code does not use."""
        used = vocabulary.terms(" ".join(self.tokens))
        return vocabulary.terms(" ".join(self.task.description.all())) - used

    @functools.cached_property
    def terms(self) -> set[str]:
        texts = (*self.task.description.all(), *self.task.library.values(), *self.tokens)
        return vocabulary.terms(" ".join(texts))


def truth_of(episode: Episode, failure: Failure) -> Truth:
    task, lines = episode.task, failure.code.lines
    categories = set(_CATEGORIES.get(failure.symptom, ("value", "logic")))
    version, fix = episode.grade.version_at(failure.on), fixing_version(episode, failure)
    mend = mend_between(lines, episode.code(fix).lines) if fix else Mend(())
    missed = set(version.follows) if version and failure.symptom == WRONG else set()
    if failure.in_tests or failure.complaint:
        missed &= {failure.constraint}
    if failure.constraint or missed:
        categories.add("requirement")
    output = "".join(turn.observation.text for turn in episode.turns if turn.number == failure.turn)
    fixed = tuple(episode.code(fix or episode.final).lines.values())
    planted, start = _planted(episode, failure), episode.code(episode.grade.version_at(0))
    if task.fault and planted and failure.code.fingerprint == start.fingerprint:
        # The line that raised is only a symptom, and so may be all that the agent's edit mended.
        ours = _to_reference(task, lines)
        mends = tuple(part for each in (mend, ours) if (part := each.at(planted)).hunks)
        categories |= set(task.fault.categories)
        known = (categories, planted, PLANTED, missed, mends, task.fault)
        return Truth(task, failure, *known, planted=True, output=output, fixed=fixed)
    places = {failure.place} if failure.place else set()
    source = "the traceback"
    if failure.symptom in UNPARSED:
        mend = mend.at(places)
    elif len(mend.places) > max(_REWRITE, len(lines) / 2):
        mend = Mend(())
    elif mend.hunks:
        places |= mend.places
        source = "the traceback and the fix" if failure.place else "the fix"
    if failure.constraint and failure.symptom in (WRONG, SLOW):
        missed.add(failure.constraint)
    stands = planted & mend.places or (planted and not places)
    turned = episode.passing(fix) - episode.passing(version) - {VISIBLE}
    # If the task's own code failed all that the fix turned, the agent had broken nothing new.
    inherited = turned and turned.isdisjoint(episode.passing(episode.grade.version_at(0)))
    left = task.fault if stands or inherited or _completes_the_repair(episode, mend) else None
    mends = (mend,) if mend.hunks else ()
    demand = " ".join(_asked_by(episode, name) for name in sorted(turned) if len(turned) <= 3)
    return Truth(
        task, failure, categories, places, source, missed, mends, left, False, demand, output, fixed
    )


def _to_reference(task: Task, lines: Mapping[Place, str]) -> Mend:
    reference = task.files.get("reference.py")
    return mend_between(lines, Code({"": reference}, None).lines) if reference else Mend(())


def _completes_the_repair(episode: Episode, mend: Mend) -> bool:
    """It brings in a name that the reference brings in for the planted fault."""
    if not episode.task.fault:
        return False
    start = episode.code(episode.grade.version_at(0)).lines
    needed = _to_reference(episode.task, start).at(episode.facts.fault).came
    return any(name.isidentifier() and not iskeyword(name) for name in needed & mend.came)


def _asked_by(episode: Episode, check: str) -> str:
    constraint, intent = episode.task.constraints.get(check), episode.trajectory.intent
    return " ".join(constraint.readings[intent[check]].all()) if constraint else check


def _planted(episode: Episode, failure: Failure) -> set[Place]:
    """The planted lines that are still there, wherever they now stand."""
    start, lines = episode.code(episode.grade.version_at(0)), failure.code.lines
    if failure.symptom in UNPARSED:
        return set()
    if lines == start.lines:
        return set(episode.facts.fault)
    texts = {start.lines.get(place) for place in episode.facts.fault}
    return {place for place, text in lines.items() if text in texts}


def fixing_version(episode: Episode, failure: Failure) -> Version | None:
    """The first later version in which what the agent saw no longer happens."""
    before = episode.passing(episode.grade.version_at(failure.on))
    for version in episode.grade.versions:
        if version.turn <= failure.on or not version.checks:
            continue
        if failure.complaint:
            if episode.passes(version, failure.complaint):
                return version
        elif failure.in_tests and (seen := version.checks.get(VISIBLE)):
            if seen.passed or (failure.crash and failure.symptom != seen.symptom):
                return version
        elif episode.passing(version) - before:
            return version
    return None
