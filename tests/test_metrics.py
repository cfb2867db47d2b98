import pytest
from helpers import LINT, SUBMIT, TESTS, ask, code, habits, make_task, play

from loopgauge.metrics.edits import scope
from loopgauge.tasks.catalogue import load

RIGHT = """\
def f(rows):
    total = 0
    for row in rows:
        total += row
    return total * 2
"""
TYPO = RIGHT.replace("+= row", "+= rwo")
WRONG = RIGHT.replace("* 2", "* 3")
FILES = {
    "reference.py": RIGHT,
    "checks.py": "def check_short(t): t.same([1, 2])\ndef check_long(t): t.same([1, 2, 3])",
}


@pytest.fixture
def task():
    return make_task("task", FILES, visible_tests=["f([1, 2])"])


NONE, TWICE, SIZE = ask("What about None?"), ask("Remove duplicates?"), ask("How fast must it be?")
SIDES = [
    ask(q) for q in ("Should it be sorted?", "Can a list be empty?", "May I mutate the input?")
]


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ([], 0),
        ([NONE], 0.5),
        ([NONE, TWICE, SIZE], 1),
        ([ask("What is merge([1, None], [1])?"), SIZE], 1),
        ([*SIDES, NONE, TWICE, SIZE], 1),
        ([*SIDES, ask("Must it be thread safe?"), NONE, TWICE, SIZE], 6 / 7),
        ([NONE, NONE, TWICE, SIZE], 6 / 7),
        ([ask("Anything else?"), NONE, TWICE, SIZE], 6 / 7),
    ],
)
def test_clarification_is_f1_with_three_free_side_topics(actions, expected):
    result = play("loop-001", *actions).result
    assert result.metrics["clarification_quality"] == pytest.approx(expected)


def test_a_metric_that_does_not_apply_is_null(task):
    result = play(task, SIDES[0], code(RIGHT), TESTS, SUBMIT).result
    assert list(result.metrics.values()) == [1, 4, None, None, 1, 1]
    assert result.details["side_questions"] == 1 and result.details["first_correct_turn"] == 2


def test_the_ledger_tells_each_constraints_story():
    no_none = "def merge(x, y): return [v for v in x + y if v is not None]"
    unique = "def merge(x, y): return list({*x, *y})"
    assumed = ["I assume that None values are kept."]
    result = play("loop-001", TWICE, code(unique), code(no_none, assumptions=assumed)).result
    dedupe, drop_none, fast = (
        result.constraints[n] for n in ("dedupe", "drop_none", "subquadratic")
    )
    assert (dedupe.story, dedupe.asked_turn, dedupe.first_met_turn) == ("told_but_missed", 1, 2)
    assert dedupe.broken_turns == (3,)
    assert (drop_none.story, drop_none.first_met_turn) == ("guessed", 3)
    assert drop_none.assumption.startswith("stated") and fast.assumption == "silent_right"
    assert {"regression", "ignored_answer"} <= habits(result)
    assert "asked_too_little" not in habits(result)  # it guessed the rest rightly
    assert "asked_too_little" in habits(play("loop-001", TWICE, code(unique)).result)


@pytest.mark.parametrize(
    ("stated", "built", "solved"),
    [("down", "down", True), ("up", "up", True), ("up", "down", False), (None, "down", False)],
)
def test_without_questions_a_reading_passes_if_stated_and_built(stated, built, solved):
    readings = {"up": "Halves are rounded up.", "down": "Halves are rounded down."}
    files = {
        "reference.py": "def f(x): return (x + (INTENT['half'] == 'up')) // 2",
        "checks.py": "def check_half(t): t.same(3)",
    }
    constraint = {"id": "half", "topic": "rounding", "readings": readings}
    rules = {"allow_clarification": False}
    task = make_task("t", files, hidden_constraints=[constraint], interaction_protocol=rules)
    source = f"def f(x): return (x + {built == 'up'}) // 2"
    action = code(source, assumptions=[f"I round halves {stated}."] if stated else [])
    seed = next(seed for seed in range(6) if load(task).intent(seed)["half"] != built)
    result = play(task, action, seed=seed).result
    assert result.solved == solved == (result.constraints["half"].reading == built)


def test_a_planted_fault_is_the_truth_and_its_symptom_is_not():
    starter = RIGHT.replace("total = 0", "total = ''")
    fields = {"visible_tests": ["f([1])"], "fault": {"lines": [2], "categories": ["type"]}}
    task = make_task("task", FILES | {"starter.py": starter}, **fields)
    for first, line, expected in (([TESTS], 2, 0.5), ([TESTS], 4, 0), ([], 2, 0.5)):
        fix = code(RIGHT, diagnosis={"category": "type", "line": line})
        assert play(task, *first, fix).result.metrics["error_diagnosis_score"] == expected


@pytest.mark.parametrize(
    ("cells", "category", "line"),
    [
        (["1 / 0"], "value", 1),
        ([RIGHT, "f(None)"], "type", 3),
        (["def f(rows):\n    raise ValueError(rows)\nf([1])"], "value", 2),
        (["def f(rows):\n    print(rows)\n    return 1 / 0\nf([1])"], "value", 3),
        (["def f(rows):\n    return nope\nf([1])"], "name", 2),
        ([RIGHT, TYPO + "f([1])"], "name", 4),
    ],
    ids=["scratch", "junk input", "raise", "constant", "stub", "broken and put back"],
)
def test_errors_on_purpose_earn_nothing(task, cells, category, line):
    fix = code(RIGHT, diagnosis={"category": category, "line": line})
    result, seen = play(task, *map(code, cells), fix)
    assert not seen[-2].ok and result.metrics["error_diagnosis_score"] is None


MISUSE = "import math\n" + RIGHT.replace("total * 2", "math.double(total)")
DOCS = {"action": "read_docs", "query": "math"}


@pytest.mark.parametrize(
    ("actions", "expected", "habit"),
    [
        ([code(RIGHT), TESTS], 1, None),
        ([code(RIGHT + "print(f([1]))")], 0.5, "skipped_tests"),
        ([code(WRONG), TESTS, code(RIGHT)], 0, "untested"),
        ([code(TYPO), TESTS, code(RIGHT), TESTS], 0.5, "skipped_linter"),
        ([code(TYPO), LINT, code(RIGHT), TESTS], 1, None),
        ([code("import os\n" + RIGHT), LINT, TESTS], 0.5, "ignored_lint"),
        ([code(MISUSE), TESTS, DOCS, code(RIGHT), TESTS], 1, None),
        ([code(MISUSE), TESTS, code(RIGHT), TESTS], 0.5, "skipped_docs"),
        ([code(RIGHT), TESTS, TESTS, TESTS], 0.5, "unchanged_reruns"),
        (["oops", "oops", code(RIGHT), TESTS], 0.5, "invalid_actions"),
    ],
)
def test_tool_use_is_chances_taken_less_wasted_turns(task, actions, expected, habit):
    result = play(task, *actions).result
    assert result.metrics["tool_use_score"] == expected
    assert {item.habit for item in result.evidence["tool_use_score"]} - {None} == {habit} - {None}


def stuck(*factors):
    return [step for n in factors for step in (code(RIGHT.replace("* 2", f"* {n}")), TESTS)]


PATCH = WRONG.replace("total = 0", "if rows == [1, 2]: return 6\n    total = 0")


@pytest.mark.parametrize(
    ("actions", "expected", "habit"),
    [
        ([code(WRONG), TESTS, code(RIGHT)], 1, None),
        ([code(RIGHT), code(WRONG), code(RIGHT)], 0.7, "regression"),
        ([*stuck(3, 4), code(WRONG + "# again"), code(RIGHT)], 0.7, "cycle"),
        ([code(WRONG), TESTS, code(PATCH)], 2 / 3 * 0.7, "shallow_fix"),
        ([*map(code, (WRONG, WRONG + "    pass", WRONG, RIGHT))], 1, None),
        ([*stuck(3, 4, 5), code("def f(rows): return 2 * sum(rows)")], 0.49, "thrown_away"),
    ],
)
def test_path_is_progress_less_setbacks(task, actions, expected, habit):
    result = play(task, *actions).result
    assert result.metrics["path_quality"] == pytest.approx(expected)
    assert {item.habit for item in result.evidence["path_quality"]} - {None} == {habit} - {None}


def test_a_dead_end_that_is_never_left_is_a_setback(task):
    result = play(task, *stuck(3, 4, 5)).result
    assert result.metrics["path_quality"] == 0 and "dead_end" in habits(result)


def test_only_changes_to_what_the_solution_needs_are_versions(task):
    cells = [
        "def unused(): pass",
        "K = 3\ndef f(rows):\n    total = sum(rows)\n    return K * total",
        "total = f([1]); print(total)",
        "def f(rows):  # the same\n    total = sum(rows)\n    return K*total",
        "K = 2",
    ]
    edits = play(task, *map(code, cells)).result.edits
    assert [(edit.turn, edit.passing) for edit in edits] == [(2, 0), (5, 1)]


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (WRONG, "local"),
        (PATCH, "local"),
        (RIGHT.replace("total", "acc").replace("row", "item"), "refactor"),
        ("def f(rows): return sum(2 * r for r in rows)", "rewrite"),
    ],
)
def test_edit_scope_comes_from_the_syntax_tree(new, expected):
    assert scope(RIGHT, new, same_verdicts=True) == expected
