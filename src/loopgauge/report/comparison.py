"""Two runs, paired by task and seed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean

from pydantic import Field

from loopgauge.metrics.statistics import Estimate, estimate, task_means, tasks_to_tell
from loopgauge.protocol.base import Record
from loopgauge.protocol.results import KINDS, METRICS, Result
from loopgauge.protocol.trajectory import Language
from loopgauge.report.summary import Run, error_warnings, unfinished_warning, value_of
from loopgauge.runs.spending import SPENDING, amount
from loopgauge.support.phrases import phrase, say

Pair = tuple[str, int]
Attempts = dict[Pair, list[Result]]
_DETAILS = ("test_strength", "solved_uncorrected", "rounds_solved_first", "corrections")
_SETTING = ("reveal", "lang", "user_model", "judge_model")


class Difference(Record):
    """Over the pairs where the metric applies to both. `difference` is second less first."""

    first: float | None
    second: float | None
    difference: Estimate
    tasks_needed: int | None = None  # for an interval that excludes 0, if this one does not
    by_task: list[float] = Field([], exclude=True)


class Flip(Record):
    task_id: str
    seed: int
    first: float  # share of attempts solved
    second: float
    attempts: tuple[int, int] = (0, 0)  # one of each run, of which only the better run's is solved


class Comparison(Record):
    first: str
    second: str
    pairs: int
    metrics: dict[str, Difference]
    details: dict[str, Difference] = {}  # of the figures beside the metrics that are compared
    spending: dict[str, Difference] = {}  # of an episode, where both runs know it
    by_kind: dict[str, dict[str, Difference]]
    flipped: list[Flip]
    warnings: list[str]


def compare(first: Run, second: Run, language: Language = "en") -> Comparison:
    a, b = _attempts(first), _attempts(second)
    shared = sorted(a.keys() & b.keys())
    pairs = [pair for pair in shared if a[pair][0].task_hash == b[pair][0].task_hash]
    warnings = list(differences_in_setting(first, second))
    warnings += [*error_warnings("A", first), *error_warnings("B", second)]
    if not pairs:  # then all that matters is why
        warnings = [phrase("The runs have no task and seed in common, so nothing can be compared.")]
        warnings += [*unfinished_warning("A", first), *unfinished_warning("B", second)]
    if changed := sorted({task_id for task_id, _ in set(shared) - set(pairs)}):
        warnings.append(
            phrase(
                "These tasks differ between the runs, and are left out: {tasks}.",
                tasks=", ".join(changed),
            )
        )
    if pairs and (lone := len(a.keys() ^ b.keys())):
        warnings.append(
            phrase(
                "{lone} pairs of task and seed are scored in only one run, and are left out.",
                lone=lone,
            )
        )
    kinds = {kind: [pair for pair in pairs if a[pair][0].kind == kind] for kind in KINDS}
    solved = [
        (p, _mean(a[p], "final_correctness"), _mean(b[p], "final_correctness")) for p in pairs
    ]
    return Comparison(
        first=say(first.config.label, language),
        second=say(second.config.label, language),
        pairs=len(pairs),
        metrics=_differences(a, b, pairs),
        details=_known(_differences(a, b, pairs, _DETAILS)),
        spending=_known(_differences(a, b, pairs, SPENDING)),
        by_kind={kind: _differences(a, b, some) for kind, some in kinds.items() if some},
        flipped=[
            Flip(
                task_id=pair[0],
                seed=pair[1],
                first=before,
                second=after,
                attempts=(_attempt(a[pair], before > after), _attempt(b[pair], after > before)),
            )
            for pair, before, after in solved
            if before is not None and after is not None and before != after
        ],
        warnings=[say(warning, language) for warning in warnings],
    )


def _known(differences: dict[str, Difference]) -> dict[str, Difference]:
    return {name: found for name, found in differences.items() if found.difference.tasks}


def bounds_of(name: str) -> tuple[float, float] | None:
    """Of a difference."""
    return None if name in ("turns_to_solve", "corrections", *SPENDING) else (-1, 1)


def _attempts(run: Run) -> Attempts:
    found = defaultdict(list)
    for result in run.counted:
        found[result.task_id, result.seed].append(result)
    return dict(found)


def _attempt(attempts: list[Result], solved: bool) -> int:
    return next(r.attempt for r in attempts if value_of(r, "final_correctness") == solved)


def _mean(attempts: list[Result], metric: str) -> float | None:
    values = [value for each in attempts if (value := _value(each, metric)) is not None]
    return fmean(values) if values else None


def _value(result: Result, name: str) -> float | None:
    if name in SPENDING:
        return amount(result.usage, name)
    return value_of(result, name) if name in METRICS else result.details.get(name)


def _differences(
    a: Attempts, b: Attempts, pairs: list[Pair], names: Iterable[str] = METRICS
) -> dict[str, Difference]:
    found: dict[str, Difference] = {}
    for metric in names:
        # Reading a file costs a turn, so turns are compared only within one form of a task.
        alike = [p for p in pairs if metric != "turns_to_solve" or _same_form(a[p], b[p])]
        means = [(pair[0], _mean(a[pair], metric), _mean(b[pair], metric)) for pair in alike]
        both = [(task, x, y) for task, x, y in means if x is not None and y is not None]
        changes, bounds = [(task, y - x) for task, x, y in both], bounds_of(metric)
        found[metric] = Difference(
            first=estimate((task, x) for task, x, _ in both).mean,
            second=estimate((task, y) for task, _, y in both).mean,
            difference=estimate(changes, bounds),
            tasks_needed=tasks_to_tell(task_means(changes), bounds),
            by_task=task_means(changes),
        )
    return found


def _same_form(a: list[Result], b: list[Result]) -> bool:
    return a[0].workspace == b[0].workspace


def forms_differ(runs: Iterable[Run]) -> bool:
    """Whether a task was played in the notebook in one run, and as files in another."""
    forms = {(result.task_hash, result.workspace) for run in runs for result in run.results}
    return len(forms) > len(dict(forms))


def differences_in_setting(first: Run, second: Run) -> Iterator[str]:
    if forms_differ((first, second)):
        yield phrase(
            "One run played tasks in the notebook and the other as files: turns are not compared."
        )
    for name in _SETTING:
        if (x := getattr(first.config, name)) != (y := getattr(second.config, name)):
            yield phrase(
                "The runs are not comparable: {name} is {x!r} in one and {y!r} in the other.",
                name=name,
                x=x,
                y=y,
            )
    advice = {"metrics_version": phrase(" Rescore both."), "sandbox": "", "mode": ""}
    for name, what_to_do in advice.items():
        x, y = ({getattr(r, name) for r in run.results} - {None, ""} for run in (first, second))
        if x and y and x != y:
            yield phrase(
                "The {setting} differs: {first} and {second}.{what_to_do}",
                setting=phrase(name.replace("_", " ")),
                first=sorted(x),
                second=sorted(y),
                what_to_do=what_to_do,
            )
