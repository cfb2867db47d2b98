def test_a_pattern_runs_until_it_is_stopped(clinic):
    assert clinic("repeat N1 day 2025-09-02 2025-12-31 --every 2") == ["entry 4"]
    clinic("stop 4 2025-09-30")
    assert clinic("shifts N1 2025-09-01 2025-12-31") == ["2025-09-02 day", "2025-09-16 day"]
