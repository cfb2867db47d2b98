"""Grades finished samples, as the datasets' own evaluators do."""

import hashlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from loopgauge.grading import checkers
from loopgauge.grading.bench import Bench
from loopgauge.grading.sample_files import Sample, SampleFile
from loopgauge.protocol.errors import SandboxError, TaskError
from loopgauge.sandbox.kernel import Kernel
from loopgauge.tasks.importers.provisions import Provisions, is_imported, provisions

PASSED, TIMED_OUT = "passed", "timed out"
_AHEAD = 5000  # samples: enough to keep every worker busy while one runs out its time


class Settings(NamedTuple):
    tier: str
    requirements: tuple[str, ...] = ()  # that every sample may import
    seconds: float | None = None  # replaces every time limit


class Graded(NamedTuple):
    result: str
    broken_task: str = ""  # why no sample could pass


def grade_samples(file: SampleFile, settings: Settings, jobs: int) -> Iterator[Graded]:
    """Each sample's result, in order. The same program for the same task is run once."""
    for packages in {_provisions(each, settings).get("packages") for each in file.samples()}:
        if packages:
            _require(packages, settings.tier)
    known: dict[bytes, Future[Graded] | Graded] = {}
    waiting: deque[bytes] = deque()

    def next_result() -> Graded:
        found = known[key := waiting.popleft()]
        known[key] = graded = found.result() if isinstance(found, Future) else found
        return graded

    pool = ThreadPoolExecutor(jobs)
    try:
        for sample in file.samples():
            key = hashlib.sha256(ascii((sample.task.task_id, sample.program)).encode()).digest()
            if key not in known:
                known[key] = pool.submit(_grade, sample, _provisions(sample, settings), settings)
            waiting.append(key)
            if len(waiting) > _AHEAD:
                yield next_result()
        while waiting:
            yield next_result()
    finally:
        pool.shutdown(cancel_futures=True)


def _provisions(sample: Sample, settings: Settings) -> Provisions:
    """NumPy is left out where nothing names it, so that nothing need be copied or fetched."""
    given = provisions(sample.task)
    texts = (sample.program, *(text for n, text in sample.task.files.items() if n.endswith(".py")))
    named = settings.requirements or any("numpy" in text for text in texts)
    usual = given.get("packages", ()) if named else ()
    return given | {"packages": tuple(sorted({*usual, *settings.requirements}))}


def _require(packages: tuple[str, ...], tier: str) -> None:
    """Before any sample is graded, so that none fails for what we could not give it."""
    from loopgauge.sandbox.kernel_packages import folder

    folder(packages, tier)
    if "numpy" in packages:
        with Kernel(tier, packages=packages, checkpoints=False) as kernel:
            ran = kernel.run("<loopgauge>", "import numpy", 60)
        if not ran.ok:
            raise SandboxError(
                "The samples or their tests need NumPy, which cannot be imported in the sandbox "
                f"({ran.crash.message if ran.crash else ran.stop}). "
                "Add `--requirement numpy==VERSION` to install a wheel of it."
            )


def _grade(sample: Sample, given: Provisions, settings: Settings) -> Graded:
    task, tier = sample.task, settings.tier
    if settings.seconds:
        task = task.model_copy(update={"time_limit": settings.seconds})
    # Not `__main__`: the official harness does not run a sample's main block either.
    with (
        Kernel(tier, files=task.library, module="solution", checkpoints=False, **given) as kernel,
        checkers.lease(task, tier, given, call_limits=not settings.seconds) as checker,
    ):
        try:
            return Graded(_result(Bench(task, 0, kernel, checker), sample, task.time_limit))
        except TaskError as error:
            if not is_imported(task):
                raise
            # A published score counts such a problem as failed, and so a comparable one must.
            return Graded(f"failed: {error}", str(error))


def _result(tested: Bench, sample: Sample, seconds: float) -> str:
    loaded = tested.load("<sample>", sample.program, seconds)
    if loaded.crash:
        return f"failed: {loaded.crash.type}: {loaded.crash.message}"
    if loaded.stop:
        return TIMED_OUT if loaded.stop.kind == "time" else f"failed: {loaded.stop.reason}"
    for name in sample.task.checks:
        if not (verdict := tested.check(name, sample.task.intent(0))).passed:
            return TIMED_OUT if tested.timed_out else f"failed: {verdict.detail}"
    return PASSED
