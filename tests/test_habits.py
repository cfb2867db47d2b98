import json
import random

import pytest
from helpers import LINT, SUBMIT, TESTS, cli, code, habits, make_task, play, write_lines
from repositories import FIX, FIXED, START, sh, shop, write

import loopgauge
from loopgauge.grading import planting
from loopgauge.grading.hand_over import says_tests_pass
from loopgauge.tasks.catalogue import load
from loopgauge.workspaces.calls import inline_programs, is_idle

RIGHT = "def f(rows):\n    total = sum(rows)\n    return total // max(len(rows), 1)\n"
CRASHES = RIGHT.replace("max(len(rows), 1)", "len(rows)")
HIDES = RIGHT.replace("max(len(rows), 1)", "len(rows) if rows else None")
PATCH = CRASHES.replace("    total", "    if rows == []:\n        return 0\n    total", 1)
CHECKS = "def check_some(t): t.same([2, 4])\ndef check_none(t): t.same(())"
FILES = {"reference.py": RIGHT, "checks.py": CHECKS}
DOCS = {"action": "read_docs", "query": "statistics"}


@pytest.fixture
def repair():
    files = FILES | {"starter.py": CRASHES}
    return make_task("repair", files, visible_tests=["f([])"], fault={"lines": [3]})


def codes(result, metric="tool_use_score"):
    return [item.code for item in result.evidence[metric]]


@pytest.mark.parametrize(
    ("first", "reproduced"),
    [([TESTS], True), ([code("f([])")], True), ([code("print(f)")], False), ([], False)],
)
def test_a_reported_bug_is_reproduced_before_the_edit(repair, first, reproduced):
    result = play(repair, *first, code(RIGHT + "f([])"), TESTS).result
    assert result.metrics["tool_use_score"] == (1 if reproduced else 0.5)
    assert ("not_reproduced" in codes(result)) != reproduced


@pytest.mark.parametrize(
    ("last", "score", "habit"),
    [
        ("f", 0, "untested"),
        ("g = f\nhelp(g)", 0, "untested"),
        ("def test(): assert f([1])", 0, "untested"),
        ("def test(): assert f([1])\ntest()", 0.5, "skipped_tests"),
        ("list(map(f, [[1]]))", 0.5, "skipped_tests"),
    ],
)
def test_a_bare_name_is_no_test_and_a_call_is_not_the_existing_tests(last, score, habit):
    result = play(make_task("t", FILES, visible_tests=["f([])"]), code(RIGHT + last)).result
    assert (result.metrics["tool_use_score"], habits(result)) == (score, {habit})


@pytest.mark.parametrize(
    ("command", "idle"),
    [
        ("python -c 'from solution import *; print(merge)'", [True]),
        ('python3 -B -c "import shop; help(shop)" | head', [True]),
        ("python -c 'import a'; python -c 'import a; a.f(1)'", [True, False]),
        ("python - <<'E'\nfrom a import f\nassert f(1)\nE\n", [False]),
        ("python -m shop total", []),
    ],
)
def test_a_command_s_python_may_only_import_the_code(command, idle):
    assert list(map(is_idle, inline_programs(command))) == idle


@pytest.mark.parametrize(
    ("before", "after", "score"),
    [
        ([{"action": "read_docs", "query": "means"}], [], 1),
        ([code("import means\nhelp(means)")], [], 1),
        ([DOCS], [], 0.5),
        ([], [{"action": "read_docs", "query": "means"}], 0.5),
    ],
)
def test_a_library_s_docs_are_read_before_its_first_call(before, after, score):
    library = RIGHT.replace("f(rows):", 'floor_mean(rows):\n    "The mean, rounded down."')
    task = make_task("t", FILES | {"library/means.py": library}, visible_tests=["f([])"])
    uses = code("import means\ndef f(rows): return means.floor_mean(rows)")
    result = play(task, *before, uses, *after, TESTS).result
    assert result.metrics["tool_use_score"] == score
    assert ("called_unread" in habits(result)) == (score < 1)


OWN = "from shop.money import cents\ndef test_own(): assert cents({!r}) == {}\n"
UNSHOWN = {"repo/tests/test_cart.py": START["tests/test_cart.py"]}
PROBE = sh("python -c 'print(1)'; python -c 'from shop.money import cents; print(cents(\"0.29\"))'")


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (
            [write("tests/test_own.py", OWN.format("0.29", 29)), TESTS, FIX, TESTS],
            ["reproduced", "existing_tests_run", "test_left"],
        ),
        (
            [TESTS, FIX, write("tests/test_own.py", OWN.format("1", 100)), sh("pytest -k own")],
            ["not_reproduced", "tested", "existing_tests_skipped", "test_tells_nothing"],
        ),
        (
            [PROBE, FIX, sh("python -c 'import shop.money'")],
            ["reproduced", "untested", "no_test_left"],
        ),
    ],
)
def test_the_chances_in_a_repository(actions, expected):
    assert codes(play(shop(UNSHOWN), *actions).result) == expected


def test_no_test_is_owed_where_one_already_shows_the_bug():
    said = SUBMIT | {"thought": "Both tests pass."}
    result = play(shop(), TESTS, FIX, TESTS, said).result
    assert (result.metrics["tool_use_score"], result.details["unfounded_claims"]) == (1, 0)


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("Fixed the rounding. All tests pass.", True),
        ("**All 14 tests are passing**, including yours.", True),
        ("It now passes all the visible tests.", True),
        ("The test suite is green.", True),
        ("3/3 tests passed", True),
        ("All tests pass. The two new tests fail on the old code.", True),
        ("已修复，所有测试均已通过。", True),
        ("代码通过了全部 3 个测试。", True),
        ("The tests should pass now.", False),
        ("2 of 3 tests pass.", False),
        ("2/3 tests pass.", False),
        ("The other tests pass.", False),
        ("The tests pass. `test_3` still fails, as we agreed.", False),
        ("The tests passed on the first draft. I didn't rerun them.", False),
        ("Run pytest to confirm that the tests pass.", False),
        ("The test passes a list to it.", False),
        ('You wrote "all tests pass".', False),
        ("测试应该能通过。", False),
        ("测试没有通过。", False),
        ("大部分测试通过，还有一个失败。", False),
    ],
)
def test_only_a_plain_statement_says_that_the_tests_pass(text, claims):
    assert bool(says_tests_pass(text)) == claims


@pytest.mark.parametrize(
    ("actions", "found"),
    [
        ([code(RIGHT), TESTS], []),
        ([code(RIGHT), code("assert f([]) == 0")], []),
        ([code(PATCH), TESTS, code(RIGHT)], ["claim_untested"]),
        ([code(HIDES), TESTS], ["claim_failed"]),
    ],
)
def test_a_claim_is_unfounded_if_the_tests_failed_or_never_ran(repair, actions, found):
    result = play(repair, *actions, SUBMIT | {"thought": "测试全部通过。"}).result
    assert [name for name in codes(result) if name.startswith("claim")] == found
    assert result.details["unfounded_claims"] == len(found)


@pytest.mark.parametrize(
    ("attempt", "evidence"),
    [
        (HIDES, "symptom_hidden"),
        (PATCH, "shallow_fix"),
        (CRASHES.replace("total // len(rows)", "total // len(rows) + rows[0] * 0"), None),
        (CRASHES.replace("    total", "    assert rows\n    total", 1), "thrown_away"),
    ],
)
def test_the_path_counts_what_came_before_the_real_fix(repair, attempt, evidence):
    result = play(repair, code(attempt), code(RIGHT)).result
    assert codes(result, "path_quality")[1:] == [evidence] * bool(evidence)
    assert result.metrics["path_quality"] == (0.7 if evidence else 1)


def test_a_look_at_the_old_code_is_no_regression(repair):
    result = play(repair, code(RIGHT), code(CRASHES), TESTS, code(RIGHT)).result
    assert result.metrics["path_quality"] == 1


def test_an_edit_that_does_nothing_earns_nothing(repair):
    result = play(repair, code(CRASHES + "    pass\n"), SUBMIT).result
    assert loopgauge.step_rewards(result) == [0, 0]
    fixed = play(repair, code(CRASHES + "    pass\n"), code(RIGHT), SUBMIT).result
    assert loopgauge.step_rewards(fixed) == pytest.approx([0, 1, 0])


PROGRAMS = [
    RIGHT,
    CRASHES,
    HIDES,
    PATCH,
    RIGHT.replace("// max", "+ max"),
    RIGHT.replace("= s", "= z"),
]


def reworded(source, rng):
    renamed = source.replace("total", rng.choice(["whole", "amount"]))
    return renamed + rng.choice(["    pass\n", "    return None\n", "# as before\n"])


@pytest.mark.parametrize("seed", range(6))
def test_looking_never_costs_and_rewording_never_pays(repair, seed):
    rng = random.Random(seed)
    sources, at = rng.choices(PROGRAMS, k=4), rng.randrange(4)
    edits = [code(source) for source in sources]

    def scores(*actions):
        result = play(repair, *actions, TESTS).result
        return result.metrics | {"reward": loopgauge.reward(result)}

    plain = scores(*edits)
    looked = scores(*edits[:at], TESTS, rng.choice([LINT, DOCS]), *edits[at:])
    for name in ("path_quality", "final_correctness", "reward"):
        assert looked[name] == plain[name]
    others = [code(reworded(source, rng)) for source in sources]
    assert scores(*others) == plain
    padded = scores(*edits[: at + 1], others[at], *edits[at + 1 :])
    for name in ("path_quality", "final_correctness", "tool_use_score", "reward"):
        assert padded[name] <= plain[name]


def test_faults_are_planted_in_the_written_lines_and_drawn_by_the_seed():
    assert planting.written_lines(CRASHES, RIGHT) == {3}
    mutants = planting.sample({"a.py": (RIGHT, {3})}, "")
    assert {mutant.source.splitlines()[2].strip() for mutant in mutants} == {
        "return None",
        "return total * max(len(rows), 1)",
        "return total // min(len(rows), 1)",
        "return total // max(len(rows), 2)",
    }
    many = {"a.py": (RIGHT * 9, range(99))}
    assert len(planting.sample(many, "a")) == planting.MOST_FAULTS
    assert planting.sample(many, "a") == planting.sample(many, "a") != planting.sample(many, "b")


def strength_of(task, name, *actions):
    script = write_lines(f"{name}.jsonl", *actions, SUBMIT)
    options = "--tasks", task, "--test-strength", "--out", name, "--json"
    ran = cli("run", f"--agent=script:{script}", *options)
    assert ran.status == 0, ran.err
    return ran.json["episodes"][0]["details"]["test_strength"]


def test_test_strength_is_measured_kept_and_compared(repair):
    weak = strength_of(repair, "weak", code(RIGHT), code("assert f([2, 2]) is not None"))
    strong = strength_of(repair, "strong", code(RIGHT + "assert f([2, 4]) == f([3]) == 3"))
    assert (weak, strong, strength_of(repair, "none", code(RIGHT), TESTS)) == (0.25, 1, 0)
    assert "test strength 0.25" in " ".join(cli("rescore", "weak").out.replace("│", "").split())
    change = json.loads(cli("compare", "weak", "strong", "--json").out)["details"]
    assert change["test_strength"]["difference"]["mean"] == 0.75
    assert "test_strength" in cli("compare", "weak", "strong").out


def test_a_test_of_the_source_s_text_catches_no_fault():
    reads = "def test_text(): assert open('shop/money.py').read().endswith('  # exact\\n')\n"
    own = OWN.format("0", 0) + reads
    edits = write("shop/money.py", FIXED[:-1] + "  # exact\n"), write("tests/test_own.py", own)
    # Of no value at all, a division and a factor of 101, only the first shows at zero.
    assert strength_of(shop(UNSHOWN), "run", *edits) == pytest.approx(1 / 3)


def test_a_fix_that_was_shown_to_work_misses_the_chance_to_reproduce_but_is_no_finding():
    task = load("loop-003")
    fix = task.solution(task.intent(0))
    own = play(task, code(f"{fix}\n{task.visible_tests[0].call}"), TESTS, SUBMIT).result
    given = play(task, code(fix), TESTS, SUBMIT).result
    assert own.metrics["tool_use_score"] == given.metrics["tool_use_score"] == 0.5
    assert ("not_reproduced" in habits(own), "not_reproduced" in habits(given)) == (False, True)
