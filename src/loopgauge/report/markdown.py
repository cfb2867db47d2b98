"""A comparison or a run in a few lines of Markdown, for a pull request."""

import re
from collections.abc import Iterable, Sequence

from loopgauge.metrics.statistics import Estimate
from loopgauge.protocol.errors import harmless
from loopgauge.report.comparison import Comparison
from loopgauge.report.gates import Verdict, figure
from loopgauge.report.summary import Summary

_MOST_LISTED = 20


def of_comparison(comparison: Comparison, verdict: Verdict | None) -> str:
    """`verdict` is None if no gate was set."""
    rows = []
    for name, found in (comparison.metrics | comparison.details | comparison.spending).items():
        change = found.difference
        if change.mean is not None:
            means = figure(name, found.first or 0), figure(name, found.second or 0)
            is_clear = (change.low or 0) * (change.high or 0) > 0
            difference = figure(name, change.mean, "+").join(["**" * is_clear] * 2)
            needed = f" (about {found.tasks_needed:,} to tell)" if found.tasks_needed else ""
            spread = _interval(name, change, "+")
            rows.append([f"`{name}`", *means, difference, spread, f"{change.tasks:,}{needed}"])
    flips = [
        f"{_code(flip.task_id)}, seed {flip.seed}: {flip.first:.0%} to {flip.second:.0%}"
        for flip in sorted(comparison.flipped, key=lambda flip: flip.second - flip.first)
    ]
    parts = [
        *_opening(verdict),
        f"A is {_code(comparison.first)}, and B is {_code(comparison.second)}. They share "
        f"{comparison.pairs:,} pairs of task and seed. Bold marks an interval that excludes 0.",
        _table(["Metric", "A", "B", "B - A", "95% interval", "Tasks"], rows),
        _listed("Solved in one run and not the other", flips),
        _listed("Warnings", list(map(_code, comparison.warnings))),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def of_run(summary: Summary, verdict: Verdict | None) -> str:
    rows = [
        [f"`{name}`", figure(name, found.mean), _interval(name, found), f"{found.tasks:,}"]
        for name, found in summary.metrics.items()
        if found.mean is not None
    ]
    counts = {**summary.outcomes, "unfinished": summary.unfinished}
    outcomes = ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)
    cost = f" It cost ${summary.cost:.4f}." if summary.cost is not None else ""
    parts = [
        *_opening(verdict),
        f"{_code(summary.config.label)}: {outcomes or 'no episodes'}.{cost}",
        _table(["Metric", "Mean", "95% interval", "Tasks"], rows),
        _listed("Findings", [finding.text for finding in summary.findings[:5]]),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _opening(verdict: Verdict | None) -> list[str]:
    if verdict is None:
        return ["### Loopgauge"]
    title = "a gate was missed" if verdict.missed else "no gate was missed"
    lines = [*(f"**{miss}**" for miss in verdict.missed), *verdict.doubts]
    return [f"### Loopgauge: {title}", _listed("", lines)]


def _interval(name: str, found: Estimate, sign: str = "") -> str:
    if found.low is None or found.high is None:
        return "-"
    return f"{figure(name, found.low, sign)} to {figure(name, found.high, sign)}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    if not (rows := list(rows)):
        return ""
    rule = ["---", *["---:"] * (len(headings) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, rule, *rows))


def _listed(title: str, items: Sequence[str]) -> str:
    more = [f"and {len(items) - _MOST_LISTED:,} more"] * (len(items) > _MOST_LISTED)
    lines = [f"- {item}" for item in (*items[:_MOST_LISTED], *more)]
    return "\n".join([f"{title}:\n"] * bool(title and lines) + lines)


def _code(text: str) -> str:
    """In a code span, a user's text can be no link, markup or mention."""
    line = " ".join(harmless(text).split())[:500]
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"
