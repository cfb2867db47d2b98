"""`loopgauge grade`."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from loopgauge.cli import common
from loopgauge.protocol.errors import InputError


def grade(
    samples: Annotated[Path, typer.Argument(metavar="SAMPLES.jsonl")],
    tasks: Annotated[
        list[str], typer.Option(metavar="FILE", help="A dataset, or any other tasks.")
    ],
    jobs: common.Jobs = 4,
    k: Annotated[
        str | None,
        typer.Option("--k", metavar="K,K", help="Which pass@k to give. Default: 1,10,100."),
    ] = None,
    timeout: Annotated[
        float | None,
        typer.Option(min=0.01, max=600, metavar="SECONDS", help="Default: each task's own limits."),
    ] = None,
    requirement: Annotated[
        list[str] | None,
        typer.Option(metavar="R", help="A package that samples may import. May be repeated."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: SAMPLES.jsonl_results.jsonl.")
    ] = None,
    sandbox: common.Sandbox = None,
    as_json: common.AsJson = False,
) -> None:
    """Grade finished samples (task_id, and completion or solution), and give pass@k."""
    from concurrent.futures import ThreadPoolExecutor

    from loopgauge.sandbox.tiers import backend

    # The sandbox starts on another core while the rest is imported and read.
    starting = ThreadPoolExecutor(1).submit(backend, sandbox)

    from loopgauge.grading.sample_files import Line, SampleFile
    from loopgauge.grading.sample_notes import notes
    from loopgauge.grading.samples import PASSED, Settings, grade_samples
    from loopgauge.tasks.importers.sieve import left_out

    sizes = _sizes("1,10,100" if k is None else k)
    if out and out.resolve() == samples.resolve():
        raise InputError("--out names the samples' own file, which would be lost.")
    file = SampleFile(samples, tasks)
    settings = Settings(starting.result().tier, tuple(requirement or ()), timeout)
    graded = []
    with common.progress("Samples", file.sample_count) as advance:
        for found in grade_samples(file, settings, jobs):
            graded.append(found)
            advance()

    def results() -> Iterator[tuple[Line, dict[str, Any]]]:
        remaining = iter(graded)
        for line in file.lines():
            if line.sample:
                text = next(remaining).result
            else:
                text = f"not graded: the problem {file.ungradable[line.task_id]}"
            passed = text == PASSED if line.sample else None
            yield line, {"task_id": line.record["task_id"], "passed": passed, "result": text}

    written = _write(
        lambda: (_line(line.record | result) for line, result in results()),
        out or samples.with_name(f"{samples.name}_results.jsonl"),
    )
    by_task: dict[str, list[bool]] = defaultdict(list)
    for sample, found in zip(file.samples(), graded, strict=True):
        by_task[sample.task.task_id].append(found.result == PASSED)
    rates = _rates(by_task, sizes)
    said = [*notes(zip(file.samples(), graded, strict=True)), *left_out(file.ungradable)]
    if missing := file.task_count - len(by_task) - len(file.ungradable):
        said.append(f"{missing} of {file.task_count} tasks have no sample, and are not in pass@k.")
    if k is not None:
        said += _too_few(by_task, sizes)
    for note in said:
        common.complain(note)
    if as_json:
        facts = {"tasks": len(by_task), "sandbox": settings.tier, "notes": said}
        where = written and str(written)
        each = [result for _, result in results()]
        common.print_json({**rates, **facts, "results_file": where, "results": each})
    else:
        count, tier = sum(map(sum, by_task.values())), settings.tier
        print(f"{count} of {len(graded)} samples pass, on {len(by_task)} tasks ({tier} sandbox).")
        print("\n".join(f"{name}: {rate:.4f}" for name, rate in rates.items()))
        print(f"Each sample's result is in {written}." if written else "", end="\n" * bool(written))


def _sizes(k: str) -> list[int]:
    sizes = [int(word) if word.strip().isdecimal() else 0 for word in k.split(",")]
    if not all(sizes):
        raise InputError(f"--k takes whole numbers from 1, such as 1,10,100, not {k!r}.")
    return sorted({1, *sizes})


def _rates(by_task: dict[str, list[bool]], sizes: list[int]) -> dict[str, float]:
    from loopgauge.metrics.statistics import pass_at_k

    rows = by_task.values()
    return {
        f"pass@{size}": sum(pass_at_k(len(row), sum(row), size) for row in rows) / len(rows)
        for size in sizes
        if size <= min(map(len, rows))
    }


def _too_few(by_task: dict[str, list[bool]], sizes: list[int]) -> list[str]:
    count, name = min((len(row), name) for name, row in by_task.items())
    return [
        f"There is no pass@{size}: it needs {size} samples of every task, and {name} has {count}."
        for size in sizes
        if size > count
    ]


def _line(record: dict[str, Any]) -> str:
    return json.dumps(record, default=str) + "\n"  # Parquet has dates and bytes too


def _write(lines: Callable[[], Iterator[str]], wanted: Path) -> Path | None:
    """Samples often lie in a folder that cannot be written, which must not lose the grading."""
    for path in dict.fromkeys([wanted.absolute(), Path(wanted.name).absolute()]):
        try:
            with path.open("w", encoding="utf-8") as file:
                file.writelines(lines())
        except OSError as error:
            common.complain(f"{path} cannot be written: {error.strerror}.")
        else:
            return path
    return None
