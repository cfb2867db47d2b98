"""What must work straight after an install. CI also runs this on a wheel, outside the checkout."""

import json
import os
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from fake_provider import calls
from helpers import GOOD
from serving import Server, request

COMMAND = Path(sys.executable).with_name("loopgauge")


def loopgauge(*arguments, **environment):
    done = subprocess.run([COMMAND, *arguments], capture_output=True, env=os.environ | environment)
    assert done.returncode == 0, done.stderr
    return done


def test_help_imports_nothing_heavy():
    log = loopgauge("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    heavy = {"pydantic", "numpy", "openai", "fastapi", "mcp", "jinja2", "yaml", "sqlite3"}
    assert "typer" in imported and not imported & heavy


@pytest.mark.slow
def test_the_suite_the_prompts_and_the_page_are_installed(provider):
    assert len(json.loads(loopgauge("tasks", "list", "--json").stdout)) == 100
    assert len(json.loads(loopgauge("tasks", "list", "repository", "--json").stdout)) == 23
    provider.plays(
        calls("ask_clarification", {"question": "Duplicates?"}), calls("submit", {"code": GOOD})
    )
    ran = loopgauge("run", *provider.options, "--tasks=loop-001", "--out=runs/one", "--json")
    [episode] = json.loads(ran.stdout)["episodes"]
    assert episode["solved"] and episode["constraints"]["dedupe"]["asked"]
    assert "class Replay" in Path("runs/one/report.html").read_text("utf-8")
    loopgauge("report", "runs/one", "--html=zh.html", "--lang=zh")
    assert 'aria-label="当前位置"' in Path("zh.html").read_text("utf-8")
    with Server("--tasks=loop-001") as server, urllib.request.urlopen(server.url) as page:
        assert b"class Bench" in page.read()
        assert [run["name"] for run in request(f"{server.url}/api/page/runs")[1]["runs"]] == ["one"]


def test_chinese_and_spaces_work_in_an_ascii_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    loopgauge("tasks", "new", "my 任务", **ascii_only)
    loopgauge("run", "--agent=player/ideal", "--tasks=my 任务", "--out=runs/结果 é", **ascii_only)
    ran = loopgauge(
        "report", "runs/结果 é", "--json", "--csv=表.csv", "--html=页.html", **ascii_only
    )
    [episode] = json.loads(ran.stdout)["episodes"]
    assert episode["solved"] and episode["task_id"] == "my 任务"
    assert "结果 é" in Path("表.csv").read_text("utf-8")
