import shlex

import pytest
from rota.cli import main


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rota.jsonl"


@pytest.fixture
def clinic(path, capsys):
    """Runs a command, and returns its lines, or None if it was refused. Three entries are made."""

    def run(command):
        status = main(["--log", str(path), "--today", "2025-08-20", *shlex.split(command)])
        lines = capsys.readouterr().out.splitlines()
        return None if status else lines

    run("hire D1 doctor 40 2025-01-01")
    run("hire N1 nurse 30 2025-01-01")
    run("hire N2 nurse 12 2025-01-01")
    return run
