def test_undoing_adds_a_line_and_the_past_can_still_be_seen(clinic, path):
    clinic("assign N1 day 2025-09-01")
    before = path.read_text()
    assert clinic("undo 4") == ["entry 5"]
    assert path.read_text().startswith(before)
    assert clinic("week 2025-09-01") == []
    assert clinic("--as-of 4 week 2025-09-01") == ["2025-09-01: N1 day"]
    assert clinic("undo 4") is None


def test_undoing_leave_brings_its_shifts_back(clinic):
    clinic("assign N1 day 2025-09-01")
    clinic("leave N1 2025-09-01 2025-09-05")
    clinic("undo 5")
    assert clinic("week 2025-09-01") == ["2025-09-01: N1 day"]


def test_an_undo_may_not_break_the_rules(clinic):
    clinic("assign N1 day 2025-09-01")
    clinic("unassign N1 2025-09-01")
    clinic("assign N1 late 2025-09-01")
    assert clinic("undo 5") is None


def test_entries_of_the_earlier_script_are_read(clinic, path):
    old = '{"n": 4, "on": "2025-02-01", "type": "session", "who": "n1", "date": "2025-02-03", '
    path.write_text(path.read_text() + old + '"part": "pm"}\n')
    assert clinic("week 2025-02-03") == ["2025-02-03: N1 late"]


def test_a_log_with_a_line_missing_is_refused(clinic, path):
    path.write_text(path.read_text().split("\n", 1)[1])
    assert clinic("history") is None
