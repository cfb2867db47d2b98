"""What was released keeps working. The fixtures are as they were released: never edit them."""

import inspect
import json
import shutil
from pathlib import Path

import pytest
import typer
from helpers import cli, eventually
from serving import Server, request

import loopgauge
from loopgauge.cli.main import app
from loopgauge.protocol.actions import ACTIONS
from loopgauge.tasks import topics
from loopgauge.tasks.catalogue import built_in_ids, load
from loopgauge.trl import environment

FIXTURES = Path(__file__).with_name("fixtures")


def python_surface():
    for name in loopgauge.__all__:
        thing = getattr(loopgauge, name)
        yield name
        if hasattr(thing, "model_fields"):
            yield from (f"{name}.{field}" for field in thing.model_fields)
        elif name != "LoopgaugeError":
            methods = {f"{name}.{k}": v for k, v in vars(thing).items() if not k.startswith("_")}
            for path, each in {name: thing, **methods}.items():
                yield path
                parameters = inspect.signature(each).parameters if callable(each) else {}
                for place, p in enumerate(parameters.values()):
                    yield f"{path}({'*' if p.kind is p.KEYWORD_ONLY else place}: {p.name})"


def command_surface(command, path="loopgauge"):
    yield path
    yield from (f"{path} {flag}" for p in command.params for flag in p.opts if flag[0] == "-")
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_surface(inner, f"{path} {name}")


def surface():
    with Server("--tasks=loop-001") as server:
        paths = request(f"{server.url}/openapi.json")[1]["paths"]
    return {
        *python_surface(),
        *(f"trl.environment({name})" for name in inspect.signature(environment).parameters),
        *command_surface(typer.main.get_command(app)),
        *(f"{method.upper()} {path}" for path in paths for method in paths[path]),
        *(f"action {name}.{field}" for name, cls in ACTIONS.items() for field in cls.model_fields),
        *(f"topic {name}" for name in topics.names()),
        *(f"task {name}" for name in built_in_ids()),
    }


def test_the_public_surface_is_as_recorded():
    recorded, found = set((FIXTURES / "surface.txt").read_text().splitlines()), surface()
    assert not recorded - found, "this was released, and must stay"
    assert not found - recorded, "add this to surface.txt, if it is meant to be promised"


def holds(now, then):
    """Later versions may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == (pytest.approx(then) if isinstance(then, float) else then)


@pytest.fixture(params=sorted(FIXTURES.glob("format-*")), ids=lambda path: path.name)
def released(request):
    shutil.copytree(request.param, ".", dirs_exist_ok=True)
    return json.loads(Path("expected.json").read_text("utf-8"))


def test_a_released_run_opens_whole(released):
    assert holds(cli("report", "runs/stored", "--json").json["episodes"], released["episodes"])
    episode = cli("report", "runs/stored", "--episode=slug:0:0", "--json").json
    assert holds(episode, released["first"])
    assert cli("report", "runs/stored", "--html=a.html", "--csv=a.csv").status == 0
    again = cli("rescore", "runs/stored", "--json").json["episodes"]
    assert [e["outcome"] for e in again] == [e["outcome"] for e in released["episodes"]]


def test_a_released_task_is_the_same_task_and_its_run_resumes(released, provider):
    task = load("task")
    assert task.content_hash == released["episodes"][0]["task_hash"]
    assert [task.intent(seed) for seed in range(8)] == released["intents"]
    assert cli("tasks", "validate", "task").status == 0
    ran = cli("run", *provider.options, "--tasks=task", "--seeds=3", "--out=runs/stored", "--json")
    assert [e["outcome"] for e in ran.json["episodes"]] == ["solved", "unsolved", "unsolved"]
    assert len(provider.requests) == 1  # only the episode that had ended in an error


def test_a_released_workbench_task_goes_on(released, provider):
    with Server("--tasks=loop-001", *provider.options) as server:
        url = f"{server.url}/api/page/workbench/workbench-stored"
        assert request(url)[1]["rewrite"] == released["rewrite"]
        request(url, {"do": "answer", "choice": 0})
        assert eventually(lambda: request(url)[1]["state"] == "ended")
        assert request(url)[1]["episode"]["grade"]["versions"][-1]["source"] == released["rewrite"]
