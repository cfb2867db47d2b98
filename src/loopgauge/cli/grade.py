"""`loopgauge grade`."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Annotated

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
        str, typer.Option("--k", metavar="K,K", help="Which pass@k to give.")
    ] = "1,10,100",
    timeout: Annotated[
        float | None,
        typer.Option(min=0.01, max=600, metavar="SECONDS", help="Default: each task's own limit."),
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

    from loopgauge.grading.samples import PASSED, grade_samples, read_samples
    from loopgauge.metrics.statistics import pass_at_k
    from loopgauge.tasks.catalogue import select

    sizes = [int(word) if word.strip().isdecimal() else 0 for word in k.split(",")]
    if not all(sizes):
        raise InputError(f"--k takes whole numbers from 1, such as 1,10,100, not {k!r}.")
    if out and out.resolve() == samples.resolve():
        raise InputError("--out names the samples' own file, which would be lost.")
    chosen = select(tasks)
    if timeout:
        chosen = [task.model_copy(update={"time_limit": timeout}) for task in chosen]
    given, tier = read_samples(samples, chosen), starting.result().tier
    results, by_task = [], defaultdict(list)
    with common.progress("Samples", len(given)) as advance:
        for sample, result in zip(given, grade_samples(given, tier, jobs), strict=True):
            name = sample.record["task_id"]
            results.append({"task_id": name, "passed": result == PASSED, "result": result})
            by_task[sample.task.task_id].append(result == PASSED)
            advance()
    fewest = min(map(len, by_task.values()))
    rates = {
        f"pass@{size}": sum(pass_at_k(len(r), sum(r), size) for r in by_task.values())
        / len(by_task)
        for size in sorted({1, *sizes})
        if size <= fewest
    }
    lines = (json.dumps(s.record | result) + "\n" for s, result in zip(given, results, strict=True))
    written = _write("".join(lines), out or samples.with_name(f"{samples.name}_results.jsonl"))
    if missing := len(chosen) - len(by_task):
        common.complain(f"{missing} of {len(chosen)} tasks have no sample, and are not in pass@k.")
    if as_json:
        facts = {"tasks": len(by_task), "sandbox": tier, "results_file": written and str(written)}
        common.print_json({**rates, **facts, "results": results})
    else:
        passed = sum(map(sum, by_task.values()))
        print(f"{passed} of {len(results)} samples pass, on {len(by_task)} tasks ({tier} sandbox).")
        print("\n".join(f"{name}: {rate:.4f}" for name, rate in rates.items()))
        print(f"Each sample's result is in {written}." if written else "", end="\n" * bool(written))


def _write(text: str, wanted: Path) -> Path | None:
    """Samples often lie in a folder that cannot be written, which must not lose the grading."""
    for path in dict.fromkeys([wanted.absolute(), Path(wanted.name).absolute()]):
        try:
            path.write_text(text, "utf-8")
        except OSError as error:
            common.complain(f"{path} cannot be written: {error.strerror}.")
        else:
            return path
    return None
