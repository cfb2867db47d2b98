"""Tasks that a person types into the workbench."""

import pytest
from helpers import TESTS, code, play

from loopgauge.protocol.errors import InputError
from loopgauge.tasks.own import own_task

STACK = "class Stack(list): pass\ndef f(n): return 2 * n\n"


@pytest.mark.parametrize(
    ("tests", "verdicts"),
    [
        ("assert f(1) == 2\nf(2) == 5\nassert f(0) < 1, 'why'", [True, False, True]),
        ("assert f(1) == f(2)\nassert not f(0)\nassert f(3)", [False, True, True]),
        ("s = Stack([1, 2])\nassert s.pop() == 2\nassert s.pop() == 1", [True, True]),
        ("import math\nassert math.isclose(f(0.1), 0.2)", [True]),
        ("def test_a():\n assert f(1) == 2\ndef test_b():\n assert f(1) == 3", [True, False]),
        (
            "for n in range(3):\n assert f(n) == n + n\nfor n in [1]:\n assert f(n) == 1",
            [True, False],
        ),
        ("assert missing(1) == 2", [False]),
    ],
)
def test_tests_are_read_as_people_write_them(tests, verdicts):
    told = play(own_task("Write f.", "", tests, 5), code(STACK), TESTS).seen[1].text.split("\n")
    assert [line[:4] == "PASS" for line in told if line[:4] in ("PASS", "FAIL")] == verdicts


@pytest.mark.parametrize(
    ("description", "tests", "cause"),
    [(" ", "", "Describe"), ("x", "f(1)", "none was found"), ("x", "\nassert (", "Tests, line 2")],
)
def test_a_task_that_cannot_be_played_is_refused(description, tests, cause):
    with pytest.raises(InputError, match=cause):
        own_task(description, "", tests, 5)
