"""Runs as CSV: a row for each episode, finished or not."""

import csv
import io
from collections.abc import Mapping

from loopgauge.protocol.errors import harmless
from loopgauge.protocol.results import METRICS, Result
from loopgauge.report.summary import Run
from loopgauge.runs.spending import spending

_FACTS = ("task_id", "kind", "seed", "attempt", "outcome", "solved", "turns", "steered", "judged")
_USAGE = ("input_tokens", "output_tokens", "cost", "cached_tokens", "reasoning_tokens")
_OTHERS = ("label", "cause", "earlier_tries", "judge_cost", "user_model_cost", "earlier_tries_cost")


def as_csv(runs: Mapping[str, Run]) -> bytes:
    """With a byte-order mark, without which Excel misreads Chinese. A null is an empty cell."""
    details = sorted({name for run in runs.values() for r in run.results for name in r.details})
    text = io.StringIO()
    writer = csv.DictWriter(
        text, ["run", "agent", *_FACTS, *METRICS, *_USAGE, "notes", *details, *_OTHERS]
    )
    writer.writeheader()
    for name, run in runs.items():
        for key, result in run.episodes:
            cells = {"run": name, "agent": run.config.label, "label": run.config.given_label}
            own = _cells(result) if isinstance(result, Result) else {"outcome": result}
            writer.writerow({k: _inert(v) for k, v in (cells | key._asdict() | own).items()})
    return text.getvalue().encode("utf-8-sig", "backslashreplace")


def _cells(result: Result) -> dict[str, object]:
    costs = {f"{who}_cost": usage.cost for who, usage in spending([result]).items()}
    return {
        **{fact: getattr(result, fact) for fact in _FACTS},
        **{metric: result.metrics[metric] for metric in METRICS},
        **{field: getattr(result.usage, field) for field in _USAGE},
        **result.details,
        **{name: cost for name, cost in costs.items() if name in _OTHERS},
        "notes": " ".join(result.notes),
        "cause": result.cause,
        "earlier_tries": len(result.earlier_tries),
    }


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    text = harmless(cell)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
