"""CPU for 200 five-turn episodes, against the same in Inspect's local sandbox."""

import sys
import tempfile

from measure import HERE, machine_cpu, options, race, timed
from workload import EPISODES


def cpu(python: object, program: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        return timed([python, HERE / program, folder], machine_cpu, f"solved {EPISODES}")


peers = options(__doc__).peers
race(
    f"{EPISODES} five-turn episodes, CPU seconds",
    lambda: cpu(sys.executable, "episodes_loopgauge.py"),
    lambda: cpu(peers, "episodes_inspect.py"),
    rounds=1,
)
