"""Whether a reader who sees episodes, and no scores, agrees with their findings.

    python benchmarks/findings.py sheets OUT RUN...     # a file for each episode with a finding
    python benchmarks/findings.py count OUT             # reads OUT/verdicts.jsonl

A line of verdicts.jsonl is {"id": "3.1", "agree": true, "why": "..."}.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

from loopgauge.report.findings import habit_in_words
from loopgauge.runs.config import Key
from loopgauge.runs.store import Store
from loopgauge.support.files import read_records

_LONGEST = 6000  # characters of one field or observation


def cut(text):
    half = _LONGEST // 2
    return text if len(text) <= _LONGEST else f"{text[:half]}\n[...]\n{text[-half:]}"


def transcript(played):
    yield f"## The task\n{played.opening}"
    for turn in played.turns:
        fields = turn.action.model_dump(exclude_defaults=True) if turn.action else {"raw": turn.raw}
        yield f"## Turn {turn.number}: {turn.action.action if turn.action else 'invalid'}"
        yield from (f"[{name}]\n{cut(str(value))}" for name, value in fields.items())
        yield f"[what came back]\n{cut(turn.observation.text)}"


def episodes(runs):
    for folder in runs:
        with Store(folder) as store:
            for result in store.results():
                found = [e for each in result.evidence.values() for e in each if e.habit]
                if found:
                    yield store.trajectory(Key.of(result)), result, found


def sheets(out, runs):
    """Shuffled, so that a sheet does not say which run it is from."""
    out.mkdir(parents=True)
    chosen, key = list(episodes(runs)), {}
    random.Random(0).shuffle(chosen)
    for number, (played, result, found) in enumerate(chosen, 1):
        parts = [*transcript(played), "## What the user wanted, and did not say unless asked"]
        parts += [f"- `{name}`: {row.text}" for name, row in result.constraints.items()]
        parts.append("## Statements")
        for place, item in enumerate(found, 1):
            key[name := f"{number}.{place}"] = item.habit
            turns = f" (turn {', '.join(map(str, item.turns))})" if item.turns else ""
            parts.append(f"{name}. {habit_in_words(item.habit)}: {item.text}{turns}")
        (out / f"{number:03}.md").write_text("\n\n".join(parts), "utf-8")
    (out / ".habits.json").write_text(json.dumps(key))
    print(f"{len(key)} statements on {len(chosen)} episodes.")


def count(out):
    """A statement with no verdict counts as one that the reader did not agree with."""
    key = json.loads((out / ".habits.json").read_text())
    agreed = {line["id"] for _, line in read_records(out / "verdicts.jsonl") if line["agree"]}
    yes, every = Counter(key[name] for name in agreed), Counter(key.values())
    for habit, total in every.most_common():
        print(f"{habit}: {yes[habit]} of {total}")
    print(f"All: {yes.total()} of {every.total()}, {yes.total() / every.total():.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=("sheets", "count"))
    parser.add_argument("out", type=Path)
    parser.add_argument("runs", type=Path, nargs="*")
    options = parser.parse_args()
    if options.command == "sheets":
        sheets(options.out, options.runs)
    else:
        count(options.out)
