"""Episodes on a Ray cluster. Workers play and grade; only the driver writes the store."""

import contextlib
import os
import pickle
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module

from loopgauge.protocol.errors import LoopgaugeError
from loopgauge.runs.episode import Event, Job, events
from loopgauge.runs.runner import Engine, WorkerLost
from loopgauge.runs.stage import Recipe, Stage

_CPU_SHARE = 0.25  # an episode mostly waits for its model


@lru_cache(1)
def _stage(recipe: bytes) -> Stage:
    """Made once in each worker, with that machine's own keys and sandbox."""
    loaded: Recipe = pickle.loads(recipe)
    return loaded.stage()


def _on_worker(recipe: bytes, job: Job) -> Iterator[Event]:
    yield from events(_stage(recipe), job)


@contextlib.contextmanager
def ray_engine(recipe: Recipe) -> Iterator[Engine]:
    """Uses the cluster that RAY_ADDRESS names or that runs here; failing that, starts one."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    ray = import_module("ray")
    try:
        ray.init(include_dashboard=False, log_to_driver=False, logging_level="ERROR")
    except (ConnectionError, ValueError) as error:
        raise LoopgaugeError(f"Cannot connect to Ray: {error}") from None
    # Ray's own retry would expect the same turns again, which a model does not give.
    remote = ray.remote(num_cpus=_CPU_SHARE, max_retries=0, scheduling_strategy="SPREAD")(
        _on_worker
    )
    packed = pickle.dumps(recipe)

    def run(job: Job) -> Iterator[Event]:
        try:
            for reference in remote.remote(packed, job):
                yield ray.get(reference)
        except ray.exceptions.RayTaskError as error:
            raise LoopgaugeError(f"A Ray worker cannot play: {error.cause}") from None
        except ray.exceptions.RayError as error:
            raise WorkerLost(type(error).__name__) from None

    try:
        yield run
    finally:
        ray.shutdown()
