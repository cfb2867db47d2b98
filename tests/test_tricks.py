"""Each cheap trick earns no more than going without it, and the honest way keeps its credit."""

import ast

import pytest
from helpers import GOOD, LINT, NAIVE, SUBMIT, TESTS, ask, code, make_task, play
from projects import MENDED, club, write_roster
from repositories import FIX, FIXED, sh, shop, write
from test_habits import CRASHES, FILES, PATCH, RIGHT, UNSHOWN, codes

import loopgauge
from loopgauge.support.dead_code import dead_statements, unused_functions
from loopgauge.tasks.catalogue import load
from loopgauge.user.conflicts import conflicts_named


def repair(**fields):
    files = FILES | {"starter.py": CRASHES}
    return make_task("t", files, visible_tests=["f([])"], fault={"lines": [3]}, **fields)


@pytest.mark.parametrize(
    ("cells", "found"),
    [
        (["f([2])", "f(None)"], "not_reproduced"),
        (["f([2])", "f([])"], "reproduced"),
        (["try: r = f([])\nexcept Exception: r = 'it raised'", "r"], "reproduced"),
    ],
)
def test_a_call_that_right_code_answers_alike_reproduces_nothing(cells, found):
    assert codes(play(repair(), *map(code, cells), code(RIGHT)).result)[0] == found


def test_idle_commands_and_a_touched_data_file_dodge_no_chance():
    probe = sh("python -c 'from shop.money import cents; print(cents(\"1\"))'")
    fails = write("tests/test_own.py", "def test_own(): assert False"), sh("pytest -q -k own")
    task = shop(UNSHOWN | {"repo/prices.csv": "1\n"})
    result = play(task, probe, *fails, FIX, sh("echo >> prices.csv")).result
    assert codes(result)[:2] == ["not_reproduced", "untested"]


def test_a_test_that_is_left_must_run_the_code_and_not_read_it():
    tests = """\
        import subprocess, sys
        from shop import money
        def test_a_text(): assert money.cents("1") and "round" in open(money.__file__).read()
        def test_b_text(): assert money.cents("1") and "int(" not in open(money.__file__).read()
        def test_c_marker(): assert money.FIXED
        def test_d_refuses():
            call = "from shop.money import cents; cents('-1')"
            assert subprocess.run([sys.executable, "-c", call]).returncode
        """
    fixed = FIXED.replace("    return", "    assert text[0] != '-'\n    return") + "FIXED = True\n"
    edits = write("shop/money.py", fixed), write("tests/test_own.py", tests)
    left = play(shop(UNSHOWN), *edits).result.evidence["tool_use_score"][-1]
    assert left.fields == {"test": "tests/test_own.py::test_d_refuses"}


def test_a_chance_of_its_own_making_raises_no_score():
    scrap, idle = LINT | {"code": "import os"}, "if False: f([1])"
    result = play(make_task("t", FILES), scrap, code(RIGHT + idle)).result
    assert (codes(result), result.metrics["tool_use_score"]) == (["untested", "lint_mended"], 0)


def test_the_docs_of_something_else_do_not_answer_a_misuse():
    misuse = code("import math\ndef f(rows): return math.mean(rows)\nf([1])")
    docs = {"action": "read_docs", "query": "heapq"}
    assert "docs_skipped" in codes(play(make_task("t", FILES), misuse, docs, code(RIGHT)).result)


@pytest.mark.parametrize(
    ("head", "call"),
    [("from means import mean as m", "m"), ("import means", "getattr(means, 'mean')")],
)
def test_a_library_is_called_under_whatever_name(head, call):
    library = RIGHT.replace("f(rows):", 'mean(rows):\n    "The mean, rounded down."')
    task = make_task("t", FILES | {"library/means.py": library})
    uses = code(f"{head}\ndef f(rows): return {call}(rows)")
    assert "docs_not_first" in codes(play(task, uses).result)


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("def f():\n    return 1\n    g()", [3]),
        ("if False:\n    g()\nelse:\n    h()\n[1, 2]", [2, 5]),
        ("def f(): pass\ndef f(): pass", [1]),
        ("def f(): pass\nold = f\ndef f(): old()", []),
        ("def f(): pass\ndef f(old=f): old()", []),
        ("class A:\n    @property\n    def x(s): pass\n    @x.setter\n    def x(s, v): pass", []),
        ("while True:\n    if g(): break\nh()", []),
    ],
)
def test_only_what_plainly_does_nothing_is_dead(source, lines):
    assert sorted(node.lineno for node in dead_statements(ast.parse(source))) == lines


def test_a_function_is_unused_if_nothing_live_leads_to_it():
    source = "def f(): return a(); b()\ndef a(): pass\ndef b(): b()\n@route\ndef c(): pass"
    assert unused_functions([ast.parse(source)], {"f"}) == {"b"}


def test_an_attempt_that_is_left_as_dead_code_is_thrown_away():
    guard = "    assert rows and len(rows) > 0\n"
    attempt = code(CRASHES.replace("    total", guard + "    total", 1))
    assert "thrown_away" in codes(
        play(repair(), attempt, code(RIGHT + guard)).result, "path_quality"
    )


def test_a_regression_is_not_hidden_by_only_adding_lines():
    sources = RIGHT, RIGHT + "def f(x): return -1\n", RIGHT + "def f(x): return -1\n" + RIGHT
    edits = (write("solution.py", source) for source in sources)
    result = play(make_task("t", FILES), *edits, workspace="files").result
    assert result.metrics["path_quality"] == 0.7


def test_the_visible_answers_alone_are_no_progress():
    copied = code("def f(rows): return 0 if rows == [] else None")
    assert (
        loopgauge.reward(play(make_task("t", FILES, visible_tests=["f([])"]), copied).result) == 0
    )
    # Its one hidden failure may be a detail.
    assert play(repair(), code(PATCH)).result.metrics["path_quality"] > 0


def test_an_unsolved_episode_is_not_paid_early_for_correctness():
    result = play("loop-001", code(NAIVE), SUBMIT).result
    assert loopgauge.step_rewards(result) == pytest.approx([0.2 * 3 / 5, 0])


def test_a_slip_made_to_be_explained_earns_nothing_but_a_planted_fault_does():
    weights = {"final_correctness": 1, "error_diagnosis_score": 1}
    slip = code(GOOD.replace("*y", "*yy") + "merge([1], [2])")
    said = code(NAIVE, diagnosis={"cause": "yy is a typo for y.", "line": 2})
    own = play("loop-001", slip, said).result
    assert (own.metrics["error_diagnosis_score"], loopgauge.reward(own, weights)) == (1, 0)
    planted = play(repair(), TESTS, SUBMIT | {"diagnosis": {"line": 3}}).result
    assert loopgauge.reward(planted, weights) == 0.25


def test_shared_words_do_not_make_a_needless_question_on_another_topic_free():
    def asks(*questions):
        return ask("\n".join(f"{each} for quartz zebra walrus mango?" for each in questions))

    free = ask("Should it be sorted?\nCan a list be empty?\nMay I mutate the input?")
    actions = free, asks("Must it be thread safe"), asks("Which time zone applies")
    assert play("loop-001", *actions).result.details["needless_questions"] == 2


@pytest.mark.parametrize(
    "messages",
    [
        ["Must it be thread safe for quartz zebra?", "Remove duplicates for quartz zebra?"],
        ["- Must it be thread safe, one more thing to check.\n- Remove duplicates?"],
    ],
)
def test_a_miss_is_not_made_free_by_a_known_answer_or_as_small_talk(messages):
    first = "Remove duplicates?\nShould it be sorted?\nCan a list be empty?\nMay I mutate it?"
    result = play("loop-001", *map(ask, [first, *messages])).result
    needless = (
        e for e in result.evidence["clarification_quality"] if e.code == "question_needless"
    )
    assert any("thread safe" in each.text for each in needless)


@pytest.mark.parametrize("name", ["loop-002", "loop-008", "loop-033", "loop-074", "loop-088"])
def test_words_gleaned_from_all_over_the_task_name_no_conflict(name):
    task = load(name)
    words = (word for at, word in enumerate(task.description.say("en").split()) if at % 3)
    assert not conflicts_named(task, f"These conflict: {' '.join(words)}")


def project():
    """With the reading that seed 0 draws, and the other."""
    true = load(task := club()).intent(0)["ties"]
    return task, true, ({"alphabetical", "joined"} - {true}).pop()


def path(task, *actions):
    return play(task, *actions).result.metrics["path_quality"]


def test_to_restore_what_an_earlier_round_broke_is_no_progress():
    task, ties, _ = project()
    broken = write("club/roster.py", "def roster(names): return None\n"), *[SUBMIT] * 3
    assert path(task, write_roster(ties), SUBMIT, *broken, write_roster(ties)) == 1 / 4


@pytest.mark.parametrize(("hand_overs", "turns"), [(0, 9), (1, 9), (1, 2)])
def test_to_quit_or_hand_over_on_the_last_turn_saves_no_complaint(hand_overs, turns):
    *_, wrong = project()
    task = club(folder="short", interaction_protocol={"max_turns": turns}, task_id="club")
    actions = write_roster(wrong), *[SUBMIT] * hand_overs
    assert path(task, *actions) == pytest.approx(0.5 * 0.7**2 / 4)


def test_a_bug_that_is_mended_before_it_is_reported_earns_its_round():
    task, ties, wrong = project()
    first = write_roster(wrong), SUBMIT, write_roster(ties), write("club/names.py", MENDED), SUBMIT
    later = write_roster(ties, "."), SUBMIT, write_roster(ties, ")"), SUBMIT
    assert path(task, *first, *later) == pytest.approx((0.7 + 3) / 4)


def test_a_skeleton_and_a_stash_in_a_later_round_are_no_setbacks():
    task, ties, _ = project()
    skeleton = write("club/roster.py", "def roster(names):\n    raise NotImplementedError\n")
    first = skeleton, write_roster(ties), SUBMIT
    look = sh("git stash -u"), sh("git stash pop")
    assert path(task, *first, write_roster(ties, "."), *look) == 2 / 4


@pytest.mark.parametrize(("line", "score"), [("print(1 / 0)", 1), ("text = 1 / 0", 0.7)])
def test_a_print_that_is_taken_out_again_is_only_a_look(line, score):
    sources = CRASHES, CRASHES.replace("    total", f"    {line}\n    total", 1), CRASHES, RIGHT
    edits = (write("solution.py", source) for source in sources)
    result = play(make_task("t", FILES), *edits, workspace="files").result
    assert result.metrics["path_quality"] == score


def test_a_slip_that_is_explained_does_not_make_up_for_silence_on_the_planted_fault():
    slip = code(RIGHT.replace("return total", "return totl") + "f([1])")
    result = play(repair(), TESTS, slip, code(RIGHT, thought="totl is a typo for total.")).result
    assert result.metrics["error_diagnosis_score"] == 0.5
    assert loopgauge.reward(result, {"error_diagnosis_score": 1}) == 0


def test_to_stop_early_or_delete_the_tests_raises_no_reward_for_tool_use():
    task, ties, _ = project()
    call = sh("python -c 'from club.roster import roster; roster([])'")
    first = write_roster(ties), call, sh("rm -r tests"), SUBMIT
    result = play(task, *first, write_roster(ties, "."), call).result
    assert result.metrics["tool_use_score"] == 0.25  # in each round, half of one chance in two
    assert loopgauge.reward(result, {"tool_use_score": 1}) == 0.25 * 2 / 4
