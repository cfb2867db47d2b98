import sqlite3
from contextlib import closing

from slipway import database
from slipway.schema import MIGRATIONS


def test_the_returns_count_bookings_and_pier_sales(desk):
    desk("book tours 1 THR CAM --adults 2 --vehicle 4")
    desk("sell 1 THR VET")
    desk("cancel " + desk("book dairy 1 THR CAM")[0])
    assert desk("carryings 2025-06") == ["Passengers 3", "Vehicles 1"]
    assert desk.total("dues THR 2025-06") == "2.40"


def test_a_backup_can_be_restored(desk, tmp_path):
    desk("book tours 1 THR CAM")
    desk(f"backup {tmp_path / 'copy.sql'}")
    assert desk.refuses(f"restore {tmp_path / 'copy.sql'}")
    desk.path.unlink()
    desk(f"restore {tmp_path / 'copy.sql'}")
    assert desk("balance tours") == ["10.80"]


def test_the_first_version_is_brought_up_to_date(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(MIGRATIONS[0] + "PRAGMA user_version = 1;")
    with closing(database.connect(tmp_path / "old.db")) as db:
        assert database.version_of(db) == len(MIGRATIONS)
