"""How well the simulated user matches questions that were written without sight of its examples.

Usage: python benchmarks/questions.py [--tuning]

Work on the matcher with --tuning, which also prints each mistake. The held-out set is only for the
figures in the docs, and prints none.
"""

import json
import sys
from collections import Counter

from measure import HERE

from loopgauge.tasks.catalogue import load
from loopgauge.tasks.model import Task
from loopgauge.user.matcher import matcher_for
from loopgauge.user.simulated import SimulatedUser

TUNING = "--tuning" in sys.argv


def plain_form(task: Task, language: str) -> Task:
    """The task as an author in a hurry would write it: one sentence for each constraint."""
    intent = task.intent(0)
    constraints = [
        {"id": name, "readings": {intent[name]: constraint.readings[intent[name]].say(language)}}
        for name, constraint in task.constraints.items()
    ]
    fields = {"task_id": task.task_id, "description": task.description.say(language)}
    return Task.model_validate(fields | {"hidden_constraints": constraints})


def measure(questions: list[dict], form: str, language: str) -> None:
    counts: Counter[str] = Counter()
    for question in questions:
        task = load(question["task"])
        if question["lang"] != language or bool(task.conflicts) != (form == "conflicts"):
            continue
        task = plain_form(task, language) if form == "plain form" else task
        intent = task.intent(0)
        user = SimulatedUser(task, intent, matcher_for(task), lambda _: (None, []), set())
        answer = (user.hear_conflict if task.conflicts else user.ask)(question["text"])
        told, due = {n for asked in answer.asked for n in asked.constraints}, set(question["hits"])
        counts.update(all=1, right=len(told & due), told=len(told), due=len(due))
        counts.update(harmless=not due, leaked=bool(told) and not due)
        if due and question.get("assumes") not in (None, intent[min(due)]):
            truth = task.constraints[min(due)].readings[intent[min(due)]].say(language)
            counts.update(assumed=1, corrected=truth in answer.text)
        if TUNING and told != due:
            matched = [(asked.topic, asked.score) for asked in answer.asked]
            print(f"  {form}, {task.task_id}: {question['text']} {sorted(due)} {matched}")
    corrected = f", wrong assumptions corrected {counts['corrected']}/{counts['assumed']}"
    print(
        f"{form}, {language}, {counts['all']} messages: "
        f"F1 {2 * counts['right'] / (counts['told'] + counts['due']):.3f}, "
        f"recall {counts['right'] / counts['due']:.3f}, "
        f"leaks {counts['leaked']}/{counts['harmless']}{corrected * bool(counts['assumed'])}"
    )


path = HERE / "data" / f"questions-{'tuning' if TUNING else 'held-out'}.jsonl"
labelled = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
for each_form in ("full form", "plain form", "conflicts"):
    for each_language in ("en", "zh"):
        measure(labelled, each_form, each_language)
