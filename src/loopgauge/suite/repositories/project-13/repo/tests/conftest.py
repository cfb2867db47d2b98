import shlex
import sqlite3

import pytest
from toolshed.cli import main


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    connect = sqlite3.connect

    def hasty(*args, **settings):
        db = connect(*args, **settings)
        db.execute("PRAGMA synchronous = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", hasty)


@pytest.fixture
def desk(tmp_path, capsys):
    """Runs a command, and returns its lines, or None if it was refused."""

    def run(command, today="2025-07-02", db="shed.db"):
        status = main(["--db", str(tmp_path / db), "--today", today, *shlex.split(command)])
        lines = capsys.readouterr().out.splitlines()
        return None if status else lines

    return run


@pytest.fixture
def shed(desk):
    """Two drills, a standard member who has paid, and a supported one."""
    desk("add-kind drill 7")
    desk("add-tool D1 drill 60")
    desk("add-tool D2 drill 2.50")
    desk("join A '1 Alder Row'")
    desk("pay A 20")
    desk("join S '2 Alder Row' --plan supported")
    return desk
