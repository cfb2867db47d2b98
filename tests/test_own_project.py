"""`serve --project`: what is copied, and how changes get back."""

import json
import os
import shutil
from pathlib import Path

import pytest
from fake_provider import calls
from helpers import cli
from serving import Server, request
from steering import QueuedModel, Steered, git, lay, shell

from loopgauge.tasks.tree_folders import read_tree
from loopgauge.tasks.working_copy import read_working_copy

FILES = {
    ".gitignore": "secret.txt\n",
    "secret.txt": "mine",
    ".env": "KEY=1",
    "shop/__init__.py": "",
    "shop/价格 list.py": "\ufeffA = 1\r\nB = 2\nC = 3\r\n",
    "shop/old/gone.py": "X = 1\n",
    "logo.bin": b"\0\1",
    "latin.txt": b"caf\xe9\n",
    "tests/test_shop.py": "import shop\ndef test_rate(): assert shop.RATE == 2\n",
}
CHANGE = (
    "echo 'RATE = 2' >shop/__init__.py; rm -r shop/old; printf '\\0\\2' >logo.bin;"
    "echo : >shop/old; chmod +x shop/old; ln -s logo.bin link"
)


@pytest.fixture
def project():
    git(lay("top/project", FILES).parent, "init", "-q")
    return Path("top/project")


@pytest.fixture
def task(project, provider):
    QueuedModel(provider).acts(shell(CHANGE), calls("run_tests"), calls("submit"))
    options = "--tasks=loop-001", f"--project={project}", f"--runs={project}/runs"
    with Server(*options, *provider.options) as server:
        started = Steered(server, on_project=True)
        started.reaches("ended", 3)
        yield started


@pytest.mark.parametrize("in_git", [True, False])
def test_what_git_ignores_stays_out_of_the_copy(project, in_git):
    lay(project, {"venv/pyvenv.cfg": "", "venv/x.py": "", "runs/a/x": "", "inner/kept.py": ""})
    git(project / "inner", "init", "-q")
    git(project, "add", "logo.bin", "shop")
    (project / "logo.bin").unlink()
    (project / "shop/old").rename("outside")
    (project / "shop/old").symlink_to(Path("outside").resolve())
    if not in_git:
        shutil.rmtree("top/.git")
    left_out = {".env", "secret.txt", "logo.bin", "shop/old/gone.py"}
    tree = read_working_copy(project, project / "runs")
    assert tree.keys() == FILES.keys() - left_out | {"inner/kept.py", "shop/old"}


def test_the_patch_and_apply_both_give_the_files_that_were_tested(project, task):
    task.edit(task.opened("shop/价格 list.py")["text"] + "D = 4\n", "shop/价格 list.py")
    assert task.files()["shop/价格 list.py"].decode() == FILES["shop/价格 list.py"] + "D = 4\r\n"
    assert (project / "shop/__init__.py").read_text() == ""
    shutil.copytree("top", "copy", ignore=shutil.ignore_patterns("runs"))
    git("copy/project", "apply", input=task.get("patch"))
    assert task.apply()[0] == 200
    applied = read_working_copy(project, project / "runs")
    assert applied == read_working_copy(Path("copy/project"), Path("runs"))
    assert {path: file.data for path, file in applied.items()} == task.files()
    assert os.access(project / "shop/old", os.X_OK)
    task.do("back", turn=0)
    assert task.apply()[0] == 200
    assert all(read_tree(project)[p].data == read_tree(lay("start", FILES))[p].data for p in FILES)


@pytest.mark.parametrize(
    ("command", "verdicts"),
    [
        ("python -c 'import shop; assert shop.RATE == 2'", [False, True]),
        ("python -m pytest -q && false", [False, False]),
    ],
)
def test_the_verdict_is_that_of_the_project_s_own_command(project, provider, command, verdicts):
    QueuedModel(provider).acts(calls("run_tests"), calls("submit"))
    options = "--tasks=loop-001", f"--project={project}", f"--test-command={command}"
    with Server(*options, *provider.options) as server:
        task = Steered(server, on_project=True, anyway=True)
        task.reaches("ended", 2)
        before = json.loads(task.get("review"))["tested"]
        task.do("shell", text=CHANGE)
        assert json.loads(task.get("review"))["tested"] is None
        task.do("test")
        after = json.loads(task.get("review"))["tested"]
    assert [before["passed"], after["passed"]] == verdicts


def test_apply_refuses_what_has_changed_there_and_never_writes_through_a_link(project, task):
    task.do("shell", text="echo theirs >secret.txt; mkdir out; echo x >out/x")
    (project / "logo.bin").write_text("newer")
    (project / "out").symlink_to(lay("elsewhere", {"y": ""}).resolve())
    status, refusal = task.apply()
    assert status == 409 and "logo.bin, out/x, secret.txt" in refusal["detail"]
    assert (project / "shop/__init__.py").read_text() == ""
    assert task.apply(paths=["shop/__init__.py"]) == (200, {"written": ["shop/__init__.py"]})
    assert request(f"{task.url}/apply", {"turn": 1, "paths": ["link"]})[0] == 409
    for path, base, status in [
        ("latin.txt", True, 400),
        ("../x", False, 400),
        (".gitignore", False, 409),
    ]:
        edit = {"path": path, "text": "x", "base": task.opened(path)["id"] if base else None}
        assert request(task.url, {"do": "save", "edits": [edit]})[0] == status


def test_a_missing_package_is_named_before_any_request(project, provider):
    lay(project, {"tests/conftest.py": "import absent_package\n"})
    with Server("--tasks=loop-001", f"--project={project}", *provider.options) as server:
        refused = Steered(server, on_project=True).answer
        assert "`absent_package`" in refused["detail"] and "--requirement" in refused["detail"]
        assert not provider.requests and not list(Path("runs").glob("workbench-*"))
        assert Steered(server, on_project=True, anyway=True).status == 201


def test_a_folder_past_the_limits_is_refused_at_the_start(project):
    with (project / "dump.sql").open("wb") as file:
        file.truncate(33 << 20)
    ran = cli("serve", "--port=0", f"--project={project}")
    assert ran.status == 2 and "dump.sql is larger than the limit of 32 MB" in " ".join(
        ran.err.split()
    )
