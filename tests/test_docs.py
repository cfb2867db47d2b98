import gzip
import json
import re
import shlex
from pathlib import Path

import pytest
from fake_provider import calls
from helpers import GOOD, SUBMIT, TESTS, ask, cli, code, play, write_lines
from repositories import MEND, START, commit

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run_commands(name):
    """The exit status of each command on a page, but `serve`, which never ends."""
    statuses = []
    for line in "".join(blocks(ROOT / name, "sh")).splitlines():
        command, _, output = line.partition(" > ")
        words = shlex.split(command, comments=True)
        if words[:1] == ["loopgauge"] and words[1] != "serve":
            ran = cli(*words[1:])
            print(line, ran.err)
            statuses.append(ran.status)
            if output:
                Path(output).write_text(ran.out, "utf-8")
    return statuses


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page):
    for example in blocks(page, "python"):
        exec(example, {})
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_commands_from_a_first_run_to_an_export(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    provider.plays(calls("submit", {"code": GOOD}))
    assert run_commands("docs/running.md") == run_commands("docs/models.md") == [0]
    assert cli("run", "--agent", "player/idle", "--tasks", "loop-001", "--out", "runs/other").out
    assert run_commands("docs/ci.md") == [0, 3]  # one task is too few, and one of ten is solved
    assert run_commands("docs/training.md") == [0, 0, 0]
    assert "def merge" in Path("pairs.jsonl").read_text("utf-8")


def test_the_commands_that_write_a_task(provider):
    Path("slug.json").write_text(blocks(ROOT / "docs/tasks.md", "jsonc")[0], "utf-8")
    ran = cli("run", "--tasks", "slug.json", *provider.options, "--json")
    assert [episode["outcome"] for episode in ran.json["episodes"]] == ["unscored"]
    assert set(run_commands("docs/tasks.md")) == {0}


def test_the_commands_from_a_repository_to_a_run(provider, monkeypatch):
    commit(START, folder="myproject")
    commit(MEND, folder="myproject")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    assert run_commands("docs/repositories.md") == [0] * 6


def test_the_command_that_grades_samples():
    problem = {"task_id": "one", "prompt": "def f():\n", "canonical_solution": "    return 1\n"}
    problem |= {"entry_point": "f", "test": "def check(f):\n    assert f() == 1\n"}
    Path("HumanEval.jsonl.gz").write_bytes(gzip.compress(json.dumps(problem).encode()))
    write_lines("samples.jsonl", {"task_id": "one", "completion": "    return 1\n"})
    assert run_commands("docs/datasets.md") == [0]
    assert json.loads(Path("samples.jsonl_results.jsonl").read_text())["passed"]


def test_the_worked_example_of_the_metrics():
    right = GOOD.replace(" - {None}", "")
    fix = code(right, diagnosis={"cause": "`lst` is a typo for `list`.", "line": 2})
    actions = ask("Remove duplicates?"), code(right.replace("list", "lst")), TESTS, fix, TESTS
    result = play("loop-001", *actions, SUBMIT).result
    table = (ROOT / "docs/metrics.md").read_text("utf-8")
    for name, value in result.metrics.items():
        assert f"| `{name}` | {'null' if value is None else f'{value:g}'} |" in table
