"""What a reader needs to judge whether the checks that players failed were fair.

    python benchmarks/fairness.py OUT RUN...

Each graded episode of a project gets two files. One lists the checks that failed at a hand-over,
and what the owner made of each question. The other is the transcript.
"""

import argparse
from pathlib import Path

from findings import transcript

from loopgauge.runs.config import Key
from loopgauge.runs.store import Store


def failures(task, played, grade):
    for turn in played.turns:
        if not (handed := turn.hand_over):
            continue
        version = grade.rounds[handed.round - 1].version_at(turn.number)
        for name, verdict in version.checks.items():
            if not verdict.passed:
                source = getattr(task.demands.get(name), "learnt_from", None)
                yield f"- `{name}`, at turn {turn.number} in round {handed.round}: {verdict.detail}"
                yield f"  Where to learn it: {source}"
        if handed.complaint:
            yield f"  The owner then complained of `{handed.complaint}`."


def questions(played):
    for turn in played.turns:
        for asked in turn.answer.asked if turn.answer else ():
            heard = "unanswered" if asked.unanswered else asked.topic
            told = ", ".join(asked.constraints) or "nothing"
            yield f"- Turn {turn.number}: {asked.text} -> {heard}; told {told}; {asked.verdict}"


def write(out, folder):
    with Store(folder) as store:
        for result in (each for each in store.results() if each.rounds):
            key, name = Key.of(result), f"{result.task_id}-{folder.name}"
            task, played = store.task(key.task_id), store.trajectory(key)
            parts = [f"# {key}: {result.outcome}", f"The intent: {played.intent}"]
            parts += ["## Failed at a hand-over", *failures(task, played, store.grade(key))]
            parts += ["## Questions, as the owner took them", *questions(played)]
            (out / f"{name}.md").write_text("\n".join(parts), "utf-8")
            (out / f"{name}-transcript.md").write_text("\n\n".join(transcript(played)), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("out", type=Path)
    parser.add_argument("runs", type=Path, nargs="+")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for run in options.runs:
        write(options.out, run)
