"""A run that is killed at 20 random moments, and resumed each time."""

import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

from slow_model import run_command

EPISODES, KILLS = 400, 20
chance = random.Random(0)

with tempfile.TemporaryDirectory() as folder, run_command(Path(folder), 0.02) as command:
    command += [f"--tasks={folder}/task", f"--seeds={EPISODES}", f"--out={folder}/run"]
    for _ in range(KILLS):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
            # Start-up would swallow most random moments, so count from the first write.
            began, log = time.time(), Path(folder, "run/run.sqlite-wal")
            while run.poll() is None and not (log.exists() and log.stat().st_mtime > began):
                time.sleep(0.005)
            time.sleep(chance.uniform(0, 1))
            assert run.poll() is None, "the run ended before it could be killed"
            run.kill()
    last = subprocess.run(command, capture_output=True, text=True, check=True)
episodes = json.loads(last.stdout)["episodes"]
whole = [
    e["seed"] for e in episodes if e["solved"] and e["turns"] == e["usage"]["output_tokens"] == 5
]
assert whole == list(range(EPISODES)) and len(episodes) == EPISODES
print(f"After {KILLS} kills: {last.stderr.splitlines()[0].partition(': ')[2]}")
print(f"After the last resume: each of {EPISODES} episodes exactly once, with its five turns")
