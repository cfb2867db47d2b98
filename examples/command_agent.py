"""loopgauge run --tasks loop-001 --agent 'cmd:python examples/command_agent.py'"""

import json
import sys

PLAN = [
    {"action": "run_code", "code": "def merge(x, y): return list({*x, *y} - {None})"},
    {"action": "run_tests"},
    {"action": "submit"},
]

for line in sys.stdin:
    observation = json.loads(line)  # text, ok, done, turns_left
    if observation["done"]:
        break
    print(json.dumps(PLAN.pop(0)), flush=True)
