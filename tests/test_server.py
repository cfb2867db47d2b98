"""The server, over real sockets."""

import contextlib
import json
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import GOOD, cli, code
from serving import Server, request

ROOT = Path(__file__).parents[1]


@pytest.fixture
def url():
    with Server("--tasks=loop-001", "--out=run") as server:
        yield server.url


def test_episodes_over_http(url):
    example = [sys.executable, ROOT / "examples/http_agent.py", url, "sesame"]
    assert subprocess.check_output(example, text=True) == "solved\n"
    episodes = f"{url}/api/v1/episodes"
    status, opened = request(episodes, {"task_id": "loop-001", "seed": 0})
    assert status == 201 and "merge" in opened["observation"]["text"]
    one = f"{episodes}/{opened['id']}"
    assert request(f"{one}/result")[0] == 409
    assert request(f"{one}/actions", b"\xff{")[1]["turns_left"] == 9
    assert request(f"{one}/actions", f"```python\n{GOOD}```".encode())[1]["ok"]
    assert request(one, method="DELETE")[0] == 204
    assert request(f"{one}/actions", {"action": "submit"})[0] == 409
    assert request(f"{one}/result")[1]["solved"]
    assert request(f"{episodes}/nope/result")[0] == 404
    assert request(episodes, {"task_id": "loop-002"})[0] == 404
    assert request(episodes, {"seed": 1})[0] == 422
    assert cli("report", "run", "--json").json["summary"]["outcomes"]["solved"] == 2
    assert "ask_clarification" in json.dumps(request(f"{url}/openapi.json")[1]["paths"])


def test_the_server_refuses_strangers_and_huge_requests(url):
    tasks = f"{url}/api/v1/tasks"
    assert request(tasks) == (200, ["loop-001"])
    assert request(tasks, Authorization="Bearer wrong")[0] == 401
    assert request(tasks, Host="rebound.example")[0] == 403
    assert request(tasks, Origin="http://site.example")[0] == 403
    assert request(tasks, b"", **{"Content-Length": str(10**9)})[0] == 413
    for route in ("runs", "workbench", "play", "csv?run=x"):
        assert request(f"{url}/api/page/{route}", Authorization="")[0] == 401
    assert request(f"{url}/", Host="rebound.example")[0] == 403
    own = {"description": "x" * 20_001, "model": "openai/any"}
    status, refusal = request(f"{url}/api/page/workbench", own)
    assert (
        status == 422
        and refusal["detail"].startswith("description: ")
        and len(refusal["detail"]) < 200
    )
    assert (
        "--model" in request(f"{url}/api/page/workbench", own | {"description": "x"})[1]["detail"]
    )


def test_the_page_reaches_only_its_own_runs_and_never_the_intent(url):
    cli("run", "--agent=player/idle", "--tasks=loop-001", "--out=private")
    for name in ("../private", Path("private").resolve()):
        assert request(f"{url}/api/page/run?run={name}")[0] == 404
    assert request(f"{url}/api/page/workbench/..", {"do": "resume"})[0] == 404
    request(f"{url}/api/v1/episodes", {"task_id": "loop-001", "seed": 0})
    episode = f"{url}/api/page/episode?run={Path('run').resolve()}&id=loop-001:"
    status, shown = request(f"{episode}0:0")
    assert status == 200 and "merge" in json.dumps(shown) and "dedupe" not in json.dumps(shown)
    assert request(f"{episode}{10**19 - 1}:0")[0] == 404


def test_a_stopped_server_grades_open_episodes_and_leaves_no_empty_run():
    with Server("--tasks=loop-001") as server:
        request(f"{server.url}/api/v1/tasks")
    assert not list(Path("runs").iterdir())
    with Server("--tasks=loop-001") as server:
        opened = request(f"{server.url}/api/v1/episodes", {"task_id": "loop-001"})[1]
        request(f"{server.url}/api/v1/episodes/{opened['id']}/actions", code(GOOD))
    [report] = Path("runs").glob("*/report.html")
    assert cli("report", report.parent, "--json").json["episodes"][0]["solved"]


def test_an_episode_that_a_killed_server_left_ungraded_is_graded_by_the_next():
    with Server("--tasks=loop-001", "--out=kept") as server:
        opened = request(f"{server.url}/api/v1/episodes", {"task_id": "loop-001"})[1]
        request(f"{server.url}/api/v1/episodes/{opened['id']}/actions", code(GOOD))
    with contextlib.closing(sqlite3.connect("kept/run.sqlite")) as db, db:
        db.execute("UPDATE episodes SET status = 'played', grade = NULL, result = NULL")
    with Server("--tasks=loop-001", "--out=kept") as server:
        request(f"{server.url}/api/v1/tasks")
    assert cli("report", "kept", "--json").json["episodes"][0]["solved"]
