"""A task's packages, its own install, and a base from PyPI, against a loopback index."""

import importlib.metadata
import os
import textwrap
from pathlib import Path

import pytest
from helpers import SUBMIT, cli, play
from package_index import Index
from repositories import FILES, FIX, FIXED, edit, sh, shop

PROJECT = """\
[build-system]
requires = ["backend"]
build-backend = "backend"
[project]
name = "shop"
version = "2.0"
"""
BACKEND = """\
import zipfile

def build_editable(folder):
    metadata = "Metadata-Version: 2.1\\nName: shop\\nVersion: 2.0\\nRequires-Dist: plugin\\n"
    scripts = "[console_scripts]\\nshop = shop.cli:main"
    with zipfile.ZipFile(f"{folder}/shop.whl", "w") as wheel:
        wheel.writestr("shop.pth", "/workspace/src")
        wheel.writestr("shop-2.0.dist-info/METADATA", metadata)
        wheel.writestr("shop-2.0.dist-info/entry_points.txt", scripts)
    open("src/shop/_version.py", "w").write("VERSION = 2")
    return "shop.whl"
"""


@pytest.fixture
def index(monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    with Index("index") as server:
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", server.url)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PIP_NO_COMPILE", "0")  # pip reads this one inverted
        yield server


@pytest.mark.slow
def test_a_project_is_installed_editable_and_its_released_copy_is_masked(index):
    for name in ("pytest", "pluggy", "iniconfig", "packaging", "pygments"):
        index.mirror(importlib.metadata.distribution(name))
    index.wheel("backend", {"backend.py": BACKEND})
    index.wheel("plugin", {"plugin.py": "from shop.money import cents"}, requires=["shop"])
    index.wheel("shop", {"shop/__init__.py": "", "shop/money.py": FIXED})
    in_src = {name.replace("/shop/", "/src/shop/"): text for name, text in FILES.items()}
    own = {
        "repo/pyproject.toml": PROJECT,
        "repo/src/shop/cli.py": "import plugin, shop._version\n"
        "def main(): print(plugin.cents('0.29'), shop._version.VERSION)\n",
    }
    task = shop(dict.fromkeys(FILES) | in_src | own, fault=None)
    look = sh(
        "cd /tmp; shop; pip list | grep shop; find /packages/ -name money.py; touch /packages/x"
    )
    played = play(task, look, edit("src/shop/money.py", "int(", "round("), sh("shop"), SUBMIT)
    assert played.seen[0].text.splitlines()[:2] == ["28 2", "shop==2.0"]
    assert "money.py" not in played.seen[0].text
    assert "Read-only file system" in played.seen[0].text
    assert (played.seen[2].text, played.result.solved) == ("29 2", True)


def test_a_package_that_has_no_wheel_is_never_built(index):
    marker = Path("built").resolve()
    index.release("eager", {"setup.py": f"open({str(marker)!r}, 'w')"})
    ran = cli("tasks", "validate", shop(workspace={"requirements": ["eager"]}))
    assert "cannot be installed from wheels" in ran.out + ran.err
    assert not marker.exists()


def on_release(sha256, version="1.0"):
    ours = {"reference/shop/money.py.ed": "2c\n    return round(float(text) * 100)\n.\n"}
    hidden = {name: text for name, text in FILES.items() if name.startswith("hidden/")}
    base = {"pypi": f"shop=={version}", "sha256": sha256}
    return shop(dict.fromkeys(FILES) | ours | hidden, workspace={"base": base})


def test_a_base_is_fetched_once_and_its_run_opens_without_it(index, monkeypatch):
    files = {n[5:]: textwrap.dedent(text) for n, text in FILES.items() if n.startswith("repo/")}
    task = on_release(index.release("shop", files))
    assert cli("run", "--agent=player/ideal", "--tasks", task, "--out=run").status == 0
    (index.folder / "shop/shop-1.0.tar.gz").unlink()
    assert play(task, FIX, SUBMIT).result.solved
    monkeypatch.setenv("LOOPGAUGE_CACHE", str(Path("empty").resolve()))
    assert cli("rescore", "run", "--json").json["episodes"][0]["solved"]


@pytest.mark.parametrize(
    ("version", "files", "said"),
    [
        ("1.0", {"a.py": ""}, "not what the task says"),
        ("3.0", {"a.py": ""}, "no such source release"),
        ("1.0", {"../../a.py": ""}, "cannot be a file's name"),
    ],
)
def test_a_base_that_is_not_the_pinned_one_or_leaves_its_folder_is_refused(
    index, version, files, said
):
    sha256 = index.release("shop", files)
    ran = cli("tasks", "show", on_release("0" * 64 if "a.py" in files else sha256, version))
    assert ran.status == 2
    assert said in " ".join(ran.err.split())
