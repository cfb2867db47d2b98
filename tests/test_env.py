import pytest
from helpers import GOOD, LINT, NAIVE, SUBMIT, TESTS, ask, code, make_task, play

import loopgauge
from loopgauge.protocol.actions import RunCode
from loopgauge.protocol.results import METRICS


def test_the_documented_interface():
    with loopgauge.Env("loop-001", seed=0) as env:
        first = env.reset()
        assert (first.ok, first.done, first.turns_left) == (True, False, 10)
        assert "merge(x, y)" in first.text
        assert not any(secret in first.text for secret in ("None", "uplicate", "ambiguous", "O(n"))
        assert (
            "twice" in env.step('{"action": "ask_clarification", "question": "Duplicates?"}').text
        )
        assert env.step(RunCode(code=GOOD)).turns_left == 8
        result = env.result()
    assert (result.outcome, result.solved, result.turns) == ("solved", True, 2)
    assert (result.constraints["dedupe"].met, result.constraints["dedupe"].asked) == (True, True)
    assert not result.constraints["drop_none"].asked
    assert tuple(result.metrics) == METRICS


def test_state_lasts_and_tracebacks_show_only_the_agents_frames():
    cells = "open('f', 'w').write('a')\ndef f(): return 1 / 0", "print(open('f').read()); 2", "f()"
    seen = play("loop-001", *map(code, cells)).seen
    assert seen[1].text == "a\n2"
    assert not seen[2].ok and seen[2].text.count("File ") == 2
    assert '"<turn 1>", line 2' in seen[2].text and "return 1 / 0" in seen[2].text


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ({"action": "fly"}, "run_code, run_tests"),
        ({"action": "run_code"}, '"code" is missing'),
        ({"action": "run_code", "code": 5}, '"code" is wrong'),
        ({"action": ["run_code"], 5: 6}, "missing"),
        ({"action": "read_docs", "query": "re"}, "not available"),
        ("I am thinking.", "no action"),
        (None, "JSON object"),
        (code("def f(:"), "SyntaxError"),
        (code("\0"), "Error"),
        (code("(" * 5000), "Error"),
        (code("input()"), "EOFError"),
    ],
)
def test_a_bad_action_costs_a_turn_and_never_raises(action, told):
    result, (seen,) = play("loop-001", action)
    assert (seen.ok, seen.done, seen.turns_left) == (False, False, 9)
    assert told in seen.text and result.outcome == "unsolved"


def test_the_last_code_is_graded_at_the_turn_limit():
    result, seen = play("loop-001", code(GOOD), *[code("1")] * 10)
    assert [observation.done for observation in seen] == [False] * 9 + [True] * 2
    assert (result.solved, result.turns, result.ending) == (True, 10, "turn_limit")


def test_submit_runs_its_code_first_and_shows_no_hidden_result():
    good, bad = (play("loop-001", SUBMIT | {"code": source}) for source in (GOOD, NAIVE))
    assert good.result.solved and not bad.result.solved
    assert good.seen == bad.seen


def test_giving_up_ends_the_episode():
    result, seen = play("loop-001", {"action": "give_up", "reason": "too hard"})
    assert seen[0].done and result.ending == "gave_up"


def test_visible_tests_show_input_expected_and_actual():
    seen = play(
        "loop-001", TESTS, code("def merge(x, y): return y"), TESTS, code(NAIVE), TESTS
    ).seen
    assert "'merge' is not defined" in seen[0].text
    assert (
        "FAIL merge([1, 2], [3, 4])\n  expected: [1, 2, 3, 4]\n  actual:   [3, 4]" in seen[2].text
    )
    assert [seen[2].ok, seen[4].ok] == [False, True]


def test_defining_the_wrong_name_is_pointed_out():
    assert "`merge`" in play("loop-001", code("def merge_lists(a, b): return a")).seen[0].text


def test_code_sent_with_another_action_is_not_dropped_in_silence():
    assert "code was not run" in play("loop-001", TESTS | {"code": GOOD}).seen[0].text


def test_the_linter_knows_earlier_cells_and_forgets_replaced_code():
    seen = play(
        "loop-001",
        code("import os\nlimit = 3\ndef merge(x, y): return z"),
        LINT,
        LINT | {"code": "print(limit, nope)"},
        code(GOOD),
        LINT,
    ).seen
    assert "line 1: F401" in seen[1].text and "line 3: F821" in seen[1].text
    assert "nope" in seen[2].text and "limit" not in seen[2].text
    assert seen[4].text == "The linter found no problems."


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("heapq.nsmallest", "smallest elements"),
        ("how does Counter in collections work?", "counting hashable items"),
        ("str.split", "maxsplit"),
        ("tally", "Counts in dozens"),
        ("dozens", "Counts in dozens"),
        ("zzzz", "own library: tally"),
    ],
)
def test_docs_cover_the_standard_library_and_the_tasks_own(tmp_path, query, expected):
    files = {"library/tally.py": 'def dozens(n):\n    """Counts in dozens."""\n    return n // 12'}
    actions = {"action": "read_docs", "query": query}, code("import tally; tally.dozens(24)")
    seen = play(make_task(tmp_path / "task", files), *actions).seen
    assert expected in seen[0].text and seen[1].text == "2"


def test_reveal_gives_the_intent_and_leaves_nothing_to_ask():
    with loopgauge.Env("loop-001", reveal=True, lang="zh") as env:
        assert "去重" in env.reset().text
        env.step(ask("Should duplicates go?"))
        assert env.result().metrics["clarification_quality"] is None


def test_reset_starts_afresh():
    with loopgauge.Env("loop-001") as env:
        env.reset()
        env.step(code(GOOD))
        assert env.result().solved
        assert env.reset().turns_left == 10
        assert "NameError" in env.step(code("merge")).text
        assert not env.result().solved
