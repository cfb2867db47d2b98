"""Tasks that a person types into the workbench, with pasted code and tests."""

import re

import pytest
from helpers import TESTS, play

from loopgauge.protocol.errors import InputError
from loopgauge.server.workbench.project import NotReady, check_ready
from loopgauge.tasks.own import own_task, pasted_files

CODE = "class Stack(list): pass\ndef f(n): return 2 * n\ndef _g(): return 1 / 0\n"
PYTEST_FILE = """\
from __future__ import annotations
import pytest
from shop.maths import f

@pytest.fixture
def two(): return 2

@pytest.mark.parametrize("n", [0, 1])
def test_same(n): assert f(n) == n

class TestF:
    def test_fixture(self, two): assert f(two) == 4
    def test_raises(self):
        with pytest.raises(TypeError): f(None)
"""


def typed(code, tests, path=""):
    return own_task("Write f.", *pasted_files(code, tests, path, []), 5)


@pytest.mark.parametrize(
    ("tests", "passed", "failed"),
    [
        (PYTEST_FILE, 3, 1),
        (
            "\ufeff" + PYTEST_FILE.replace("from shop.maths import f", "").replace("\n", "\r\n"),
            3,
            1,
        ),
        ("assert f(1) == 2\nf(2) == 5\nassert f(0) < 1, 'why'; assert f(3)", 3, 1),
        ("s = Stack([1, 2])\nassert s.pop() == 2\nassert s.pop() == 1", 1, 0),
        ("import doubling as d\nN = 2\ndef test_n(): assert d.f(N) == 4\nassert d.f(N) == 5", 1, 1),
        ("for n in range(3):\n assert f(n) == n\nwith pytest.raises(Exception): _g()", 1, 1),
        (
            "import unittest\nclass F(unittest.TestCase):\n def test(s): s.assertTrue(f(0))",
            0,
            1,
        ),
    ],
)
def test_pasted_tests_get_pytests_own_verdict(tests, passed, failed):
    summary = play(typed(CODE, tests), TESTS).seen[0].text
    counts = {word: int(count) for count, word in re.findall(r"(\d+) (passed|failed)", summary)}
    assert (counts.get("passed", 0), counts.get("failed", 0)) == (passed, failed)


def test_a_pytest_file_is_kept_as_it_is_and_async_tests_get_their_plugin():
    assert pasted_files("", PYTEST_FILE, "", [])[0]["test_maths.py"].text == PYTEST_FILE
    tree, settings = pasted_files("", "async def test_f(): assert await f(1)", "", [])
    assert settings.requirements == ("pytest-asyncio",) and "auto" in tree["pytest.ini"].text


@pytest.mark.parametrize(
    ("code", "tests", "path", "cause"),
    [
        ("", "f(1)", "", "none was found"),
        ("", "\nassert (", "", "Tests, line 2"),
        ("", "", "../x.py", "File name"),
        ("import absent_one", "", "", "`absent_one` cannot be imported"),
        (CODE, "import absent_two\nassert f(1)", "", "`absent_two` cannot be imported"),
        ("def f(:", "assert f(1)", "", r"SyntaxError.*in test_solution\.py"),
    ],
)
def test_a_task_that_cannot_be_played_is_refused_with_the_cause(code, tests, path, cause):
    with pytest.raises(InputError, match=cause):
        check_ready(typed(code, tests, path), None, is_project=False)


def test_tests_may_come_before_the_code_but_not_before_a_library():
    check_ready(typed("", PYTEST_FILE), None, is_project=False)
    with pytest.raises(NotReady, match="cannot import name 'absent'"):
        check_ready(typed("", "from json import absent\nassert absent"), None, is_project=False)
