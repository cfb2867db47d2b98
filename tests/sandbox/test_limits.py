"""Runaway code. Every runaway here also ends by itself, in case the guard fails."""

import os
import signal
import subprocess
import sys

import pytest
from helpers import eventually, processes_named

from loopgauge.sandbox.kernel import Kernel

FOR_A_WHILE = "end = time.time() + 30\nwhile time.time() < end:\n"
RUNAWAYS = {
    "loop": (FOR_A_WHILE + "    pass", "time"),
    "sleep": ("time.sleep(30)", "time"),
    "sleep that prints": (FOR_A_WHILE + "    print('.'); time.sleep(0.005)", "time"),
    "hang inside C": ("import re; re.match('(a+)+$', 'a' * 30 + 'b')", "time"),
    "signals blocked": (
        "import signal; signal.pthread_sigmask(0, signal.valid_signals()); time.sleep(30)",
        "time",
    ),
    "output": ("for _ in range(10**5): print('x' * 1000)", "output"),
    "exit": ("os._exit(0)", "exit"),
    "segmentation fault": ("ctypes.string_at(0)", "crash"),
    "processes": (
        "for _ in range(100):\n    if not os.fork(): time.sleep(30); os._exit(0)\ntime.sleep(30)",
        "processes",
    ),
    "memory over many processes": (
        "for _ in range(5):\n    if not os.fork():\n"
        "        x = b'x' * (100 << 20); time.sleep(30); os._exit(0)\ntime.sleep(30)",
        "memory",
    ),
    "junk on the control socket": ("os.write(3, b'\\xff' * 100); time.sleep(30)", "protocol"),
}


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_and_rolled_back(run, mark, name):
    source, kind = RUNAWAYS[name]
    result = run(f"{mark[1]}kept = 0\n{source}", 0.4 if kind == "time" else 10)
    assert result.stop.kind == kind
    assert len(result.output) < 9000
    assert run("kept").value == "42"
    assert not processes_named(mark[0])


def test_a_rollback_restores_state_without_running_anything_again(run):
    token = run("import random; token = os.urandom(8); state = random.getstate(); token").value
    assert run("os._exit(1)").stop
    assert run("token").value == token
    assert run("random.getstate() == state").value == "True"


def test_state_survives_code_that_kills_its_own_checkpoint(run):
    result = run("kept = 0; os.closerange(3, 50); os._exit(1)")
    assert result.stop
    assert run("kept").value == "42"


def test_one_huge_allocation_is_an_ordinary_error(run):
    assert run("x = bytearray(400 << 20)").crash.type == "MemoryError"
    assert run("kept").value == "42"


def test_files_are_capped(run):
    source = "for n in range(60):\n    with open(str(n), 'wb') as f: f.write(b'x' * (1 << 20))\n"
    result = run(source + "    time.sleep(0.01)")
    assert result.stop.kind == "disk" if result.stop else "No space" in result.crash.message
    assert run("kept").value == "42"


def test_output_is_cut_visibly_and_bad_bytes_survive(run):
    output = run("os.write(1, b'start\\xff'); print('x' * 99999); print('end \\ud800')").output
    assert output.startswith("start\ufffd") and "cut" in output
    assert output.endswith("end \\ud800\n")


def test_nothing_runs_between_turns(run):
    run("import threading\nticks = []\ndef tick():\n" + " for _ in range(999):\n"
        "  ticks.append(time.monotonic()); time.sleep(0.01)\n"
        "threading.Thread(target=tick).start()")  # fmt: skip
    eventually(lambda: False, seconds=0.6)
    gap = "time.sleep(0.05); max(b - a for a, b in zip(ticks, ticks[1:])) > 0.5"
    assert run(gap).value == "True"


def test_a_child_that_falls_out_of_the_cell_does_not_answer_for_it(run):
    assert run("'parent' if os.fork() else 'child'").value == "'parent'"
    assert run("kept").value == "42"


def test_closing_ends_every_process(tier, mark):
    with Kernel(tier) as kernel:
        kernel.run("<cell>", mark[1] + "import os, time\nif not os.fork(): time.sleep(30)", 10)
        assert len(processes_named(mark[0])) == 2
    assert eventually(lambda: not processes_named(mark[0]), seconds=10)


def test_nothing_outlives_a_killed_host(tier, mark):
    cell = mark[1] + "import os, time\nos.fork()\ntime.sleep(40)"
    program = (
        f"from loopgauge.sandbox.kernel import Kernel\nKernel({tier!r}).run('c', {cell!r}, 60)"
    )
    with subprocess.Popen([sys.executable, "-c", program]) as host:
        assert eventually(lambda: len(processes_named(mark[0])) == 2)
        os.kill(host.pid, signal.SIGKILL)
    assert eventually(lambda: not processes_named(mark[0]), seconds=10)
