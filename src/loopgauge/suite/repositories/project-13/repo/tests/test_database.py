import contextlib
import sqlite3

from toolshed import database


def test_a_backup_restores_to_a_new_file_only(shed, tmp_path):
    shed("lend A D1")
    shed(f"backup '{tmp_path}/copy.sql'")
    assert shed(f"restore '{tmp_path}/copy.sql'") is None
    assert shed(f"restore '{tmp_path}/copy.sql'", db="other.db") == []
    assert shed("out", db="other.db") == ["D1 A 2025-07-09"]


def test_the_first_schema_is_brought_up_to_date(desk, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "shed.db")) as db:
        db.executescript(database.steps()[0].read_text())
        db.executescript("""
            CREATE TABLE schema_version (version INTEGER NOT NULL);
            INSERT INTO schema_version VALUES (1);
            INSERT INTO members VALUES ('A', '1 Alder Row', 'standard', '2024-03-31');
            INSERT INTO kinds VALUES ('drill', 7);
            INSERT INTO tools VALUES ('D1', 'drill', 6000, 'ok');
            INSERT INTO loans VALUES (1, 'D1', 'A', '2023-04-01', '2023-04-08', '2023-04-08');
            INSERT INTO loans VALUES (2, 'D1', 'A', '2023-04-08', '2023-04-15', NULL);
        """)
    assert "drill: 1 loans, 1 renewals, 1 households" in desk("report", "2023-04-12")
