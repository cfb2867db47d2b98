"""The one web page that shows runs: as a file that holds them, or from the server.

It builds every element from data and never from markup, and its policy lets no other script run.
"""

import base64
import gzip
import hashlib
import itertools
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from loopgauge.metrics.evidence import SENTENCES
from loopgauge.protocol.results import METRICS, Result
from loopgauge.protocol.trajectory import Language
from loopgauge.report.comparison import compare
from loopgauge.report.file_texts import task_files
from loopgauge.report.findings import finding_text, habit_phrase
from loopgauge.report.leaderboard import leaderboard
from loopgauge.report.records import Records
from loopgauge.report.summary import Run, Summary
from loopgauge.runs.store import Store
from loopgauge.support.phrases import catalogue, phrase, say

WEB = Path(__file__).with_name("web")
_TAGS = {"en": "en", "zh": "zh-CN"}
_WORDS = re.compile(r"\{\{(.+?)\}\}")  # in page.html
_BATCH = 100  # replays that are compressed together, and that the page unpacks together
_BATCH_WITH_FILES = 4  # such a replay may hold megabytes


def page(
    source: Sequence[Path], language: Language, data: Iterable[str] = (), *, served: bool = False
) -> Iterator[str]:
    """The page in pieces. `source` are further scripts and styles, which tell it where its data
    comes from. A `served` page may load the editor from its server.
    """
    shared = [
        WEB / "language.js",
        WEB / "dom.js",
        *sorted(WEB.glob("*/*.js")),
        *sorted(WEB.glob("styles/*.css")),
    ]
    paths = [*shared, *source, WEB / "start.js"]
    script, style = (
        "\n".join(path.read_text("utf-8") for path in paths if path.suffix == suffix)
        for suffix in (".js", ".css")
    )
    script, own = f'"use strict";\n{script}', " 'self'" * served
    policy = (
        f"default-src 'none'; script-src {_digest(script)}{own}; style-src {_digest(style)}{own}; "
        f"connect-src 'self'; img-src data:{own}; base-uri 'none'; form-action 'none'"
    )
    head, tail = (WEB / "page.html").read_text("utf-8").split("<!-- data -->")
    head = _WORDS.sub(lambda found: say(phrase(found[1]), language), head)
    yield head.replace("$LANG", _TAGS[language]).replace("$POLICY", policy).replace("$STYLE", style)
    if language != "en":
        yield _json_block("catalogue", {"phrases": catalogue(language), "evidence": SENTENCES})
    yield from data
    yield tail.replace("$SCRIPT", script)


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def run_view(
    run: Run, summary: Summary, language: Language, *, live: bool = False
) -> dict[str, Any]:
    """A run's summary, and a short row for each episode. `live`: it is being written."""
    rows: list[list[Any]] = []
    for key, result in run.episodes:
        if isinstance(result, Result):
            values = [value and round(value, 3) for value in map(result.metrics.get, METRICS)]
            outcome = "steered" if result.steered else result.outcome
            rows.append([str(key), outcome, result.kind, result.turns, *values])
        else:
            rows.append([str(key), "playing" if live and result == "unfinished" else result])
    dumped = summary.model_dump(mode="json")
    for shown, finding in zip(dumped["findings"], summary.findings, strict=True):
        text = finding_text(finding.habit, finding.count, finding.out_of, finding.failed)
        shown["text"] = say(text, language)
        if language != "en":  # where the page would show the habit's id
            shown["name"] = say(habit_phrase(finding.habit), language)
    label = say(run.config.label, language)
    return {"label": label, "summary": dumped, "rows": rows, "live": live}


def report(
    runs: Mapping[str, Run], summaries: Mapping[str, Summary], language: Language
) -> Iterator[str]:
    """One file that needs nothing else: the runs' figures, and every episode's replay."""
    pairs = itertools.combinations(runs, 2)
    has_files = any(r.workspace != "notebook" for run in runs.values() for r in run.results)
    batch = _BATCH_WITH_FILES if has_files else _BATCH
    index = {
        "runs": [
            {"name": name, **run_view(run, summaries[name], language)} for name, run in runs.items()
        ],
        "leaderboard": leaderboard(dict(runs), language).model_dump(mode="json")
        if len(runs) > 1
        else None,
        "comparisons": [
            [a, b, compare(runs[a], runs[b], language).model_dump(mode="json")] for a, b in pairs
        ],
        "batch": batch,
    }
    written: set[str] = set()
    batches = (_batches(number, run, batch, written) for number, run in enumerate(runs.values()))
    data = itertools.chain([_json_block("index", index)], *batches)
    return page([WEB / "embedded.js"], language, data)


def _batches(number: int, run: Run, batch: int, written: set[str]) -> Iterator[str]:
    """A task's own files go in once for all its episodes. `written` has those tasks' hashes."""
    keys = list(run.statuses)
    with Store(run.folder) as store:
        stored = Records(store)
        for start in range(0, len(keys), batch):
            records = []
            for key in keys[start : start + batch]:
                records.append(record := stored.json(key, with_task_files=False))
                task = stored.task(key) if record else None
                if task and task.workspace and task.content_hash not in written:
                    written.add(task.content_hash)
                    yield _packed(f"files-{task.content_hash}", json.dumps(task_files(task)))
            listed = ",".join(record or "null" for record in records)
            yield _packed(f"replays-{number}-{start}", f"[{listed}]")


def _packed(name: str, text: str) -> str:
    return _block(name, base64.b64encode(gzip.compress(text.encode(), 4, mtime=0)).decode())


def _json_block(name: str, value: object) -> str:
    return _block(name, json.dumps(value, separators=(",", ":")).replace("<", r"\u003c"))


def _block(name: str, text: str) -> str:
    return f'<script type="text/plain" id="{name}">{text}</script>\n'
