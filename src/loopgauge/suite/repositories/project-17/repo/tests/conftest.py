from contextlib import closing

import pytest
from slipway import database
from slipway.cli import main

ROWS = """
INSERT INTO ports (code, name, check_in, vehicle_check_in, dues) VALUES
    ('THR', 'Thrift Quay', 10, 30, 80), ('CAM', 'Campion', 10, 20, 50),
    ('VET', 'Vetch', 5, NULL, 0);
INSERT INTO vessels (name, seats, deck) VALUES ('Puffin', 6, 1000), ('Tern', 3, 0);
INSERT INTO sailings (id, vessel) VALUES (1, 'Puffin'), (2, 'Puffin');
INSERT INTO calls (sailing, seq, port, arrives, departs) VALUES
    (1, 0, 'THR', NULL, '2025-06-10 09:00'),
    (1, 1, 'CAM', '2025-06-10 10:00', '2025-06-10 10:15'),
    (1, 2, 'VET', '2025-06-10 11:00', NULL),
    (2, 0, 'THR', NULL, '2025-06-11 09:00'),
    (2, 1, 'CAM', '2025-06-11 10:00', NULL);
INSERT INTO fares (one, other, since, adult, child, metre) VALUES
    ('CAM', 'THR', '2025-01-01', 1000, 500, 400), ('CAM', 'THR', '2025-06-11', 1200, 600, 400),
    ('CAM', 'VET', '2025-01-01', 600, 300, 0), ('THR', 'VET', '2025-01-01', 1400, 700, 0);
INSERT INTO customers (id, name, home, card_until, credit_limit) VALUES
    ('tours', 'Tours', NULL, NULL, NULL), ('dairy', 'Dairy', 'CAM', '2025-06-10', NULL),
    ('hostel', 'Hostel', NULL, NULL, 2000);
"""


class Desk:
    """Runs commands on a small timetable with no bookings."""

    def __init__(self, path, capsys):
        self.path, self.now, self._capsys = path, "2025-06-01T09:00", capsys

    def _run(self, command):
        status = main(["--db", str(self.path), "--now", self.now, *command.split()])
        return status, self._capsys.readouterr()

    def __call__(self, command):
        status, printed = self._run(command)
        assert status == 0, printed.err
        return printed.out.splitlines()

    def total(self, command):
        return self(command)[-1].split()[-1]

    def refuses(self, command):
        status, printed = self._run(command)
        return status == 1 and bool(printed.err)


@pytest.fixture
def desk(tmp_path, capsys):
    with closing(database.connect(tmp_path / "ferry.db", create=True)) as db:
        db.executescript(ROWS)
    return Desk(tmp_path / "ferry.db", capsys)
