"""Every kind of agent gets a project's later messages."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from confined import EXAMPLE, Scripted, actions, bash
from confined import run as run_confined
from helpers import SUBMIT, cli
from projects import DOCUMENT, FILES, club, roster, write_roster
from repositories import sh
from test_outside_agents import mcp_client
from test_repository_agents import prompts, run
from wire_replies import Reply

NUMBER_THEM = DOCUMENT["rounds"][0]["message"]
PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def task():
    """Two rounds, and nothing to ask."""
    files = dict.fromkeys(name for name in FILES if name.startswith(("round-3", "round-4")))
    files["checks.py"] = FILES["checks.py"].partition("def check_ties")[0]
    files["checks.py"] += "def check_dots(t):\n    t.agree(listed, ['Al Zo'])\n"
    files["reference/club/roster.py"] = roster()
    files["round-2/reference/club/roster.py"] = roster(numbers=".")
    checks = [{"id": "by_surname"}, {"id": "dots", "round": 2, "complaint": "No numbers yet."}]
    fields = {"rounds": DOCUMENT["rounds"][:1], "hidden_constraints": [], "hidden_checks": checks}
    return club(files, grade_visible_tests=False, **fields)


@pytest.mark.parametrize("agent", ["react", "reflect"])
def test_a_built_in_agent_keeps_the_owners_message_however_long_it_works(provider, task, agent):
    noise = [sh(f"yes {number} | head -9000") for number in range(5)]
    steps = [write_roster("joined"), SUBMIT, *noise, write_roster("joined", "."), SUBMIT]
    assert run(provider, agent, task, steps)["details"]["solved_uncorrected"] == 1
    assert f"\n{NUMBER_THEM}" in prompts(provider)[-1].partition("After a hand-over")[2]


def test_a_confined_agent_is_started_again_for_each_message_and_complaint(task):
    first, second = (
        f"printf %s {shlex.quote(roster(numbers=n))} > club/roster.py" for n in (None, ".")
    )
    done = Reply("Done.")
    with Scripted(bash(first), done, done, bash(second), done) as model:
        _, played, result = run_confined(EXAMPLE, model.options(), tasks=task)
    assert actions(played) == ["own_tools", "submit", "submit", "own_tools", "submit"]
    last = [request["messages"][-1]["content"] for request in model.requests]
    assert last[2:4] == [NUMBER_THEM, "No numbers yet."]
    assert [each.outcome for each in result.rounds] == ["solved", "corrected"]


@pytest.mark.parametrize("ending", ["", "asyncio.run(call('submit', {}))"])
def test_an_mcp_client_that_leaves_is_started_again_with_the_message(task, ending):
    name = mcp_client(f"""
        text = {roster(numbers=".")!r} if {NUMBER_THEM!r} in prompt else {roster()!r}
        asyncio.run(call("write_file", {{"path": "club/roster.py", "content": text}}))
        {ending}""")
    ran = cli("run", "--agent", f"mcp:{PYTHON} {name}.py", "--tasks", task, "--json")
    assert ran.json["episodes"][0]["details"]["solved_uncorrected"] == 1


def test_a_command_gets_the_message_and_the_report_shows_the_rounds(task):
    steps = [write_roster("joined"), write_roster("joined", ".")]
    Path("agent.py").write_text(
        "import json, sys\n"
        f"steps = {json.dumps(steps)}\n"
        "for number, line in enumerate(sys.stdin):\n"
        "    fresh = not number or json.loads(line).get('message') == 'No numbers yet.'\n"
        "    print(json.dumps(steps.pop(0) if fresh else {'action': 'submit'}))\n"
    )
    ran = cli("run", "--agent", f"cmd:{PYTHON} agent.py", "--tasks", task, "--out", "run")
    assert "In projects: 0% solved with no correction; 100% of rounds solved; 50% at" in ran.out
    replay = " ".join(cli("report", "run", "--episode", "club:0:0").out.split())
    assert "Round 2: extension" in replay
    assert "2 extension corrected dots" in replay
    rescored = cli("rescore", "run", "--test-strength", "--json").json["episodes"][0]
    assert rescored["details"]["test_strength"] == 0  # it left no test
