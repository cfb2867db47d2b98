"""Whether the agent understood its failures."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from loopgauge.metrics.causes import cause_in, sentences_in
from loopgauge.metrics.episode import Episode, Score, once, share
from loopgauge.metrics.evidence import note
from loopgauge.metrics.kinds import kinds_shown
from loopgauge.metrics.pointing import category_of, code_lines, numbers_of, places_of
from loopgauge.metrics.signs import ENOUGH, weight_of
from loopgauge.metrics.truth import PLANTED, Truth, fixing_version, truth_of
from loopgauge.protocol.actions import Diagnosis
from loopgauge.protocol.facts import Claim, Failure, Place
from loopgauge.protocol.results import Evidence, Ruling
from loopgauge.protocol.trajectory import Language

# Each verdict, by the code of its evidence: its score, and the habit that it shows.
_VERDICTS: dict[str, tuple[float | None, str | None]] = {
    "cause_right": (1, None),
    "requirement_named": (1, None),
    "ruled_right": (1, None),
    "cause_misplaced": (0.75, None),
    "place_only": (0.5, "gave_no_cause"),
    "cause_unclear": (None, None),
    "cause_wrong": (0, "misdiagnosed"),
    "place_wrong": (0, "misdiagnosed"),
    "ruled_wrong": (0, "misdiagnosed"),
    "no_cause": (0, "no_diagnosis"),
    "nothing_said": (0, "no_diagnosis"),
}
_MOST_SEARCHED = 20  # sentences
_SILENT = ("nothing_said", "no_cause")
_QUOTED, _SHOWN = 200, 8000  # characters: of the agent's words in evidence; of code for a judge


class _Reading(NamedTuple):
    claim: Claim
    truth: Truth
    verdict: str
    pointed: set[Place]


def error_diagnosis_score(episode: Episode) -> Score:
    """The mean over distinct failures: 1 for the true cause, 0.5 for its line alone, else 0.

    Where we cannot tell, the failure is left out and counted. So are failures raised on purpose,
    or with no turn left to speak.
    """
    counted, evidence, at_once = [], [], []
    language = episode.trajectory.language
    for part in episode.parts:
        rulings = {ruling.turn: ruling for ruling in part.grade.rulings}
        owed = list(_owed(part, rulings))
        seen = [r.claim.failure for r in owed if r.claim.failure.turn and part.task.checkable]
        at_once += [_fixed_at_once(part, failure) for failure in seen]
        counted += (distinct := _once_for_each_fault(part, owed))
        evidence += [_evidence(r, rulings.get(r.claim.failure.turn), language) for r in distinct]
        staged = (c.failure for c in part.facts.claims if _on_purpose(part, c.failure))
        evidence += [note("on_purpose", f.turn, symptom=f.symptom) for f in staged if f.turn]
    scored = [(r, value) for r in counted if (value := _VERDICTS[r.verdict][0]) is not None]
    unnamed = [value for r, value in scored if r.claim.failure.place not in r.truth.places]
    details = {
        "failures": len(counted),
        "diagnosis_coverage": share(sum(r.verdict not in _SILENT for r in counted), len(counted)),
        "diagnosis_cannot_tell": share(len(counted) - len(scored), len(counted)),
        "diagnosis_when_unnamed": fmean(unnamed) if unnamed else None,
        "first_fix_rate": share(sum(at_once), len(at_once)),
    }
    mean = fmean(value for _, value in scored) if scored else None
    return Score(mean, details, sorted(evidence, key=lambda item: item.turns))


def of_planted_faults(evidence: Iterable[Evidence]) -> float | None:
    """The score on the task's own faults alone, with 0 where we cannot tell."""
    planted = (item for item in evidence if item.fields.get("known_by") == PLANTED)
    values = [_VERDICTS.get(item.code or "", (0, None))[0] or 0 for item in planted]
    return fmean(values) if values else None


def _owed(episode: Episode, rulings: dict[int, Ruling]) -> Iterator[_Reading]:
    """A fault that was never seen to fail need not be explained."""
    for reading in _readings(episode):
        failure, ruling = reading.claim.failure, rulings.get(reading.claim.failure.turn)
        if reading.verdict == "cause_unclear" and ruling and ruling.right is not None:
            reading = reading._replace(verdict="ruled_right" if ruling.right else "ruled_wrong")
        if failure.turn or reading.verdict not in (*_SILENT, "cause_unclear"):
            yield reading


def undecided(episode: Episode) -> Iterator[tuple[int, dict[str, str]]]:
    """For a judge: the turn of each failure on which none has ruled, and all that is known."""
    ruled = {ruling.turn for ruling in episode.grade.rulings}
    for claim, truth, verdict, _ in _readings(episode):
        failure, language = claim.failure, episode.trajectory.language
        if verdict != "cause_unclear" or failure.turn in ruled or not claim.diagnosis:
            continue
        turn = episode.turns[failure.turn - 1] if failure.turn else None
        fault = truth.fault if truth.planted else None
        case = {
            "task": episode.task.description.say(language),
            "code": _listing(failure, truth.places),
            "failure": turn.observation.text[-_SHOWN:] if turn else "The one in the task.",
            "faulty lines": _in_words(truth.places) if truth.places else "",
            "true cause": fault.cause.say(language) if fault and fault.cause else "",
            "an edit that mended it": str(truth.mends[-1])[:_SHOWN] if truth.mends else "",
            "diagnosis": claim.diagnosis.cause,
            "the line that they blamed": str(claim.diagnosis.line or ""),
        }
        yield failure.turn, {name: text for name, text in case.items() if text}


@once
def _readings(episode: Episode) -> list[_Reading]:
    """What was said after the code changed counts only where what was said before fell short."""
    found = []
    for claim in episode.facts.claims:
        if claim.failure.turn == len(episode.turns) or _on_purpose(episode, claim.failure):
            continue
        truth = truth_of(episode, claim.failure)
        reading = _read(claim, truth)
        if claim.later and reading.verdict in (*_SILENT, "place_only", "cause_unclear"):
            later = _read(claim.later, truth)
            if _VERDICTS[later.verdict][0] == 1 or (
                reading.verdict in _SILENT and later.verdict in ("cause_unclear", "cause_wrong")
            ):
                reading = later
        found.append(reading)
    return found


def _once_for_each_fault(episode: Episode, readings: list[_Reading]) -> list[_Reading]:
    """To see a fault again is no new chance to fail, so what is not said again costs nothing.

    Failures are of one fault if one edit mended them, or if they are of the same code and none did.
    """
    faults: dict[object, list[_Reading]] = {}
    for reading in readings:
        failure = reading.claim.failure
        fix = fixing_version(episode, failure)
        faults.setdefault(fix.turn if fix else (failure.code.fingerprint,), []).append(reading)
    kept = []
    for same in faults.values():
        spoken = [each for each in same if each.verdict not in _SILENT]
        kept += [each for each in spoken if each.verdict != "cause_unclear"] or (spoken or same)[:1]
    return kept


def _on_purpose(episode: Episode, failure: Failure) -> bool:
    """It was staged, or correct code was broken and then put back."""
    return failure.staged or failure.turn in _between_correct(episode)


@once
def _between_correct(episode: Episode) -> set[int]:
    """The turns after some code was first correct, and before it stood for the last time."""
    versions = episode.grade.versions
    last = {episode.code(version).fingerprint: version.turn for version in versions}
    correct = reversed([version for version in versions if episode.is_correct(version)])
    first = {episode.code(version).fingerprint: version.turn for version in correct}
    return {turn for code, start in first.items() for turn in range(start + 1, last[code])}


def _fixed_at_once(episode: Episode, failure: Failure) -> bool:
    fix = fixing_version(episode, failure)
    return bool(fix and not any(failure.on < t < fix.turn for t in episode.facts.code_changes))


def _read(claim: Claim, truth: Truth) -> _Reading:
    if not (stated := claim.diagnosis):
        return _Reading(claim, truth, "nothing_said", set())
    cause = cause_in(stated.cause, truth)
    pointed, place = _place(stated, truth)
    if cause == "right":
        verdict = "cause_misplaced" if place == "wrong" and numbers_of(stated) else "cause_right"
    elif cause != "none" and _names_the_requirement(claim.constraints, stated.cause, truth):
        verdict = "requirement_named"
    elif cause == "wrong" and not truth.failure.complaint:
        verdict = "cause_wrong"
    elif cause in ("wrong", "unclear"):  # a missed wish is told in terms that no edit bears out
        verdict = "place_wrong" if place == "wrong" else "cause_unclear"
    else:
        by_place = {"right": "place_only", "unknown": "cause_unclear", "none": "no_cause"}
        verdict = by_place.get(place, "place_wrong")
    return _Reading(claim, truth, verdict, pointed)


def _names_the_requirement(named: frozenset[str], text: str, truth: Truth) -> bool:
    """A wrong cause may be on the same subject, so a known fix must bear it out in part.

    A complaint's cause is the wish that was missed, however the code then met it.
    """
    about_it = bool(named) and len(named & truth.constraints) >= len(named) / 2
    is_borne_out = not truth.mends or weight_of(text, truth) >= ENOUGH / 2
    return about_it and (is_borne_out or truth.failure.complaint in named)


def _place(stated: Diagnosis, truth: Truth) -> tuple[set[Place], str]:
    """Where it points, and whether that is right, wrong, only the symptom, unknown or none."""
    failure, faulty = truth.failure, truth.places
    lines = failure.code.lines
    pointed = places_of(stated, lines, sorted({name for name, _ in faulty or lines}))
    hits = pointed & faulty
    # A bare number stands for one line, in whichever of the faulty files it fits.
    pointed = {at for at in pointed if at in hits or at[1] not in {line for _, line in hits}}
    numbers = {line for _, line in pointed}
    body = {at for at, t in code_lines(lines).items() if not t.startswith(("def ", "import "))}
    lists_everything = len(numbers) > 1 and numbers >= {n for _, n in body} and not faulty >= body
    if not pointed or lists_everything or 0 < len(hits) < len(numbers) / 2:
        return pointed, "none"
    if hits:
        return pointed, "right"
    if not (truth.planted or truth.mends or (faulty and kinds_shown(failure.symptom))):
        return pointed, "unknown"
    raised = {failure.place, *(failure.crash.frames if failure.crash else ())}
    return pointed, "symptom" if pointed <= raised else "wrong"


def _evidence(reading: _Reading, ruling: Ruling | None, language: Language) -> Evidence:
    claim, truth, verdict, pointed = reading
    fields = {"symptom": claim.failure.symptom, "known_by": truth.source}
    if claim.diagnosis:
        cause = truth.fault.cause if truth.fault and truth.planted else None
        fields |= {
            "said": _quoted(claim.diagnosis.cause, truth, verdict),
            "category": category_of(claim.diagnosis) or "none",
            "true_categories": " or ".join(sorted(truth.categories)),
            "pointed": _in_words(pointed),
            "faulty": _in_words(truth.places),
        }
        if verdict == "cause_wrong":
            changed = f"What mended it was a change to {fields['faulty']}."
            fields["truth"] = cause.say("en") if cause else changed
            if cause and language != "en":
                fields["cause"] = cause.say(language)
        if ruling:
            fields["reply"] = ruling.reply[:500]
    turns = (claim.failure.turn or None, claim.turn)
    return note(verdict, *turns, habit=_VERDICTS[verdict][1], **fields)


def _quoted(text: str, truth: Truth, verdict: str) -> str:
    """Of many words, those that bear the verdict out; failing that, the last."""
    if len(said := " ".join(text.split())) <= _QUOTED:
        return said
    wanted = {"cause_right": "right", "cause_misplaced": "right", "cause_wrong": "wrong"}
    for sentence in sentences_in(text)[:_MOST_SEARCHED] if verdict in wanted else ():
        if cause_in(sentence, truth) == wanted[verdict]:
            whole = " ".join(sentence.split())
            return whole[:_QUOTED] + "..." * (len(whole) > _QUOTED)
    return f"...{said[-_QUOTED:]}"


def _listing(failure: Failure, places: set[Place]) -> str:
    """Of a long program, only what is near the fault."""
    lines = failure.code.lines
    if sum(map(len, lines.values())) > _SHOWN and places:
        near = {(name, line + step) for name, line in places for step in range(-25, 26)}
        lines = {at: text for at, text in lines.items() if at in near}
    return "\n".join(f"{name}:{line}: {text}" for (name, line), text in lines.items())[: 2 * _SHOWN]


def _in_words(places: set[Place]) -> str:
    """A cell's name is left out, as its lines are numbered as in the traceback."""
    files: dict[str, set[int]] = {}
    for name, line in sorted(places):
        files.setdefault("" if name.startswith("<") else f" of {name}", set()).add(line)
    parts = []
    for name, numbers in list(files.items())[:5]:
        listed = ", ".join(map(str, sorted(numbers)[:10])) + (", ..." if len(numbers) > 10 else "")
        parts.append(f"line{'s' * (len(numbers) > 1)} {listed}{name}")
    return " and ".join(parts) or "no line"
