"""Every way in, and everything that is stored, on repositories and on the files form."""

import asyncio
import json
import os
import sqlite3
import sys
from pathlib import Path

import pytest
from fake_provider import calls, refuses, turn_of
from helpers import GOOD, SUBMIT, TESTS, ask, cli, make_task, play, write_lines
from mcp import Client, StdioServerParameters, stdio_client
from repositories import FIX, read, sh, shop, write
from serving import Server, request

import loopgauge
from loopgauge.protocol import trees


def test_the_smallest_task_needs_three_fields():
    task = shop({"task.json": None, "task.yaml": "task_id: s\ndescription: Fix.\nworkspace: {}\n"})
    assert play(task, FIX, SUBMIT).result.solved


@pytest.mark.slow
def test_a_new_task_is_valid_and_its_seed_draws_the_reading():
    assert cli("tasks", "new", "--repository", "bills").status == 0
    assert cli("tasks", "validate", "bills").status == 0
    assert "spare_cents (1 by pytest)" in cli("tasks", "show", "bills").out
    stories = {}
    for player in ("ideal", "guesser"):
        ran = cli("run", f"--agent=player/{player}", "--tasks=bills", "--seeds=4", "--json")
        stories[player] = {e["constraints"]["spare_cents"]["story"] for e in ran.json["episodes"]}
    assert stories == {"ideal": {"asked_and_met"}, "guesser": {"guessed", "never_found"}}


def test_the_user_of_a_repository_invites_other_words_only_if_it_has_more_to_tell():
    question = ask("Which exception should it raise?")
    assert "I know no more than I wrote" in play(shop(), question).seen[0].text
    knows = shop(side_topics=[{"topic": "order", "answer": "Any order."}])
    assert play(knows, question).seen[0].text.endswith(("reword it.", "other words."))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda: os.truncate("shop/repo/shop/cart.py", trees.MAX_FILE + 1), "limit of 32 MB"),
        (lambda: os.mkfifo("shop/repo/pipe"), "is not a regular file"),
        (lambda: os.rename("shop/reference", "shop/solution"), "reference/ is missing"),
        (lambda: Path("shop/reference/a.py.ed").write_text("1d"), "there is no a.py"),
        (lambda: Path("shop/reference/shop/cart.py.ed").write_text("70d"), "has lines 1 to 5"),
    ],
)
def test_a_task_that_cannot_be_played_says_why_before_any_model_call(provider, change, said):
    shop()
    change()
    ran = cli("run", "--tasks=shop", *provider.options)
    assert (ran.status, provider.requests) == (2, [])
    assert said in " ".join(ran.err.split())


def test_a_run_resumes_and_is_scored_again_without_its_task(provider):
    replies = [calls("edit_file", {k: v for k, v in FIX.items() if k != "action"}), calls("submit")]
    provider.answer = lambda r: refuses(503, "down") if turn_of(r) else replies[0]
    command = ["run", "--tasks", shop(), *provider.options, "--out=run", "--json"]
    cli(*command)
    assert cli("report", "run", "--json").json["episodes"][0]["outcome"] == "error"
    provider.plays(*replies)
    [first] = cli(*command).json["episodes"]
    assert first["outcome"] == "solved"
    os.rename("shop", "gone")
    assert cli("rescore", "run", "--json").json["episodes"] == [first]


def test_the_store_keeps_each_content_once():
    flips = [write("big.txt", str(number % 2) * 100_000) for number in range(2)]
    copies = [sh(f"cp big.txt copy{number}") for number in range(8)]
    write_lines("script.jsonl", *flips, *copies, SUBMIT)
    cli("run", "--agent=script:script.jsonl", "--tasks", shop(), "--seeds=2", "--out=run")
    with sqlite3.connect(next(Path("run").glob("*.sqlite*"))) as database:
        assert database.execute("select count(*) from blobs").fetchone() == (8,)


def test_an_episode_over_http():
    with Server("--tasks", str(shop())) as server:
        opened = request(f"{server.url}/api/v1/episodes", {"task_id": "shop"})[1]
        url = f"{server.url}/api/v1/episodes/{opened['id']}"
        seen = [request(f"{url}/actions", a)[1] for a in (TESTS, read("/etc/passwd"), FIX, SUBMIT)]
        assert [each["ok"] for each in seen] == [False, False, True, True]
        assert "outside the workspace" in seen[1]["text"]
        assert seen[2]["changed"] == ["shop/money.py"]
        assert request(f"{url}/result")[1]["solved"]


def test_an_episode_over_mcp():
    async def drive():
        arguments = ["-m", "loopgauge", "mcp", "--tasks", str(shop()), "--out=run"]
        server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        async with Client(stdio_client(server)) as client:
            names = {tool.name for tool in (await client.list_tools()).tools}
            await client.call_tool("next_task", {})
            for action in (FIX, SUBMIT):
                fields = dict(action)
                await client.call_tool(fields.pop("action"), fields)
            return names

    names = asyncio.run(drive())
    assert ("run_shell" in names, "run_code" in names) == (True, False)
    assert cli("report", "run", "--json").json["episodes"][0]["solved"]


def test_a_function_task_as_files():
    actions = read("test_solution.py"), TESTS, write("solution.py", GOOD), sh("pytest"), SUBMIT
    played = play("loop-001", *actions, workspace="files")
    assert "from solution import merge" in played.seen[0].text
    assert [each.ok for each in played.seen] == [True, False, True, True, True]
    assert (played.result.solved, played.result.weak_checks) == (True, False)
    assert played.seen[0].turns_left == 29


def test_as_files_a_solution_may_have_several_modules():
    task = make_task(
        "double",
        {"reference.py": "def f(n): return 2 * n", "checks.py": "def check_it(t): t.same(4)"},
    )
    files = (
        write("parts/twice.py", "def f(n): return n + n"),
        write("solution.py", "from parts.twice import f"),
    )
    assert play(task, *files, SUBMIT, workspace="files").result.solved


def test_turns_are_not_compared_across_the_two_forms():
    for form in ("notebook", "files"):
        cli("run", "--agent=player/ideal", "--tasks=loop-001", "--workspace", form, "--out", form)
    found = cli("compare", "notebook", "files", "--json").json
    assert found["metrics"]["final_correctness"]["difference"]["mean"] == 0
    assert found["metrics"]["turns_to_solve"]["difference"]["mean"] is None
    assert "turns are not compared" in json.dumps(found["warnings"])
    again = cli("run", "--agent=player/ideal", "--tasks=loop-001", "--out=files")
    assert (again.status, "workspace" in again.err) == (2, True)


def test_list_tasks_lists_all_and_the_default_is_the_function_tasks():
    listed = loopgauge.list_tasks()
    functions = [task.task_id for task in listed if "repository" not in task.tags]
    assert [task["task_id"] for task in cli("tasks", "list", "--json").json] == functions
    assert (len(functions), sum("project" not in task.tags for task in listed)) == (100, 103)
