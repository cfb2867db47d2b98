import json
import shlex

import pytest
from seedbank.cli import main


class Refused(Exception):
    pass


@pytest.fixture
def empty(tmp_path, capsys):
    """Runs a command on a new bank, and returns its result."""

    def run(line, on="2025-03-03", db="bank.db"):
        status = main([*shlex.split(line), "--db", str(tmp_path / db), "--on", on, "--json"])
        said = capsys.readouterr()
        if status:
            raise Refused(said.err)
        return json.loads(said.out)

    run.Refused = Refused
    return run


@pytest.fixture
def bank(empty):
    empty("accession A 'Beta vulgaris ssp maritima' Shingle")
    empty("bank A 2020-09-01 active 1000")
    empty("requester uni University institute GB")
    return empty
