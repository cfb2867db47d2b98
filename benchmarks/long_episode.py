"""CPU for an episode of 400 turns against one of 40: played, stored and graded, once warm."""

import statistics
import tempfile
from pathlib import Path

from episodes_loopgauge import TASK
from measure import DescendantsClock
from workload import actions

from loopgauge.agents.script import Script
from loopgauge.env.episode import Conditions
from loopgauge.runs.config import RunConfig
from loopgauge.runs.context import RunContext
from loopgauge.runs.episode import play
from loopgauge.runs.runner import Runner, episode_keys
from loopgauge.runs.store import Store

CALL = {"action": "run_code", "code": "total([1])"}
clock, drafts = DescendantsClock(), iter(range(10**6))


def cpu(turns: int, calls: bool) -> float:
    """Write, test, fix, test, again and again; or with a call of its own in place of a test."""
    steps = []
    while len(steps) < turns:
        wrong, tests, right = actions(next(drafts))[:3]
        steps += [wrong, CALL if calls else tests, right, tests]
    steps[-1] = {"action": "submit"}
    limit = TASK.interaction_protocol.model_copy(update={"max_turns": turns})
    task = TASK.model_copy(update={"interaction_protocol": limit})
    context = RunContext(lambda *_: Script(steps), Conditions(sandbox="namespaces"))
    began = clock()
    with tempfile.TemporaryDirectory() as out, Store(Path(out), write=True, create=True) as store:
        runner = Runner(RunConfig(agent="script:long"), store, [task], episode_keys([task], [0], 1))
        (result,) = runner.play(lambda job, records: play(context, job, records), jobs=1)
    assert result.solved and result.turns == turns
    return clock() - began


cpu(40, False)
for calls, what in ((False, "Writing and testing"), (True, "With calls of its own between")):
    pairs = [(cpu(40, calls), cpu(400, calls)) for _ in range(1 if calls else 5)]
    short, long = (statistics.median(side) for side in zip(*pairs, strict=True))
    print(f"{what}: 40 turns {short:.2f} s, 400 turns {long:.2f} s, ratio {long / short:.1f}x")
