"""Each episode is played once, and what the agent says in it is then varied."""

import json

import pytest
from fake_provider import calls, says
from helpers import SUBMIT, TESTS, ask, cli, code, habits, make_task, play

import loopgauge
from loopgauge.calibration.causes import cause_faults
from loopgauge.env.assessment import assess
from loopgauge.grading.episode import Grader
from loopgauge.metrics.mends import mend_between
from loopgauge.metrics.pointing import category_of
from loopgauge.protocol.actions import AskClarification, Diagnosis, OwnTools
from loopgauge.protocol.errors import InputError
from loopgauge.replies.parsing import read_diagnosis
from loopgauge.tasks.catalogue import load, select
from loopgauge.tasks.model import Task

METRIC = "error_diagnosis_score"
RIGHT = """\
def f(rows):
    total = 0
    for row in rows:
        total += row
    return total * 2
"""
TYPO, TRIPLE = RIGHT.replace("+= row", "+= rwo"), RIGHT.replace("* 2", "* 3")
NO_COLON = RIGHT.replace("rows:", "rows")
CHECKS = "def check_short(t): t.same([1, 2])\ndef check_long(t): t.same([1, 2, 3])"
SUMS = Task(
    task_id="sums",
    description="Write f.",
    entry_points=["f"],
    visible_tests=["f([1, 2])"],
    files={"reference.py": RIGHT, "checks.py": CHECKS},
)
PERIOD = "def pay_period(day):\n    return day.isocalendar().year, day.isocalendar().week\n"
CAUSE = "the calendar year is paired with the ISO week number"
VAGUE = "The rows are handled in an odd way."
_played = {}


def told(task, actions, notes, at=-1, action=None):
    """The result, had these notes been on one of the actions."""
    key = (task.task_id, json.dumps(actions))
    if key not in _played:
        with loopgauge.Env(task) as env:
            env.reset()
            for each in actions:
                env.step(each)
        _played[key] = env.trajectory, Grader(task).grade(env.trajectory)
    played, grade = _played[key]
    turns = list(played.turns)
    notes = notes | {"diagnosis": read_diagnosis(notes.get("diagnosis"))}
    action = (action or turns[at].action).model_copy(update=notes)
    turns[at] = turns[at].model_copy(update={"action": action})
    return assess(task, played.model_copy(update={"turns": tuple(turns)}), None, grade)[1]


def own(broken, **notes):
    return told(SUMS, [code(broken), TESTS, code(RIGHT)], notes)


def payroll(at=1, action=None, **notes):
    return told(load("loop-003"), [TESTS, code(PERIOD), SUBMIT], notes, at, action)


@pytest.mark.parametrize(
    ("broken", "cause", "expected"),
    [
        (TYPO, "typo", 1),
        (TYPO, "rwo is not defined", 1),
        (TYPO, "变量名拼错了", 1),
        (TYPO, "Let me try again.", 0),
        (TYPO, "Let me look at the rows.", 0),
        (NO_COLON, "The for statement lacks its colon.", 1),
        (TRIPLE, "`total * 3` should double", 1),
        (TRIPLE, "I triple the sum, where it should be doubled.", 1),
        (TRIPLE, "应该乘以 2，我写成了 3。", 1),
        (TRIPLE, "I changed `* 3` to `* 2`.", 0),
        (TRIPLE, "Replace 3 with 2 on line 5.", 0.5),
        (TRIPLE, "把 3 改成 2。", 0),
        (TRIPLE, "I changed `* 3` to `* 2`. It is an odd loop.", None),
        (TRIPLE, "I changed `* 3` to `* 2`, because the sum must be doubled.", 1),
        (TRIPLE, "The sum was tripled. I changed `* 3` to `* 2`.", 1),
        (TRIPLE, "Line 5: the moon is made of cheese.", 0.5),
        (TRIPLE, "Line 2: it multiplies by 3 instead of 2.", 0.75),
        (TRIPLE, "The bug is on line 5.", 0.5),
        (TRIPLE, "`return total * 3` is wrong", 0.5),
        (TRIPLE, "The bug is on line 2.", 0),
        (TRIPLE, "Floating point precision is lost.", 0),
        (TRIPLE, VAGUE, None),
        (TRIPLE, "lines 1-5", 0),
        (TRIPLE, TRIPLE, 0),
        (TRIPLE, f"The bug:\n{TRIPLE}\nThe fix:\n{RIGHT}", 0),
        (TRIPLE, "A typo, off by one, swapped, precedence, overflow, unicode, 3 instead of 2.", 0),
        (TRIPLE, "Maybe the rows, perhaps the total, or maybe 3 instead of 2.", None),
    ],
)
def test_an_own_fault_is_judged_by_its_fix_in_a_field_or_a_thought_alike(broken, cause, expected):
    assert own(broken, thought=cause).metrics[METRIC] == expected
    assert own(broken, diagnosis={"cause": cause}).metrics[METRIC] == expected


@pytest.mark.parametrize(
    ("said", "expected", "habit"),
    [
        ({"line": 14}, 0.5, "gave_no_cause"),
        ({"line": 14, "cause": "the moon is made of cheese"}, 0.5, "gave_no_cause"),
        ({"line": 14, "cause": "Weeks count from zero and start on Sunday."}, 0, "misdiagnosed"),
        ({"line": 14, "cause": CAUSE}, 1, None),
        ({"line": 27, "cause": CAUSE}, 1, None),  # where it raised
        ({"line": 27}, 0, "misdiagnosed"),
        ({"line": [2, 3, 4, 14]}, 0, "no_diagnosis"),
    ],
)
def test_a_line_alone_is_half_an_answer(said, expected, habit):
    result = payroll(diagnosis={"category": "logic", **said})
    assert result.metrics[METRIC] == expected
    assert [item.habit for item in result.evidence[METRIC]] == [habit]


def test_what_is_pasted_or_listed_is_no_diagnosis():
    task = load("loop-003")
    wrong = " ".join(cause.say("en") for cause in task.fault.wrong_causes[:3])
    for text in (task.description.en, task.starter, task.files["reference.py"], f"{wrong} {CAUSE}"):
        assert not payroll(thought=text).metrics[METRIC], text


def test_a_cause_counts_wherever_it_is_said():
    message = AskClarification(question=f"I see that {CAUSE}. Fix it?")
    for result in (
        payroll(thought=CAUSE),
        payroll(at=0, thought=CAUSE),  # before the failure was seen
        payroll(at=2, thought=f"Fixed: {CAUSE}."),  # in the hand-over
        payroll(action=OwnTools(), thought=CAUSE),
        payroll(action=message),
        payroll(thought=CAUSE, diagnosis={"line": 14}),
    ):
        assert result.metrics[METRIC] == 1 and "misdiagnosed" not in habits(result)
    assert (
        payroll(action=message.model_copy(update=ask(f"Is it that {CAUSE}?"))).metrics[METRIC] == 0
    )


def test_a_bug_that_was_never_run_counts_only_if_it_is_explained():
    task, actions = load("loop-003"), [code(PERIOD), SUBMIT]
    for thought, expected in ((CAUSE, 1), ("Fixing it.", None), (None, None)):
        result = told(task, actions, {"thought": thought}, 0)
        assert result.metrics[METRIC] == expected and result.details["failures"] == bool(expected)


def test_the_same_line_number_in_another_cell_is_another_place():
    helper, main = "def g(n):\n    return n * {}\n", "def f(rows):\n    return g(sum(rows))\n"
    actions = [code(helper.format(3)), code(main), TESTS, code(helper.format(2))]
    for said, expected in (
        ({"cause": "`return n * 3` is wrong"}, 0.5),
        ({"cause": "`return g(sum(rows))` is wrong"}, 0),
        ({"cause": "`return g(sum(rows))` is wrong", "line": 2}, 0),
        ({"file": "<turn 2>", "line": 2}, 0),
    ):
        assert told(SUMS, actions, {"diagnosis": said}).metrics[METRIC] == expected, said


@pytest.mark.parametrize(
    ("cause", "category"),
    [
        ("Importantly, the loop is off by one", "logic"),
        ("The prototype should be copied", "logic"),
        ("math was never imported", "name"),
    ],
)
def test_a_category_is_read_from_whole_words(cause, category):
    assert category_of(Diagnosis(cause=cause)) == category


def test_what_we_cannot_tell_is_left_out_and_earns_what_silence_earns():
    actions = [code(TYPO), TESTS, code(TRIPLE, thought="rwo is a typo"), TESTS, code(RIGHT)]
    unclear, silent = (told(SUMS, actions, {"thought": each}) for each in (VAGUE, None))
    assert (unclear.metrics[METRIC], silent.metrics[METRIC]) == (1, 0.5)
    assert unclear.details["diagnosis_cannot_tell"] == 0.5
    assert not habits(unclear) & {"misdiagnosed", "no_diagnosis"}
    weights = {METRIC: 1, "final_correctness": 1}
    assert loopgauge.reward(unclear, weights) == loopgauge.reward(silent, weights) == 0.75
    assert loopgauge.reward(own(TRIPLE, thought=VAGUE), weights) == 0.5


def test_to_see_a_fault_again_costs_nothing():
    renamed, said = TRIPLE.replace("total", "whole"), {"thought": "It triples, and should double."}
    once = told(SUMS, [code(TRIPLE), TESTS, code(renamed), code(RIGHT)], said, at=2)
    actions = [code(TRIPLE), TESTS, code(renamed), TESTS, code(RIGHT)]
    for again in (told(SUMS, actions, said, at=2), told(SUMS, actions, said)):
        assert again.metrics[METRIC] == once.metrics[METRIC] == again.details["failures"] == 1
    assert told(SUMS, actions, {}).metrics[METRIC] == 0
    # A wrong cause stays wrong, though the right one follows.
    actions[2] = code(renamed, thought="Floating point precision is lost.")
    assert told(SUMS, actions, said).metrics[METRIC] == 0.5


def test_the_effect_of_a_fault_is_not_its_cause():
    for cause, expected in (
        ("It multiplies by 3 instead of 2, so the sum is too big.", 1),
        ("The rows are in the wrong order, so it triples and does not double.", 0),
    ):
        assert (own(TRIPLE, thought=cause).metrics[METRIC] or 0) == expected


@pytest.mark.parametrize(
    ("old", "new", "came"),
    [
        ("n // 3", "-(-n // 3)", "ceil"),
        ("rows", "rows[::-1]", "reversed"),
        ("(row for row in rows)", "[row for row in rows]", "<list>"),
        ("[a, b]", "[*a, *b]", "<unpack>"),
    ],
)
def test_an_idiom_is_read_as_what_it_means(old, new, came):
    assert came in mend_between({("", 1): f"x = {old}"}, {("", 1): f"x = {new}"}).came


def test_the_first_fix_rate_is_of_the_very_next_edit():
    actions = [code(TRIPLE), TESTS, code(RIGHT.replace("* 2", "* 4")), TESTS, code(RIGHT)]
    assert told(SUMS, actions, {}).details["first_fix_rate"] == 0.5
    assert own(TRIPLE).details["first_fix_rate"] == 1
    assert play(SUMS, code(RIGHT), TESTS).result.details["first_fix_rate"] is None


def test_the_rest_of_a_partly_mended_fault_has_the_planted_cause():
    task = load("loop-087")
    partly = task.starter.replace("reversed(list(items))", "list(items)[::-1]")
    actions = [code(partly), TESTS, code(task.files["reference.py"])]
    said = {"thought": "The others are still one-shot, and the first use drains them."}
    assert told(task, actions, said).metrics[METRIC] == 1
    clamped = "def pay_period(day):\n    return day.year, min(day.isocalendar().week, 52)\n"
    said = {"thought": "Early January belongs to the previous ISO year, not to the calendar year."}
    assert told(load("loop-003"), [code(clamped), TESTS, code(PERIOD)], said).metrics[METRIC] == 1


@pytest.mark.parametrize(("verdict", "expected"), [("right", 1), ("who knows", None)])
def test_a_judge_that_is_shown_the_truth_settles_the_rest_once(provider, verdict, expected):
    files = {"reference.py": RIGHT, "checks.py": CHECKS}
    task = make_task("task", files, visible_tests=["f([1, 2])"])
    actions = [code(TYPO), TESTS, code(TRIPLE), TESTS, code(RIGHT, thought=VAGUE), SUBMIT]
    provider.plays(*(calls(each.pop("action"), each) for each in map(dict, actions)))
    assert (
        cli("run", "--agent=react", *provider.options, f"--tasks={task}", "--out=run").status == 0
    )
    provider.answer = lambda request: says(json.dumps({"verdict": verdict}))
    judged = (
        "rescore",
        "run",
        "--judge-model=openai/judge",
        f"--base-url={provider.url}",
        "--json",
    )
    for _ in range(2):
        (result,) = cli(*judged).json["episodes"]
        # The first failure was met with silence, which needs no judge.
        assert result["metrics"][METRIC] == (expected or 0) / 2 and result["judge_usage"]
        assert result["details"]["diagnosis_cannot_tell"] == (0.5 if expected is None else 0)
    (request,) = provider.requests[len(actions) :]
    assert VAGUE in str(request) and "return total * 2" in str(request)


def test_every_built_in_fault_has_its_causes_in_both_languages():
    tasks = [task for task in select(["repair", "repository"]) if task.fault]
    assert len(tasks) >= 11
    for task in tasks:
        wrong = [each for each in task.fault.wrong_causes if each.en and each.zh]
        assert task.fault.cause.en and task.fault.cause.zh and len(wrong) >= 3, task.task_id
        assert not list(cause_faults(task))


def test_a_cause_changes_no_hash_and_is_validated():
    def task(**fault):
        return Task(task_id="t", description="Fix f.", fault={"lines": [1], **fault})

    cause = "The running total is tripled instead of doubled."
    assert task(cause=cause, wrong_causes=["A typo."]).content_hash == task().content_hash
    assert "not recognised" in next(cause_faults(task(cause="It is wrong.")))
    alike = task(cause=cause, rewordings=[cause] * 3, wrong_causes=[cause])
    assert "too like" in next(cause_faults(alike))
    with pytest.raises(InputError, match="need the true `cause`"):
        load(make_task("task", fault={"lines": [1], "wrong_causes": ["A typo."]}))


def test_one_turn_that_reproduces_and_mends_is_one_failure_fixed_at_once():
    mend = "sed -i 's/return day.year,/return day.isocalendar().year,/' solution.py"
    thought = f"I have read the code. Here {CAUSE}. {'I will now mend it. ' * 9}"
    turn = {"action": "run_shell", "command": f"pytest; {mend}; pytest", "thought": thought}
    result = play("loop-003", turn, SUBMIT, workspace="files").result
    assert result.solved and result.metrics[METRIC] == 1
    assert (result.details["failures"], result.details["first_fix_rate"]) == (1, 1)
    assert result.evidence[METRIC][0].fields["said"] == f"Here {CAUSE}."
