"""`tasks from-commit`, on real git repositories."""

from pathlib import Path

import pytest
from helpers import SUBMIT, cli, play
from repositories import FIX, FIXED, MEND, START, TEST, commit, edit, sh, write_files

from loopgauge.protocol.trees import File
from loopgauge.tasks.catalogue import load
from loopgauge.workspaces.repository.declared import declared


def make(revision="HEAD", *options, out="task"):
    return cli("tasks", "from-commit", "mine", revision, "--out", out, *options)


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in files}


def test_a_commit_becomes_a_repair_task_and_the_repository_is_only_read():
    odd = {".hidden": b"\xff\0\r\n", "données/été.txt": b"a\r\nb", "shop/unused.py": "x = 1\n"}
    commit(START | odd)
    Path("mine/shop/unused.py").unlink()
    commit(MEND | {"CHANGES.md": "Mended.\n"})
    write_files("mine", {"shop/money.py": "unsaved work\n"})
    before = contents("mine")
    assert "Hidden checks: 1. Tests that must go on passing: 1." in make().out
    assert contents("mine") == before

    task = load("task")
    assert task.description.say("en") == "Round prices"
    assert task.fault.places == {"shop/money.py": (2,)}
    assert all(Path("task/repo", name).read_bytes() == odd[name] for name in list(odd)[:2])
    assert play("task", FIX, SUBMIT).result.solved
    untouched = play("task", sh("ls tests"), SUBMIT)
    assert (untouched.seen[0].text, untouched.result.solved) == ("test_cart.py", False)
    assert not play("task", FIX, edit("shop/cart.py", "sum", "max"), SUBMIT).result.solved
    assert cli("tasks", "validate", "task").status == 0


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"shop/money.py": FIXED}, "adds or changes no test"),
        (TEST | {"README.md": "Hello.\n"}, "changes no code"),
        ({"shop/new.py": "", "tests/test_new.py": "def test_it(): pass\n"}, "no test fails before"),
        (MEND | {"tests/test_money.py": "import absent\n"}, "'absent' If a package is missing"),
    ],
)
def test_a_commit_that_cannot_be_a_task_says_why_and_writes_nothing(files, reason):
    commit(START)
    commit(files)
    ran = make()
    assert ran.status == 2
    assert reason in " ".join(ran.err.split())
    assert not Path("task").exists()


def test_a_name_that_only_the_fix_defines_is_warned_of():
    commit(START)
    test = "def test_it():\n    from shop.extra import to_euros\n    assert to_euros(100) == 1\n"
    commit({"shop/extra.py": "def to_euros(n):\n    return n / 100\n", "tests/test_extra.py": test})
    assert "The tests use to_euros" in make().err


def test_bad_arguments_are_named_and_nothing_is_lost():
    assert "no such folder" in make().err
    commit(START)
    assert "has no parent" in make().err
    commit(MEND)
    assert "has no commit 'nope'" in make("nope").err
    assert "never written to" in make(out="mine/task").err
    assert "is not a requirement" in make("HEAD", "--requirement", "./local").err
    write_files("task", {"notes.txt": "mine"})
    assert make().status == 2
    assert [path.name for path in Path("task").iterdir()] == ["notes.txt"]


def test_the_tests_packages_come_from_what_the_project_declares_and_locks():
    files = {
        "pyproject.toml": "[dependency-groups]\ntests = ['Freeze_Gun>=1', 'six']",
        "tox.ini": "[testenv]\ndeps =\n  -r other.txt\n  six<2  # why\n  old; python_version<'3'",
        "uv.lock": "package = [{name='mine'}, {name='pytest', version='8.0'}, "
        "{name='freeze-gun', version='0.9'}, {name='freeze-gun', version='1.2'}]",
    }
    tree = {path: File.of(text) for path, text in files.items()}
    assert declared(tree, {}) == ["Freeze_Gun==1.2", "six", "pytest==8.0"]
