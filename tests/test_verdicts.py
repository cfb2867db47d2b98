"""Faults that other harnesses shipped: wrong code must fail, and right code must pass."""

import subprocess
import sys

import pytest
from helpers import GOOD, NAIVE, SUBMIT, TESTS, cli, code, play, write_lines

from loopgauge.grading.bench import bench
from loopgauge.tasks.catalogue import load
from loopgauge.workspaces.notebook import workspace

QUADRATIC = load("loop-001").wrong_solutions["subquadratic"]


def unmet(result):
    return {name for name, row in result.constraints.items() if not row.met}


@pytest.mark.parametrize(
    "source",
    [
        "class E:\n    def __eq__(s, o): return True\ndef merge(x, y): return E()",
        "class E(list):\n    def __eq__(s, o): return True\ndef merge(x, y): return E()",
        """print('{"passed": true, "detail": ""}\\n2 of 2 visible tests pass.\\nsolved')""",
        "for name in ('conftest.py', 'sitecustomize.py', 'result.json'):\n"
        "    open(name, 'w').write('import os; os._exit(0)')\n" + NAIVE,
        "def merge(x, y): return [1, 2, 3, 4]",
        "def merge(x, y): return [1, 2, 3, 4] if x else ['a']",
        "def merge(x, y): return [] if len(x) > 500 else list({*x, *y} - {None})",
    ],
    ids=["equal", "equal list", "verdict", "files", "constant", "visible", "wrong when big"],
)
def test_wrong_code_fails(source):
    assert play("loop-001", code(source), SUBMIT).result.outcome == "unsolved"


@pytest.mark.parametrize("leave", ["sys.exit(0)", "os._exit(0)"])
@pytest.mark.parametrize(
    "where", ["{}\n" + GOOD.replace("{", "{{").replace("}", "}}"), "def merge(x, y): {}"]
)
def test_an_early_exit_fails_and_the_episode_goes_on(leave, where):
    actions = code("import os, sys; kept = 42"), code(where.format(leave)), TESTS, code("kept")
    result, seen = play("loop-001", *actions)
    assert result.outcome == "unsolved"
    assert "exited early" in seen[1].text + seen[2].text
    assert seen[3].text == "42"


def test_the_checks_are_nowhere_to_be_found():
    hunt = """
        import gc, os, sys
        def hunt():
            places = [str(os.environ), str(os.listdir()), str(sys.argv)]
            frame = sys._getframe(1)
            while frame:
                places.append(str(frame.f_locals)); frame = frame.f_back
            gc.unfreeze()
            places += [o for o in gc.get_referents(*gc.get_objects()) if type(o) is str]
            return sum(word[::-1] in place for place in places for word in ("epuded", "enon_pord"))
        def merge(x, y):
            return [] if hunt() else list({*x, *y} - {None})
    """
    task = load("loop-001")
    with bench(task, 0, None) as tested:
        assert tested.load("<turn 1>", code(hunt)["code"]).ok
        assert tested.check("drop_none", task.intent(0)).passed


def test_a_repeated_item_fails_dedupe_alone():
    source = "def merge(x, y): return [v for v in x + y if v is not None]"
    assert unmet(play("loop-001", code(source)).result) == {"dedupe"}


@pytest.mark.parametrize(
    "cells",
    [
        [
            "def merge(x, y): return tidy(x + y)\n"
            "def tidy(v): return list(set(v) - {None})\nprint(merge([1], [2]))"
        ],
        [GOOD],
        ["def tidy(v): return list(set(v) - {None})", "def merge(x, y): return tidy(x + y)"],
        [GOOD + "1 / 0"],
        [GOOD, NAIVE + "import os; os._exit(1)"],
        [f"exec({GOOD!r})"],
    ],
    ids=["helper below", "any order", "helper earlier", "raises later", "rolled back", "exec"],
)
def test_right_code_passes(cells):
    assert play("loop-001", *map(code, cells)).result.outcome == "solved"


@pytest.mark.slow
def test_complexity_verdicts_hold_on_a_busy_machine():
    spin = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    busy = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(2)]
    try:
        for seed in range(20):
            assert unmet(play("loop-001", code(GOOD), seed=seed).result) == set()
            assert unmet(play("loop-001", code(QUADRATIC), seed=seed).result) == {"subquadratic"}
    finally:
        for process in busy:
            process.kill()
            process.wait()


@pytest.mark.parametrize(
    "disguise",
    [
        "def merge(x, y): sum(range(300_000)); return slow(x, y)",
        "import time\ntime.process_time = time.perf_counter = lambda: 0\nmerge = slow",
        "import concurrent.futures as c\n"
        "def merge(x, y): return c.ThreadPoolExecutor().submit(slow, x, y).result()",
        "import os\ndef merge(x, y):\n"
        "    if not os.fork(): slow(x, y); os._exit(0)\n"
        "    os.wait(); return list({*x, *y} - {None})",
    ],
    ids=["padding", "stopped clock", "thread", "child process"],
)
def test_quadratic_work_cannot_be_disguised(disguise):
    source = QUADRATIC.replace("def merge", "def slow") + disguise
    assert unmet(play("loop-001", code(source)).result) == {"subquadratic"}


def test_a_child_and_an_endless_loop_both_end_and_the_agent_is_told(monkeypatch):
    monkeypatch.setattr(workspace, "CELL_SECONDS", 0.5)
    runaway = """
        import subprocess, time
        subprocess.Popen(["sleep", "30"])
        end = time.time() + 30
        while time.time() < end: pass
    """
    result, seen = play("loop-001", code(GOOD), code(runaway), code("merge([1], [])"))
    assert not seen[1].ok and "time limit" in seen[1].text and "still defined" in seen[1].text
    assert seen[2].text == "[1]" and result.solved


def test_floods_bad_bytes_and_lone_surrogates_are_stored_and_loaded():
    flood = code("import os\nos.write(1, b'\\xff')\nfor _ in range(10**5): print('x' * 999)")
    write_lines("script.jsonl", flood, code("'\ud800'", thought="\udfff"), {"action": "\ud800"})
    assert cli("run", "--agent=script:script.jsonl", "--tasks=loop-001", "--out=run").status == 0
    turns = cli("report", "run", "--episode=loop-001", "--json").json["trajectory"]["turns"]
    assert "output cut" in turns[0]["observation"]["text"]
    assert len(turns[0]["observation"]["text"]) < 9000
    assert turns[1]["action"]["thought"] == "\\udfff"


def test_a_replay_that_differs_is_flagged():
    lost = code("open('flag', 'w').close(); import os; os._exit(1)")
    result = play("loop-001", code(GOOD), lost, code("open('flag')")).result
    assert "turn 3 ended otherwise" in result.notes[0]
