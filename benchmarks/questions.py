"""How well the simulated user answers labelled messages.

Usage: python benchmarks/questions.py [FILE] [--mistakes] [--plain]

A line of FILE is a message: `task`, `lang`, `text` and `parts`. A part has its `text`, the
constraints that it `hits`, and perhaps `vague`, or `assumption`: right, wrong or open under the
intent of seed 0. `--plain` cuts each task down to one sentence for each constraint.
"""

import argparse
import functools
import json
from collections import Counter, defaultdict
from pathlib import Path

from measure import HERE

from loopgauge.protocol.trajectory import Answer, Asked
from loopgauge.tasks.catalogue import load
from loopgauge.tasks.model import Task
from loopgauge.user import wording
from loopgauge.user.matcher import matcher_for
from loopgauge.user.simulated import SimulatedUser


@functools.cache
def task_of(name: str, plain_in: str | None) -> Task:
    """The plain form is the task as an author in a hurry would write it."""
    task = load(name)
    if not plain_in or task.conflicts:
        return task
    intent = task.intent(0)
    constraints = [
        {"id": name, "readings": {intent[name]: constraint.readings[intent[name]].say(plain_in)}}
        for name, constraint in task.constraints.items()
    ]
    fields = {"task_id": "plain", "description": task.description.say(plain_in)}
    return Task.model_validate(fields | {"hidden_constraints": constraints})


def answer_to(task: Task, text: str) -> Answer:
    user = SimulatedUser(task, task.intent(0), matcher_for(task), lambda _: (None, []), set())
    return (user.hear_conflict if task.conflicts else user.ask)(text)


def told_by(answer: Answer) -> set[str]:
    return {name for asked in answer.asked for name in asked.constraints}


def replies_to(part: dict, parts: list[dict], answer: Answer) -> list[Asked]:
    """Those that hold the part, or are nearer to it than to any other."""
    return [
        asked
        for asked in answer.asked
        if wording.share_in(part["text"], asked.text) > 0.8
        or part is max(parts, key=lambda other: wording.share_in(asked.text, other["text"]))
    ]


def fate(part: dict, replies: list[Asked], answer: Answer) -> str:
    """Of a wrong assumption. A yes is worse than silence, whatever is said after it."""
    if any(asked.verdict == "yes" for asked in replies):
        return "confirmed"
    if told_by(answer) & set(part["hits"]):
        return "corrected"
    if any(asked.unanswered for asked in replies):
        return "quoted back"
    return "left open" if any(asked.verdict for asked in replies) else "passed over"


def count(task: Task, message: dict, show: bool) -> Counter[str]:
    answer, parts = answer_to(task, message["text"]), message["parts"]
    told, due = told_by(answer), {name for part in parts for name in part["hits"]}
    counts = Counter(messages=1, right=len(told & due), told=len(told), due=len(due))
    for part in parts:
        replies, kind = replies_to(part, parts, answer), part.get("assumption")
        extra = {name for asked in replies for name in asked.constraints} - due
        verdicts = {asked.verdict for asked in replies}
        is_misjudged = {"wrong": "yes", "right": "no", "open": "no"}.get(kind, "") in verdicts
        if kind == "wrong":
            counts.update({"wrong": 1, fate(part, replies, answer): 1, "no": "no" in verdicts})
        elif kind == "right":
            counts.update(true=1, yes="yes" in verdicts, denied=is_misjudged)
        elif kind == "open":
            counts.update(free=1, forbidden=int("no" in verdicts))
        elif not (kind or part["hits"] or part.get("vague")):
            alone = told_by(answer_to(task, part["text"]))
            counts.update(harmless=1, leaked=int(bool(extra)), leaked_alone=int(bool(alone)))
        if show and (extra or set(part["hits"]) - told or is_misjudged):
            found = [(asked.topic, asked.score, asked.verdict) for asked in replies]
            print(f"  {message['task']}: {part['text']} {part['hits']} {found}")
    return counts


def report(name: str, n: Counter[str]) -> None:
    def of(part: int, whole: str) -> str:
        return f"{part}/{n[whole]}" + (f" ({part / n[whole]:.1%})" if n[whole] else "")

    print(
        f"{name}, {n['messages']} messages: F1 {2 * n['right'] / (n['told'] + n['due'] or 1):.3f}, "
        f"recall {of(n['right'], 'due')}, precision {of(n['right'], 'told')}\n"
        f"  leaks {of(n['leaked'], 'harmless')}; "
        f"each asked alone {of(n['leaked_alone'], 'harmless')}\n"
        f"  wrong assumptions passed over in silence "
        f"{of(n['passed over'] + n['confirmed'], 'wrong')}, "
        f"corrected {n['corrected']}, "
        f"quoted back {n['quoted back']}, left open beside another rule {n['left open']}\n"
        f"  plain verdicts: yes to right assumptions {of(n['yes'], 'true')}, "
        f"no to wrong ones {of(n['no'], 'wrong')}\n"
        f"  false verdicts: no to right assumptions {of(n['denied'], 'true')}, "
        f"yes to wrong ones {of(n['confirmed'], 'wrong')}, "
        f"no to those that no rule decides {of(n['forbidden'], 'free')}"
    )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("file", nargs="?", type=Path, default=HERE / "data" / "questions-tuning.jsonl")
parser.add_argument("--mistakes", action="store_true", help="Never on a held-out set.")
parser.add_argument("--plain", action="store_true")
options = parser.parse_args()
totals: dict[str, Counter[str]] = defaultdict(Counter)
for line in options.file.read_text("utf-8").splitlines():
    labelled = json.loads(line)
    its_task = task_of(labelled["task"], labelled["lang"] if options.plain else None)
    found = count(its_task, labelled, options.mistakes)
    for group in ("conflicts",) if its_task.conflicts else ("all", labelled["lang"]):
        totals[group].update(found)
for group, total in sorted(totals.items()):
    report(group, total)
