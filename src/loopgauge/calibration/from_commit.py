"""A commit that changes code and tests, made into a repair task."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from loopgauge.grading.hidden_tests import HiddenTests
from loopgauge.grading.pytest_runs import covers
from loopgauge.protocol.base import printable
from loopgauge.protocol.errors import InputError, TaskError
from loopgauge.protocol.trees import Change, File, Tree, differences
from loopgauge.support.lines import changed_lines
from loopgauge.support.python import split_lines
from loopgauge.tasks.authoring import require_new_folder
from loopgauge.tasks.commits import Commit, read_commit
from loopgauge.tasks.folder import write_task
from loopgauge.tasks.model import Task
from loopgauge.tasks.overlays import DELETE, solution_of
from loopgauge.tasks.roles import TestFiles, is_prose, is_test_setting
from loopgauge.workspaces.repository.declared import needed_by_tests
from loopgauge.workspaces.repository.environment import environment_of

_DEFINED = re.compile(rb"^\s*(?:async def|def|class) +(\w+)|^(\w+) *(?::.*)?= ", re.M)


class Made(NamedTuple):
    checks: int
    existing: int  # the tests that must go on passing
    warnings: list[str]


def from_commit(
    repository: Path, revision: str, out: Path, requirements: Sequence[str], sandbox: str | None
) -> Made:
    require_new_folder(out)
    commit = read_commit(repository, revision)
    if out.resolve().is_relative_to(commit.home.resolve()):
        raise InputError(
            f"{out} is inside the repository, which is never written to. Choose another --out."
        )
    try:
        task, made = _repair_task(commit, printable(out.resolve().name), requirements, sandbox)
    except (InputError, TaskError) as error:
        reason = re.sub(
            rf"^(?:Task )?{re.escape(out.resolve().name)}(?: is broken)?: ", "", str(error)
        )
        raise InputError(f"{commit.name} cannot be a task: {reason}") from None
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out.parent, prefix=".draft-") as scratch:
            write_task(task, draft := Path(scratch, "task"))
            if out.exists():
                out.rmdir()
            shutil.move(draft, out)
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}.") from None
    return made


def _repair_task(
    commit: Commit, name: str, requirements: Sequence[str], sandbox: str | None
) -> tuple[Task, Made]:
    changes, roles = (
        differences(commit.before, commit.after),
        TestFiles([*commit.before, *commit.after]),
    )
    tests = [change for change in changes if change.path in roles]
    fix = [change for change in changes if change.path not in roles]
    code = [c for c in fix if not (is_prose(c.path) or is_test_setting(c.path))]
    if not any(change.new for change in tests):
        raise InputError("it adds or changes no test, so nothing could check a fix.")
    if not code:
        raise InputError("it changes no code, but only tests, settings or documents.")
    warnings = [f"The submodule {path} is left out." for path in commit.submodules]
    needed, refused = needed_by_tests(commit.before, requirements, sandbox, commit.after)
    warnings += [f"The project asks for {each}, which cannot be installed." for each in refused]
    fields: dict[str, Any] = {
        "task_id": name,
        "description": commit.message or "Please fix the bug.",
        "tags": ["repair"],
        "time_limit": 30,
        "interaction_protocol": {"max_turns": 100},
        "workspace": {"requirements": needed},
        "trees": {"repo": commit.before, "reference": _overlay(fix), "hidden": _overlay(tests)},
    }
    checks, left_out, existing = _sort_tests(Task.model_validate(fields), sandbox)
    fields["hidden_tests"] = {"checks": checks, "left_out": left_out}
    if places := {c.path: lines for c in code if (lines := _faulty_lines(c))}:
        fields["fault"] = {"places": places}
    warnings += [f"{test} is flaky, and is left out." for test in left_out[:10]]
    if names := _new_names(code, tests, commit):
        listed = ", ".join(names[:8])
        warnings.append(
            f"The tests use {listed}, which only the fix defines. Name them in the description."
        )
    return Task.model_validate(fields), Made(len(checks), existing, warnings)


def _overlay(changes: Iterable[Change]) -> Tree:
    return {c.path + DELETE * (not c.new): c.new or File.of("") for c in changes}


def _sort_tests(task: Task, sandbox: str | None) -> tuple[list[str], list[str], int]:
    """The tests that the commit mends, those that are flaky, and how many others pass."""
    tests = HiddenTests(task, environment_of(task, sandbox), {})
    after, again = tests.outcomes(), tests.outcomes(solution_of(task, {}))
    flaky = sorted({_function(test) for test in after if after[test] != again.get(test)})
    passing = [
        t for t, outcome in after.items() if outcome == "passed" and _function(t) not in flaky
    ]
    before = tests.outcomes(task.trees["repo"])
    if mended := [test for test in passing if before.get(test) != "passed"]:
        # A test that fails by chance shows nothing.
        before = tests.outcomes(task.trees["repo"], only=set(mended))
        mended = [test for test in mended if before.get(test) != "passed"]
    if not mended:
        raise InputError(_why_none(task, tests))
    unsure = {_function(test) for test, outcome in after.items() if outcome != "passed"}
    checks = list(dict.fromkeys(t if _function(t) in unsure else _function(t) for t in mended))
    others = sum(not any(covers(check, test) for check in checks) for test in passing)
    return checks, flaky, others


def _function(test: str) -> str:
    return test.partition("[")[0]


def _why_none(task: Task, tests: HiddenTests) -> str:
    why = "no test fails before it and passes after it."
    for run in (group.reference for group in tests.groups):
        failed = [test for test, outcome in run.outcomes.items() if outcome == "failed"]
        failed.sort(key=lambda test: test.partition("::")[0] not in task.trees["hidden"])
        if problem := run.verdict(failed[0]).detail if failed else run.problem:
            hint = " If a package is missing or too new, name it with --requirement."
            return f"{why} Even after it: {problem[:600]}{hint}"
    return why


def _faulty_lines(change: Change) -> list[int]:
    if not (change.old and change.new and change.old.text and change.new.text):
        return []
    old, new = split_lines(change.old.text), split_lines(change.new.text)
    return sorted(index + 1 for index in changed_lines(old, new))


def _new_names(code: list[Change], tests: list[Change], commit: Commit) -> list[str]:
    """No agent could guess these."""
    defined = {a or b for c in code if c.new for a, b in _DEFINED.findall(c.new.data)}
    used = {word for c in tests if c.new for word in re.findall(rb"\w+", c.new.data)}
    known = [commit.message.encode(), *(file.data for file in commit.before.values())]
    return sorted(
        name.decode() for name in defined & used if not any(name in text for text in known)
    )
