SEPTEMBER = "2025-09-01 2025-09-30"


def test_a_shift_is_assigned_and_taken_off(clinic):
    assert clinic("assign n1 early 2025-09-02") == ["entry 4"]
    assert clinic(f"shifts N1 {SEPTEMBER}") == ["2025-09-02 early"]
    assert clinic("unassign N1 2025-09-02") == ["entry 5"]
    assert clinic("unassign N1 2025-09-02") is None


def test_only_a_night_can_follow_a_night(clinic):
    clinic("assign D1 night 2025-09-01")
    assert clinic("assign D1 early 2025-09-01") is None
    assert clinic("assign D1 late 2025-09-02") is None
    assert clinic("assign D1 night 2025-09-02")


def test_leave_and_resigning_take_shifts_away(clinic):
    for day in ("02", "09", "16"):
        clinic(f"assign N1 day 2025-09-{day}")
    clinic("leave N1 2025-09-01 2025-09-05")
    clinic("resign N1 2025-09-09")
    assert clinic(f"shifts N1 {SEPTEMBER}") == ["2025-09-09 day"]
    assert clinic("assign N1 day 2025-09-03") is None
    assert clinic("assign N1 day 2025-09-10") is None


def test_the_manager_may_give_overtime_but_a_colleague_may_not_take_it(clinic):
    clinic("assign N1 day 2025-09-01")
    clinic("assign N2 day 2025-09-02")
    assert clinic("cover N1 2025-09-01 N2") is None
    assert clinic("assign N2 day 2025-09-03")[1] == "N2 is 4 hours over contract that week"


def test_cover_is_by_somebody_in_the_same_role(clinic):
    clinic("assign N1 day 2025-09-01")
    assert clinic("cover N1 2025-09-01 D1") is None
    assert clinic("cover N1 2025-09-01 N2")
    assert clinic("week 2025-09-01") == ["2025-09-01: N2 day"]


def test_a_copy_leaves_out_what_is_not_allowed(clinic):
    clinic("assign N1 day 2025-09-01")
    clinic("assign D1 day 2025-09-01")
    clinic("leave N1 2025-09-08 2025-09-08")
    assert len(clinic("copy-week 2025-09-01 2025-09-08")) == 2
    assert clinic("week 2025-09-08") == ["2025-09-08: D1 day"]


def test_a_published_week_changes_only_for_a_reason(clinic):
    clinic("assign N1 day 2025-09-01")
    clinic("assign D1 day 2025-09-08")
    clinic("publish 2025-09-01")
    assert clinic("copy-week 2025-09-08 2025-09-01") is None
    assert clinic("leave N1 2025-09-01 2025-09-02") is None
    assert clinic("cover N1 2025-09-01 N2 --reason dentist")
    assert clinic("changes 2025-09-01") == ["- 2025-09-01 day N1", "+ 2025-09-01 day N2"]
