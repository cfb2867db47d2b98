"""What a project says that its tests need."""

import configparser
import contextlib
import functools
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from loopgauge.protocol.errors import InputError
from loopgauge.protocol.trees import Tree
from loopgauge.sandbox.packages import Project, installed
from loopgauge.sandbox.shell_tiers import Python
from loopgauge.sandbox.venv import shell_python
from loopgauge.support.requirements import checked
from loopgauge.workspaces.repository.install import install, settings_of

_NAMES = ("test", "tests", "testing")
_FILES = re.compile(
    r"requirements/test(?:s|ing)?\.(?:in|txt)|tests?/requirements\.txt"
    r"|requirements[-_]test(?:s|ing)?\.txt|tests?[-_]requirements\.txt|requirements\.txt"
)


def needed_by_tests(
    tree: Tree, given: Sequence[str], sandbox: str | None, declaring: Tree | None = None
) -> tuple[list[str], list[str]]:
    """Those given, with what the project declares; and what it declares in vain."""
    python = shell_python(sandbox)
    own = install(tree, python, build=True)
    names = (own.project.name, *(checked(requirement).name for requirement in given))
    taken = set(map(canonicalize_name, names))
    listed = declared(declaring or tree, own.extras)
    found = [each for each in listed if canonicalize_name(checked(each).name) not in taken]

    def can_install(*more: str) -> bool:
        return _can_install(("pytest", *given, *more, *own.requirements), python)

    in_doubt = found if not can_install(*found) and can_install() else []
    refused = [each for each in in_doubt if not can_install(each)]
    return [*given, *(each for each in found if each not in ("pytest", *refused))], refused


@functools.lru_cache(64)  # pip is slow to refuse
def _can_install(requirements: tuple[str, ...], python: Python) -> bool:
    try:
        installed(requirements, python, Project())
    except InputError:
        return False
    return True


def declared(tree: Tree, extras: Mapping[str, Sequence[str]]) -> list[str]:
    """From an extra, a dependency group, a requirements file or tox. Each name is taken once.

    A version comes from the project's lock file, since today's may be too new for its tests.
    """
    found: dict[str, str] = {}
    locked = _locked(tree)
    for line in (*_lines(tree, extras), "pytest"):
        with contextlib.suppress(InputError):  # an option, a path or a comment
            requirement = checked(line.partition("#")[0].strip(" \t\\"))
            if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
                requirement.marker = None
                name = canonicalize_name(requirement.name)
                if versions := list(requirement.specifier.filter(locked.get(name, ()))):
                    requirement.specifier = SpecifierSet(f"=={max(versions)}")
                found.setdefault(name, str(requirement))
    return list(found.values())


def _locked(tree: Tree) -> dict[str, list[Version]]:
    """A package may have a version for each Python."""
    found: dict[str, list[Version]] = {}
    for path in tree.keys() & {"uv.lock", "poetry.lock", "pdm.lock"}:
        with contextlib.suppress(ValueError, TypeError, KeyError):  # then it says nothing to us
            for package in tomllib.loads(tree[path].text or "")["package"]:
                if "version" in package:
                    name = canonicalize_name(package["name"])
                    found.setdefault(name, []).append(Version(package["version"]))
    return found


def _lines(tree: Tree, extras: Mapping[str, Sequence[str]]) -> Iterator[str]:
    groups = settings_of(tree).get("dependency-groups", {})
    for name in _NAMES:
        yield from extras.get(name, ())
        yield from (line for line in groups.get(name, ()) if isinstance(line, str))
    for path in filter(_FILES.fullmatch, tree):
        yield from (tree[path].text or "").splitlines()
    tox = configparser.ConfigParser(interpolation=None, strict=False)
    with contextlib.suppress(configparser.Error):
        tox.read_string((tree["tox.ini"].text or "") if "tox.ini" in tree else "")
        yield from tox.get("testenv", "deps", fallback="").splitlines()
