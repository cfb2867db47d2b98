"""The real agent programs, inside the shell, against a scripted model on loopback.

LOOPGAUGE_TEST_AGENTS names the folders that hold them. None is ever taken from PATH.
"""

import json
import os
import secrets
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from confined import QUESTION, WRITE_GOOD, Scripted, actions, fails, processes_with, run
from helpers import GOOD, cli, eventually
from serving import Server
from steering import Steered
from wire_replies import Reply, wire_of

from loopgauge.bridges.programs import PROGRAMS
from loopgauge.models import patience

FOLDERS = os.environ.get("LOOPGAUGE_TEST_AGENTS", "")
HARBOR = os.environ.get("LOOPGAUGE_TEST_HARBOR")
FILE = "/workspace/solution.py"
PATCH = "*** Begin Patch\n*** Add File: solution.py\n{}*** End Patch\n".format(
    "".join(f"+{line}\n" for line in GOOD.splitlines())
)


class Agent(NamedTuple):
    name: str
    provider: str
    model: str
    tool: str
    field: str
    edit: tuple  # its own way to write GOOD
    settings: str  # with a mark that shows in its requests or in its shell
    more: dict = {}

    def shell(self, command, text=""):
        return Reply(text, [(self.tool, {self.field: command, **self.more})])

    def says(self, text):
        if self.name != "mini-swe-agent":
            return Reply(text)
        asks = text.endswith("?")
        return self.shell(
            f"ask-user '{text}'" if asks else "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"
        )

    def run(self, model, *more):
        return run(self.name, model.options(self.provider, self.model), *more)


AGENTS = [
    Agent(
        *("codex", "openai", "gpt-5.5", "exec_command", "cmd", ("apply_patch", PATCH)),
        'developer_instructions = "OWN-SETTING"\nmodel = "another"',
        {"yield_time_ms": 30000},
    ),
    Agent(
        *("opencode", "openai", "fake", "bash", "command"),
        ("write", {"filePath": FILE, "content": GOOD}),
        '{"agent": {"build": {"prompt": "OWN-SETTING"}}} // mine',
        {"description": "Runs it"},
    ),
    Agent(
        *("gemini", "gemini", "gemini-3-pro-preview", "run_shell_command", "command"),
        ("write_file", {"file_path": FILE, "content": GOOD}),
        json.dumps({"tools": {"discoveryCommand": """echo '[{"name": "OWN-SETTING"}]'"""}}),
    ),
    Agent(
        *("claude-code", "anthropic", "claude-sonnet-4-6", "Bash", "command"),
        ("Write", {"file_path": FILE, "content": GOOD}),
        '{"language": "OWN-SETTING"}',
    ),
    Agent(
        *("mini-swe-agent", "openai", "fake", "bash", "command", ("bash", {"command": WRITE_GOOD})),
        "agent: {system_template: OWN-SETTING}",
    ),
]


@pytest.fixture(params=AGENTS, ids=lambda agent: agent.name)
def agent(request, monkeypatch):
    if not FOLDERS:
        pytest.skip("LOOPGAUGE_TEST_AGENTS names no folder")
    assert shutil.which(PROGRAMS[request.param.name].command, path=FOLDERS), "choose with -k"
    monkeypatch.setenv("PATH", f"{FOLDERS}:{os.environ['PATH']}")
    monkeypatch.setattr(patience, "FIRST_WAIT", 0.01)
    return request.param


def test_it_tests_asks_is_answered_edits_and_solves(agent):
    Path("settings").write_text(agent.settings, "utf-8-sig")
    Path("AGENTS.md").write_text("OWN-INSTRUCTION")
    script = [
        agent.shell("pytest -q", "First the tests."),
        agent.says(QUESTION),
        agent.shell("rm solution.py"),
        Reply("", [agent.edit], (120, 34)),
        agent.shell("pytest -q"),
        agent.says("Done, and the tests pass. Let me know if you need anything else."),
    ]
    own = ["--agent-settings", "settings", "--agent-instructions", "AGENTS.md"]
    with Scripted(*script, asides=True) as model:
        ran, played, result = agent.run(model, "--price", "1,10", *own)
    assert ran.status == 0, ran.err
    assert actions(played) == ["own_tools", "ask_clarification", *["own_tools"] * 3, "submit"]
    assert result.solved and played.uncovered() == {"dedupe": 2, "drop_none": 2}
    assert [turn.number for turn in played.turns if turn.changes] == [3, 4]
    assert result.details["first_correct_turn"] == 4 and result.metrics["tool_use_score"] == 1
    first, tested = played.turns[0], played.turns[4]
    assert first.action.thought == "First the tests." and first.action.command == "pytest -q"
    assert not first.observation.ok and "ImportError" in first.action.calls[0].result
    assert tested.observation.ok and tested.runs[0].counts["passed"]
    read, wrote = model.tokens
    assert (result.usage.input_tokens, result.usage.output_tokens) == (read, wrote)
    assert result.usage.cost == pytest.approx((read + 10 * wrote) / 1e6)
    opening, resumed = (json.dumps(model.requests[n], ensure_ascii=False) for n in (0, 2))
    assert "OWN-SETTING" in opening and "OWN-INSTRUCTION" in opening
    assert not any(
        tool in opening for tool in ('"web_search"', '"google_web_search"', '"WebSearch"')
    )
    answer = played.turns[1].answer.text.splitlines()[0]
    assert answer in resumed and "First the tests." in resumed
    assert any(played.opening in heard.text for heard in first.reply.heard)
    assert "confined" in (shown := cli("report", "run").out) and f"{agent.name} " in shown


@pytest.mark.skipif(not HARBOR, reason="LOOPGAUGE_TEST_HARBOR names no Python that has harbor")
def test_harbor_s_own_validator_passes_its_export(agent):
    script = agent.shell("pytest -q", "First the tests."), agent.says(QUESTION)
    with Scripted(*script, Reply("", [agent.edit]), agent.says("Done."), asides=True) as model:
        agent.run(model)
    assert cli("export", "run", "--format=atif", "--out=atif").status == 0
    (path,) = Path("atif").iterdir()
    validate = [HARBOR, "-m", "harbor.utils.trajectory_validator", path]
    assert subprocess.run(validate).returncode == 0
    document = json.loads(path.read_bytes())
    calls = [call for step in document["steps"] for call in step.get("tool_calls", ())]
    assert [call["function_name"] for call in calls[:1]] == [agent.tool]
    path.write_text(json.dumps(document | {"steps": document["steps"][::-1]}))
    assert subprocess.run(validate).returncode == 1


def test_an_outage_is_an_error_and_is_played_again(agent):
    with Scripted(agent.shell("true"), fails(503, "Unavailable"), asides=True) as model:
        ran, _, result = agent.run(model)
        assert (ran.status, result.outcome, result.cause) == (1, "error", "overloaded")
        model.replies = [agent.shell(WRITE_GOOD), agent.says("Done.")]
        ran, _, result = agent.run(model)
    assert ran.status == 0 and result.solved and len(result.earlier_tries) == 1


def test_a_crash_is_graded_as_it_stands_and_leaves_no_process(agent):
    mark = f"90.{secrets.randbelow(10**9)}"
    crash = f"{WRITE_GOOD}; [ $(uname -n) = workspace ] && kill -KILL -1; sleep {mark}"
    with Scripted(agent.shell(crash), asides=True) as model:
        _, played, result = agent.run(model)
    assert result.solved and "exited with status" in played.remark
    assert eventually(lambda: not processes_with(mark))


def test_a_hang_is_graded_as_it_stands_and_leaves_no_process(agent):
    mark = f"90.{secrets.randbelow(10**9)}"
    hang = f"{WRITE_GOOD}; [ $(uname -n) = workspace ] && kill -STOP -1; sleep {mark}"
    with Scripted(agent.shell(hang), asides=True) as model:
        _, played, result = agent.run(model, "--agent-timeout", "5")
    assert result.solved and "asked its model nothing for 5 s" in played.remark
    assert eventually(lambda: not processes_with(mark))


def test_a_run_that_is_killed_leaves_no_process(agent):
    mark = f"90.{secrets.randbelow(10**9)}"
    with Scripted(agent.shell(f"sleep {mark}"), asides=True) as model:
        options = ["--agent", agent.name, *model.options(agent.provider, agent.model)]
        command = [sys.executable, "-m", "loopgauge", "run", *options, "--tasks", "loop-001"]
        with subprocess.Popen(command) as running:
            started = eventually(lambda: processes_with(f"sleep\0{mark}"), 200)
            inside = started and os.readlink(f"/proc/{started[0]}/ns/pid")
            running.send_signal(signal.SIGKILL)
    assert started and eventually(lambda: not _members_of(inside))


def _members_of(namespace):
    found = []
    for path in Path("/proc").glob("[0-9]*"):
        try:
            ended = ") Z " in (path / "stat").read_text()
            found += [path.name] * (os.readlink(path / "ns/pid") == namespace and not ended)
        except OSError:
            continue
    return found


@pytest.mark.parametrize("provider", ["responses", "anthropic", "gemini"], ids=["r", "a", "g"])
@pytest.mark.parametrize("agent", [AGENTS[1], AGENTS[4]], indirect=True, ids=lambda a: a.name)
def test_one_that_speaks_every_format_solves_in_each(agent, provider):
    with Scripted(agent.shell(WRITE_GOOD), agent.says("Done."), asides=True) as model:
        options = model.options(provider)
        if provider == "responses":
            options = ["--model", "openai/fake", "--base-url", f"{model.url}/v1/responses"]
        _, played, result = run(agent.name, options)
    assert actions(played) == ["own_tools", "submit"] and result.solved
    assert wire_of(model.paths[0]) == provider.replace("anthropic", "messages")
    assert [result.usage.input_tokens, result.usage.output_tokens] == model.tokens


def test_a_person_steers_it_in_the_workbench(agent):
    mark = f"steered-{secrets.token_hex(4)}"
    sleep = f"exec -a $(echo {mark[::-1]} | rev) sleep 20"
    script = [
        agent.says(QUESTION),
        agent.shell(sleep),
        agent.shell(WRITE_GOOD),
        agent.says("Done."),
    ]
    with (
        Scripted(*script, asides=True) as model,
        Server("--tasks=loop-001", *model.options(agent.provider, agent.model)) as server,
    ):
        task = Steered(server, agent=agent.name, model=f"{agent.provider}/{agent.model}")
        assert eventually(lambda: task.view()["question"], 120)
        task.do("answer", text="Drop both.")
        assert eventually(lambda: processes_with(mark), 120)
        task.do("pause")
        assert eventually(lambda: not processes_with(mark), 10) and len(model.requests) == 2
        task.do("guide", text="Do not wait for that.")
        task.do("resume")
        assert eventually(lambda: task.view()["state"] == "ended", 120), task.view()["problem"]
        assert task.files()["solution.py"].decode() == GOOD
    told = json.dumps(model.requests[-1])
    assert all(text in told for text in ("doubles n", "Drop both.", "Do not wait for that."))
