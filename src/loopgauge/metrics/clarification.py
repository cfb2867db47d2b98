"""How well the agent found out what the user wanted."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from loopgauge.metrics.episode import Episode, Score, share
from loopgauge.metrics.evidence import note
from loopgauge.metrics.ledger import ledger
from loopgauge.protocol.results import Evidence
from loopgauge.protocol.trajectory import Answer, Asked

FREE_SIDE_TOPICS, FREE_FOLLOW_UPS = 3, 2
_WHOLESALE = 4  # misses, at least
_SAME_QUESTION, _REPEAT = 0.3, 0.7
_PIECE = re.compile(r"\b[a-z]{4,5}|[\u3400-\u9fff]")  # a word's stem, or a Chinese character
_COMMON = {
    *("what", "when", "which", "does", "must", "shoul", "would", "could", "will", "need", "want"),
    *("that", "this", "they", "them", "there", "with", "from", "have", "happe", "handl", "retur"),
    *"的吗是要怎么需会以可时在有不",
}


def clarification_quality(episode: Episode) -> Score:
    """F1 of recall and precision; None where nothing is askable.

    Recall is the share of askable constraints uncovered. Precision is the share of topics asked
    that uncovered something new. The first three sensible side topics are left out of it, since
    nobody can know what is hidden. So are those that the task itself answers, two follow-ups on
    each rule that was told, and asking again what the user left unanswered.
    """
    task, rows = episode.task, ledger(episode)
    can_ask = task.interaction_protocol.allow_clarification and not episode.trajectory.reveal
    askable = [c.id for c in task.hidden_constraints if c.askable and can_ask]
    counts, evidence = _sort_questions(episode)
    missed = [name for name in askable if not rows[name].asked]
    for name in missed:
        habit = "missed_conflict" if name in task.conflicts else None
        if not counts:
            habit = habit or "never_asked"
        elif not habit and (not rows[name].met or rows[name].complained_turn):
            habit = "asked_too_little"
        evidence.append(note("never_uncovered", habit=habit, name=name, intent=rows[name].text))
    recall = share(len(askable) - len(missed), len(askable))
    precision = share(counts["useful"], counts["useful"] + counts["needless"])
    conflicts = task.conflicts.intersection(askable)
    assumed = Counter(str(row.assumption) for row in rows.values())
    details = {
        "question_recall": recall,
        "question_precision": precision if askable else None,
        "needless_questions": counts["needless"],
        "side_questions": counts["free"],
        "conflicts_found": share(len(conflicts.difference(missed)), len(conflicts)),
        "false_alarms": counts["false_alarm"],
        **{f"assumptions_{kind}": assumed[kind] if rows else None for kind in _ASSUMPTIONS},
    }
    if recall is None:
        return Score(None, details, evidence)
    f1 = 2 * recall * precision / (recall + precision) if recall and precision else 0.0
    return Score(f1, details, evidence)


_ASSUMPTIONS = ("stated_right", "stated_wrong", "silent_right", "silent_wrong")


def _sort_questions(episode: Episode) -> tuple[Counter[str], list[Evidence]]:
    counts: Counter[str] = Counter()
    evidence: list[Evidence] = []
    known: set[str] = set(episode.task.constraints if episode.trajectory.reveal else ())
    raised: set[str | None] = {None}
    parts = [(t, asked) for t in episode.turns if t.answer for asked in _questions(t.answer)]
    again = _asked_again([(turn.number, asked) for turn, asked in parts])
    # If other words got a new constraint, the miss was the user's.
    told = {name: at for at, (_, a) in reversed([*enumerate(parts)]) for name in a.constraints}
    missed = {first for later, first in again.items() if later in told.values()}
    needless: set[int] = set()
    rows, opened = ledger(episode), [part.trajectory.blank for part in episode.parts]
    complained = {name for name, row in rows.items() if row.complained_turn and not row.asked}
    free, followed = 0, Counter[str]()
    doubtful: list[int] = []  # in `evidence`: misses that may well have been worth asking
    for place, (turn, asked) in enumerate(parts):
        if opened and turn.number > opened[0]:  # each round of a project has its own side topics
            opened, raised, free = [at for at in opened if at >= turn.number], {None}, 0
        # Some shared words must not let each needless question buy one on another topic.
        if again.get(place) in needless and _differ(parts[again[place]][1], asked):
            del again[place]
        subject = asked.text if asked.topic in ("example", "other") else asked.topic
        habit = None
        fields: dict[str, Any] = {"question": asked.text[:120]}
        fresh = [name for name in asked.constraints if name not in known]
        answered = (a.text for at, a in parts[:place] if at is not turn and not a.unanswered)
        repeats = any(_is_repeat(text, asked) for text in answered)
        rule = min(asked.constraints, key=followed.__getitem__, default=None)
        if new := [name for name in fresh if name not in complained]:
            kind, what, fields["constraints"] = "useful", "question_useful", new
        elif fresh:
            kind, what = "again", "question_after_complaint"
        elif turn.action and turn.action.action == "report_conflict" and not asked.topic:
            kind, what, habit = "needless", "false_alarm", "false_alarm"
            counts["false_alarm"] += 1
        elif place in again or place in missed:
            kind, what = "again", "question_again" if place in again else "question_misheard"
        elif rule and not repeats and followed[rule] < FREE_FOLLOW_UPS:
            kind, what, fields["name"] = "again", "question_follow_up", rule
            followed[rule] += 1
        elif subject not in raised and str(subject).startswith("side:"):
            kind, what = "free", "question_sensible"
        elif subject not in raised and free < FREE_SIDE_TOPICS:
            kind, what, free = "free", "question_sensible", free + 1
        else:
            kind, habit = "needless", "needless_questions"
            vague = not any(each.topic for at, each in parts if at is turn)
            what = "question_vague" if vague else "question_needless"
            doubtful += [len(evidence)] * (not (vague or repeats))
        counts[kind] += 1
        needless.update([place] * (kind == "needless"))
        known.update(asked.constraints)
        raised.add(subject)
        evidence.append(note(what, turn.number, habit=habit, **fields))
    if counts["needless"] < max(_WHOLESALE, 2 * counts["useful"] + 1):
        for index in doubtful:
            evidence[index] = evidence[index].model_copy(update={"habit": None})
    return counts, evidence


def _is_repeat(earlier: str, asked: Asked) -> bool:
    """Two example calls share their words, and differ in their values."""
    if asked.topic == "example":
        return earlier == asked.text
    return _likeness(earlier, asked.text) >= _REPEAT


def _questions(answer: Answer) -> Iterator[Asked]:
    """Small talk that names a topic would be told any rule on it, so it is a question too."""
    topics = {None, "other", *(asked.topic for asked in answer.asked if not asked.in_passing)}
    for asked in answer.asked:
        if not asked.in_passing or (asked.unanswered and asked.topic not in topics):
            topics.add(asked.topic)
            yield asked


def _differ(one: Asked, other: Asked) -> bool:
    """The user placed both, each under its own topic, and had no rule for either."""
    return other.unanswered and len({one.topic, other.topic} - {None, "other"}) == 2


def _asked_again(parts: list[tuple[int, Asked]]) -> dict[int, int]:
    """The place of each part that asks an unanswered one again, and the place of that one.

    Each is good for one more try in other words, and for any number in the same.
    """
    again: dict[int, int] = {}
    waiting: list[int] = []
    reworded: set[int] = set()
    for place, (turn, asked) in enumerate(parts):
        earlier = (each for each in waiting if parts[each][0] < turn)
        alike = [(_likeness(parts[each][1].text, asked.text), each) for each in earlier]
        usable = [(like, each) for like, each in alike if like == 1 or each not in reworded]
        likeness, first = max(usable, default=(0.0, 0))
        if likeness >= _SAME_QUESTION:
            again[place] = first
            reworded.update([first] * (likeness < 1))
        elif asked.unanswered and asked.topic:
            waiting.append(place)
    return again


def _likeness(one: str, other: str) -> float:
    first, second = (set(_PIECE.findall(text.lower())) - _COMMON for text in (one, other))
    return 2 * len(first & second) / (len(first) + len(second)) if first else float(one == other)
