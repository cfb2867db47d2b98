import contextlib
import io
import json
import sys
import textwrap
import time
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import loopgauge
from loopgauge.cli.main import main

GOOD = "def merge(x, y):\n    return list({*x, *y} - {None})\n"
NAIVE = "def merge(x, y):\n    return x + y\n"
TESTS, LINT, SUBMIT = {"action": "run_tests"}, {"action": "run_linter"}, {"action": "submit"}


def code(source, **notes):
    return {"action": "run_code", "code": textwrap.dedent(source), **notes}


def ask(question):
    return {"action": "ask_clarification", "question": question}


class Played(NamedTuple):
    result: object
    seen: list  # the observation of each action


def play(task, *actions, **options):
    with loopgauge.Env(task, **options) as env:
        env.reset()
        seen = [env.step(action) for action in actions]
        return Played(env.result(), seen)


def habits(result):
    return {item.habit for items in result.evidence.values() for item in items} - {None}


def make_task(folder, files=None, **fields):
    folder = Path(folder)
    document = {"task_id": folder.name, "description": "Write f.", "entry_points": ["f"], **fields}
    for name, text in {"task.json": json.dumps(document), **(files or {})}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text), "utf-8")
    return folder


def write_lines(path, *records):
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def cli(*arguments):
    """The real entry point, in this process. A traceback would fail the test."""
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["loopgauge", *map(str, arguments)]),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            return Ran(stop.code or 0, out.getvalue(), err.getvalue())
    raise AssertionError("the command did not exit")


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def processes_named(name):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            if f"({name}) " in (text := path.read_text()) and f"({name}) Z" not in text:
                found.append(int(path.parent.name))
    return found
