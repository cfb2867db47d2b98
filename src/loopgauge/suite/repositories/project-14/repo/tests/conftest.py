import pytest
from coopbills.cli import main

FILES = {
    "flats.csv": "flat,area\n1,40\n2,60\n",
    "tenancies.csv": """account,flat,moved_in,moved_out,settled
ASH,1,2020-01-01,,
BIRCH,2,2020-01-01,,
""",
    "meters.csv": """serial,place,utility,digits,fitted,removed
W1,1,water,3,2020-01-01,
W2,2,water,5,2020-01-01,
""",
    "bills.csv": """ref,utility,first,last,amount,standing,basis,posted
INS,insurance,2025-04-01,2025-04-30,500.00,0.00,area,
E1,electricity,2025-04-01,2025-04-30,10.01,4.00,equal,
""",
}


@pytest.fixture
def write(tmp_path):
    def put(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")

    return put


@pytest.fixture
def books(tmp_path, write, capsys):
    """Runs a command on a co-op of two flats, and returns its lines, or None if it was refused."""
    for name, text in FILES.items():
        write(name, text)

    def run(command, today="2025-05-01"):
        status = main(["--data", str(tmp_path), "--today", today, *command.split()])
        lines = capsys.readouterr().out.splitlines()
        return None if status else lines

    return run
