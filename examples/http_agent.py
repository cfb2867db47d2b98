"""Start `loopgauge serve`, then: python examples/http_agent.py URL TOKEN"""

import json
import sys
from urllib.request import Request, urlopen

url, token = sys.argv[1:]


def call(path, body=None):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    with urlopen(
        Request(f"{url}/api/v1{path}", body and json.dumps(body).encode(), headers)
    ) as reply:
        return json.load(reply)


episode = "/episodes/" + call("/episodes", {"task_id": "loop-001"})["id"]
code = "def merge(x, y): return list({*x, *y} - {None})"
call(f"{episode}/actions", {"action": "submit", "code": code})
print(call(f"{episode}/result")["outcome"])
