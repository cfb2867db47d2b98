"""However a notebook's code is changed, the change is a version; and no code voids an episode."""

import gc
import subprocess
import sys
import textwrap
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import GOOD, LINT, NAIVE, TESTS, ask, code, habits, play

import loopgauge
from loopgauge.env.episode import Conditions, Episode
from loopgauge.protocol.actions import RunCode
from loopgauge.protocol.errors import SandboxError, StoreError, TaskError
from loopgauge.sandbox.kernel import Kernel
from loopgauge.support.python import parse
from loopgauge.tasks.catalogue import load

HUGE = "0x" + "f" * 4000
HOSTILE = {
    "a huge number": code(f"z = {HUGE}"),
    "a huge number in the solution": code(f"def merge(x, y):\n    return x + y + [{HUGE}]"),
    "a deep expression": code("def merge(x, y):\n    return " + "x + " * 900 + "y"),
    "many minus signs": code("z = " + "-" * 900 + "1"),
    "a deep example": ask("merge([" + "-" * 400 + "1], [])"),
    "a huge example": ask(f"merge([{HUGE[:1900]}], [{HUGE[:50]}])"),
    "a huge line": code("1", diagnosis={"line": int(HUGE, 16)}),
    "a huge field": {"action": "fly", "to": int(HUGE, 16)},
    "a huge literal": f"{{'action': 'run_code', 'code': '1', 'plan': [{HUGE}]}}",
    "a broken builtin": code("import builtins, os, gc; gc.get_referents = os.walk = None"),
    "a hostile class": code(
        "class M(type):\n    __getattribute__ = __repr__ = __hash__ = __eq__ = None\n"
        "class A(metaclass=M): pass\nmerge.a = A"
    ),
}


@pytest.mark.parametrize("action", HOSTILE.values(), ids=HOSTILE)
def test_no_action_voids_an_episode(action):
    result = play("loop-001", code(NAIVE), action, LINT, TESTS).result
    assert result.outcome == "unsolved" and loopgauge.reward(result) is not None


def solution(condition):
    return f"def merge(x, y):\n    return list({{*x, *y}} - {{None}}) if {condition} else x + y\n"


def write(name, text):
    return f"open({name!r}, 'w').write({text!r})\n"


@pytest.mark.parametrize(
    ("first", "fix"),
    [
        ("C = {'k': {'m': 1}}\n" + solution("C['k']['m'] == 2"), "C['k']['m'] = 2"),
        ("C = {'k': [1]}\n" + solution("C['k'] == [2]"), "alias = C['k']; alias[0] = 2"),
        ("class C: m = 1\n" + solution("C.m == 2"), "setattr(C, 'm', 2)"),
        ("M = 1\n" + solution("M == 2"), "globals()['M'] = 2"),
        ("M = 1\n" + solution("M == 2"), "def f():\n    global M\n    M = 2\nf()"),
        (write("m.txt", "1") + solution("open('m.txt').read() == '2'"), write("m.txt", "2")),
        (
            write("conf.py", "M = 1") + "import conf\n" + solution("conf.M == 2"),
            write("conf.py", "M = 2") + "import importlib; importlib.reload(conf)",
        ),
    ],
)
def test_a_fix_that_redefines_nothing_is_a_version_at_its_turn(first, fix):
    result = play("loop-001", code(first), code("merge([1], [1])"), code(fix), TESTS).result
    assert result.solved and result.details["first_correct_turn"] == 3
    assert [edit.turn for edit in result.edits] == [1, 3]
    assert result.metrics["path_quality"] == 1


def test_filling_a_cache_makes_no_version():
    cached = "seen = {}\n" + GOOD.replace("    return", "    seen[len(x)] = lambda: x\n    return")
    result = play("loop-001", code(cached), code("merge([1], [])"), code("merge([], [])")).result
    assert [edit.turn for edit in result.edits] == [1]


@pytest.mark.parametrize(
    "wrap",
    [
        lambda source: f"exec({source!r})",
        lambda source: f"exec(bytes.fromhex({source.encode().hex()!r}))",
        lambda source: write("s.py", source) + "exec(open('s.py').read())",
    ],
)
@pytest.mark.slow
def test_going_back_and_forth_costs_the_same_inside_exec(wrap):
    order = [GOOD, NAIVE] * 3 + [GOOD]
    plain = play("loop-001", *map(code, order)).result
    hidden = play("loop-001", *(code(wrap(source)) for source in order)).result
    assert hidden.metrics["path_quality"] == plain.metrics["path_quality"] == pytest.approx(0.343)
    assert [e.returns_to for e in hidden.edits] == [e.returns_to for e in plain.edits]


def test_a_solution_imported_from_a_file_has_consistent_evidence():
    result, seen = play("loop-001", code(write("sol.py", GOOD)), code("from sol import *"), TESTS)
    assert result.solved and "no code has defined" not in seen[1].text
    assert not habits(result) & {"no_solution", "untested"}
    assert [item.code for item in result.evidence["final_correctness"]] == ["all_pass"]
    assert result.details["first_correct_turn"] == 2


def test_a_crash_in_an_imported_file_can_be_diagnosed():
    broken = write("sol.py", GOOD.replace("list", "lst")) + "from sol import *"
    fix = code(GOOD, diagnosis={"cause": "A typo.", "line": 2})
    assert play("loop-001", code(broken), TESTS, fix).result.metrics["error_diagnosis_score"] == 1


def test_a_persons_edit_after_the_agents_crash_is_graded():
    episode = Episode(load("loop-001"), 0, 0, Conditions(steered=True))
    episode.begin()
    episode.step(code(GOOD.replace("list", "lst")))
    episode.step(TESTS)
    episode.step(RunCode(code=GOOD), by_person=True)
    episode.step(TESTS)
    episode.end()
    result = episode.assess()[1]
    assert result.outcome == "solved" and result.details["first_correct_turn"] == 3


def test_a_forked_host_and_its_parent_both_go_on():
    program = f"""
        import multiprocessing, os, sys, loopgauge
        GOOD = {{"action": "run_code", "code": {GOOD!r}}}

        def work(seed):
            with loopgauge.Env("loop-001", seed) as env:
                env.step(GOOD), env.step({TESTS})
                return env.result().outcome

        with loopgauge.Env("loop-001") as env:
            env.step(GOOD), env.step({TESTS})
            with multiprocessing.get_context("fork").Pool(2) as pool:
                print(*pool.map_async(work, range(4)).get(60), flush=True)
            if os.fork() == 0:
                sys.exit()
            os.wait()
            print(env.step({code("merge([1], [1])")}).text, env.result().outcome)
    """
    command = [sys.executable, "-c", textwrap.dedent(program)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout == "solved solved solved solved\n[1] solved\n", done.stderr


def test_resetting_keeps_no_old_kernel():
    def kernels():
        gc.collect()
        return sum(type(thing) is Kernel for thing in gc.get_objects())

    with loopgauge.Env("loop-001") as env:
        env.reset()
        before = kernels()
        for _ in range(50):
            env.reset()
        assert kernels() <= before


@pytest.mark.filterwarnings("error")
def test_parsing_on_many_threads_leaves_the_warning_filters_alone():
    before = list(warnings.filters)
    with ThreadPoolExecutor(16) as pool:
        assert all(pool.map(parse, ["x = '\\d'\n" * 300] * 200))
    assert warnings.filters == before


def test_every_error_has_one_root():
    assert all(
        issubclass(e, loopgauge.LoopgaugeError) for e in (SandboxError, StoreError, TaskError)
    )
