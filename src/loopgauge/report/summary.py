"""A run's profile."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple, get_args

from loopgauge.metrics.statistics import Estimate, estimate, pass_all_k, pass_at_k
from loopgauge.protocol.base import Record
from loopgauge.protocol.replies import Usage, total
from loopgauge.protocol.results import KINDS, METRICS, Outcome, Result
from loopgauge.report.findings import Finding, findings
from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.spending import Spender, spending
from loopgauge.runs.store import Store
from loopgauge.support.phrases import phrase


class Run(NamedTuple):
    folder: Path
    config: RunConfig
    results: list[Result]
    statuses: dict[Key, str]

    @property
    def counted(self) -> list[Result]:
        """The episodes that make the figures: no error of ours, and no person's steering."""
        return [r for r in self.results if r.outcome != "error" and not r.steered]

    @property
    def episodes(self) -> Iterator[tuple[Key, Result | Literal["planned", "unfinished"]]]:
        """Every one, with its result or the reason that it has none."""
        results = {Key.of(result): result for result in self.results}
        for key, status in self.statuses.items():
            yield key, results.get(key) or ("planned" if status == "planned" else "unfinished")

    @property
    def errors(self) -> list[Result]:
        return [r for r in self.results if r.outcome == "error" and not r.steered]


def read_run(folder: Path, parse: Callable[[str], Result] = Result.model_validate_json) -> Run:
    with Store(folder) as store:
        return Run(store.folder, store.config(), store.results(parse), store.statuses())


class Summary(Record):
    config: RunConfig
    scripted: bool
    unconfined: bool
    episodes: int
    unfinished: int
    steered: int  # by a person; they are in no other figure
    outcomes: dict[str, int]
    errors: dict[str, int]  # by cause
    played_again: int  # episodes
    earlier_tries: dict[str, int]  # by what ended them
    metrics: dict[str, Estimate]
    correctness_with_errors: Estimate | None  # counted as failures; None if there are none
    by_kind: dict[str, dict[str, Estimate]]
    details: dict[str, float]  # the mean of each figure that stands beside the metrics
    solved_within: dict[int, float]  # turn budget: share solved
    pass_at_k: dict[int, float]
    pass_all_k: dict[int, float]
    stories: dict[str, int]
    findings: list[Finding]
    judged: int
    drafted: int  # episodes on tasks that a model drafted
    usage: Usage  # of the agent's model
    spending: dict[Spender, Usage]
    cost: float | None  # of all the spending
    modes: list[str]
    sandboxes: list[str]
    notes: dict[str, int]  # errors and warnings, each with its number of episodes


def value_of(result: Result, metric: str) -> float | None:
    """What an episode adds to a summary of the metric."""
    return result.metrics[metric] if metric in result.summarised else None


def profile(results: Sequence[Result]) -> dict[str, Estimate]:
    return {
        metric: estimate(
            ((result.task_id, value_of(result, metric)) for result in results),
            (0, math.inf) if metric == "turns_to_solve" else (0, 1),
        )
        for metric in METRICS
    }


def summarise(run: Run) -> Summary:
    results, played = run.results, run.counted
    scored = [result for result in played if value_of(result, "final_correctness") is not None]
    outcomes = Counter(result.outcome for result in results if not result.steered)
    kinds = {kind: [result for result in played if result.kind == kind] for kind in KINDS}
    spent = spending(results)
    return Summary(
        config=run.config,
        scripted=run.config.scripted,
        unconfined=run.config.unconfined,
        episodes=len(results),
        unfinished=len(run.statuses) - len(results),
        steered=sum(result.steered for result in results),
        outcomes={outcome: outcomes[outcome] for outcome in get_args(Outcome)},
        errors=dict(Counter(result.cause or "unknown" for result in run.errors).most_common()),
        played_again=sum(bool(result.earlier_tries) for result in results),
        earlier_tries=dict(
            Counter(t.cause for r in results for t in r.earlier_tries).most_common()
        ),
        metrics=profile(played),
        correctness_with_errors=_with_errors(run) if run.errors else None,
        by_kind={kind: profile(some) for kind, some in kinds.items() if some},
        details=_details(played),
        solved_within={
            budget: _by_task([(r.task_id, r.solved and r.turns <= budget) for r in scored])
            for budget in sorted({result.turns for result in scored if result.solved})
        },
        pass_at_k=_repeats(scored, pass_at_k),
        pass_all_k=_repeats(scored, pass_all_k),
        stories=Counter(row.story for result in played for row in result.constraints.values()),
        findings=findings(played),
        judged=sum(result.judged for result in results),
        drafted=sum(bool(result.drafted_by) for result in results),
        usage=spent.get("agent", Usage()),
        spending=spent,
        cost=total(spent.values()).cost,
        modes=sorted({result.mode for result in results if result.mode}),
        sandboxes=sorted({result.sandbox for result in results if result.sandbox}),
        notes=Counter(note for result in results for note in result.notes),
    )


def unfinished_warning(name: str, run: Run) -> Iterator[str]:
    if (done := len(run.results)) < (planned := len(run.statuses)):
        yield phrase(
            "{name} is unfinished: its figures are from {done:,} of its {planned:,} episodes.",
            name=name,
            done=done,
            planned=planned,
        )


def error_warnings(name: str, run: Run) -> Iterator[str]:
    """For where runs stand side by side, and their own reports are out of sight."""
    yield from unfinished_warning(name, run)
    if errors := len(run.errors):
        text: str = phrase(
            "{name} has {episodes} in error, left out.", name=name, episodes=_episodes(errors)
        )
        if (lowest := _with_errors(run).mean) is not None:
            text += phrase(
                " With errors counted as failures, its final_correctness is {lowest:.2f}.",
                lowest=lowest,
            )
        yield text
    if again := sum(bool(result.earlier_tries) for result in run.results):
        yield phrase("{name} has {episodes} played again.", name=name, episodes=_episodes(again))


def _episodes(count: int) -> str:
    return phrase("1 episode") if count == 1 else phrase("{n} episodes", n=count)


def _with_errors(run: Run) -> Estimate:
    """An agent can provoke a filter or a stall, so the truth may be as low as this."""
    values = [(result.task_id, value_of(result, "final_correctness")) for result in run.counted]
    values += [(r.task_id, 0.0) for r in run.errors if "final_correctness" in r.summarised]
    return estimate(values, (0, 1))


def _by_task(values: Sequence[tuple[str, float]]) -> float:
    tasks = defaultdict(list)
    for task_id, value in values:
        tasks[task_id].append(value)
    return fmean(map(fmean, tasks.values()))


def _details(results: Sequence[Result]) -> dict[str, float]:
    values = defaultdict(list)
    for result in results:
        for name, value in result.details.items():
            if value is not None:
                values[name].append((result.task_id, value))
    return {name: _by_task(found) for name, found in values.items()}


def _repeats(
    results: Sequence[Result], chance: Callable[[int, int, int], float]
) -> dict[int, float]:
    """Attempts share a task and a seed. k goes up to the fewest that any pair has."""
    groups = defaultdict(list)
    for result in results:
        groups[result.task_id, result.seed].append(result.solved)
    fewest = min(map(len, groups.values()), default=0)
    return {
        k: _by_task([(task, chance(len(g), sum(g), k)) for (task, _), g in groups.items()])
        for k in range(1, fewest + 1)
        if k <= 5 or k == fewest or k in (10, 100)
    }
