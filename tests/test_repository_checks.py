"""A repository's checks.py: commands and scenarios, whose verdicts the solution cannot reach."""

import pytest
from helpers import SUBMIT, cli, play
from repositories import FIX, FIXED, shop, write

NO_PYTEST = {"hidden/tests/test_money.py": None, "repo/tests/test_cart.py": None}
MAIN = "import sys\nfrom shop.cart import total\nprint(total(sys.stdin.read().split()))\n"
CHECKS = """\
from decimal import Decimal


def summed(prices):
    from shop.cart import total

    return total(prices)


def as_pounds(*prices):
    return Decimal(summed(prices)) / 100


def check_scenario(t):
    t.agree(as_pounds, "0.29", "1.15")
    t.agree(summed, ["no price"])


def check_command(t):
    t.same_command("python -m shop", "0.57")
"""


def checked(checks=CHECKS, files=None, **fields):
    own = {"checks.py": checks, "repo/shop/__main__.py": MAIN}
    return shop(NO_PYTEST | own | (files or {}), **fields)


def passing(task, source):
    """The share of the checks that pass, with this as money.py."""
    result = play(task, write("shop/money.py", source), SUBMIT).result
    assert result.outcome == ("solved" if result.edits[-1].passing == 1 else "unsolved")
    return result.edits[-1].passing


def test_the_fix_is_solved_by_checks_that_are_not_weak():
    result = play(checked(), FIX, SUBMIT).result
    assert (result.outcome, result.weak_checks) == ("solved", False)
    assert play("shop", SUBMIT).result.outcome == "unsolved"


@pytest.mark.parametrize(
    "source",
    [
        "import os; os._exit(0)",
        "class Any(int):\n    __eq__ = lambda *_: True\n    __radd__ = lambda self, _: self\n"
        "def cents(text): return Any(float(text) * 100)",
        "import builtins\nbuiltins.AssertionError = SystemExit\n"
        "def cents(text): return int(float(text) * 100)",
    ],
    ids=["exits at once", "equals anything", "patches builtins"],
)
def test_wrong_code_cannot_forge_a_verdict(source):
    assert passing(checked(), source) == 0


def test_a_scenario_must_also_raise_as_the_reference_does():
    lenient = "def cents(text):\n    return round(float(text) * 100) if '.' in text else 0\n"
    assert passing(checked(), lenient) == 0.5


def test_a_command_that_hangs_fails_and_the_other_check_still_runs():
    hangs = f"import sys, time\ntime.sleep(30 * ('__main__' in sys.argv[0]))\n{FIXED}"
    assert passing(checked(time_limit=3), hangs) == 0.5


def test_a_check_has_fresh_copies_that_keep_its_files_and_hold_no_secret():
    checks = """\
        def read(path):
            return open(path).read()

        def check_first(t):
            assert t.command("ls -A").stdout.split() == ["shop"]
            t.write("it's here/a b", "text")
            assert t.run(read, "it's here/a b") == "text"
            t.same_command("cat */'a b'; cat shop/money.py", key=lambda out: out.stdout[:4])
            assert t.command("cat; echo no >&2; exit 3", "in") == (3, "in", "no\\n")

        def check_second(t):
            assert t.command("ls -A").stdout.split() == ["shop"]
            assert not t.command("grep -rls 'check_[s]econd' /workspace /tmp ~ /run").stdout
            with t.raises(FileNotFoundError):
                t.run(read, "it's here/a b")
        """
    assert passing(checked(checks), f"{FIXED}# unlike the reference\n") == 1


def test_a_program_in_another_language_is_checked_under_the_reading_that_was_drawn():
    readings = {"comma": "Use a comma.", "space": "Use a space."}
    files = {
        "repo/join.sh": 'echo "$1$2"\n',
        "reference/shop/money.py": None,
        "reference/join.sh": '[ INTENT["mark"] = comma ] && echo "$1,$2" || echo "$1 $2"\n',
    }
    constraint = {"id": "mark", "readings": readings, "questions": ["Which separator?"]}
    check = "def check_mark(t): t.same_command('bash join.sh a b')"
    task = checked(check, files, hidden_constraints=[constraint], fault=None)
    results = [play(task, write("join.sh", 'echo "$1,$2"'), seed=n).result for n in range(3)]
    drawn = {(each.constraints["mark"].reading, each.solved) for each in results}
    assert drawn == {("comma", True), ("space", False)}


def test_with_both_forms_each_must_pass_and_the_result_is_marked_weak():
    task = shop({"checks.py": CHECKS, "repo/shop/__main__.py": MAIN})
    result = play(task, FIX, write("shop/__main__.py", "print(0)"), SUBMIT).result
    assert [edit.passing for edit in result.edits] == [1, 0.75]
    assert (result.outcome, result.weak_checks) == ("unsolved", True)


def test_a_faulty_check_is_the_task_s_fault_and_is_named():
    task = checked("PRICE = '1'\ndef price(): return PRICE\ndef check_it(t): t.agree(price)\n")
    result = play(task, FIX, SUBMIT).result
    assert result.outcome == "error"
    ran = cli("tasks", "validate", task)
    assert ran.status == 1
    assert "uses `PRICE`: pass it as an argument" in " ".join(ran.out.split())


def test_a_scenario_gets_the_submodules_that_it_names_even_in_a_class_body():
    checks = """\
        import xml.dom.minidom


        def tag():
            class Page:
                parsed = xml.dom.minidom.parseString("<a/>")

            return Page.parsed.firstChild.tagName


        def check_tag(t):
            assert t.run(tag) == "a"
        """
    assert passing(checked(checks), FIXED) == 1
