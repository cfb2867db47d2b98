def test_a_tool_is_lent_to_one_member_at_a_time(shed):
    assert shed("lend a d1") == ["D1 is due on 2025-07-09"]
    assert shed("lend S D1") is None
    assert shed("available drill") == ["D2"]
    assert shed("return D1") == ["D1 is back"]
    assert shed("out") == []


def test_a_loan_is_due_on_a_day_when_we_open(shed):
    shed("close 2025-07-07 2025-07-13 roof")
    assert shed("lend A D1") == ["D1 is due on 2025-07-16"]


def test_a_late_fee_counts_open_days_up_to_the_value(shed):
    shed("lend A D1")
    shed("lend A D2")
    assert shed("return D1 D2", "2025-07-19") == [
        "D1 is back, late fee 3.00",
        "D2 is back, late fee 2.50",
    ]
    assert shed("lend A D1", "2025-07-19") is None


def test_a_kit_goes_out_whole_or_not_at_all(shed):
    shed("add-kind saw 14 --induction")
    shed("add-tool D3 drill 60 --kit shelving")
    shed("add-tool S1 saw 90 --kit shelving")
    assert shed("lend A shelving") is None
    assert shed("out") == []
    shed("induct A saw")
    assert shed("lend A shelving") == ["D3 is due on 2025-07-09", "S1 is due on 2025-07-09"]


def test_a_damaged_tool_stays_off_the_shelf_until_it_is_mended(shed):
    shed("lend A D1")
    shed("return D1 --damaged")
    assert shed("lend S D1") is None
    shed("mended D1")
    assert shed("available drill") == ["D1", "D2"]


def test_an_overdue_loan_cannot_be_renewed(shed):
    shed("lend A D1")
    assert shed("renew D1", "2025-07-09") == ["D1 is due on 2025-07-16"]
    assert shed("renew D1", "2025-07-19") is None


def test_the_grant_gives_supported_members_both_renewals_whatever_happens(shed):
    shed("lend S D1")
    shed("charge S 30 'broken chuck'")
    assert shed("renew D1", "2025-07-12") == ["D1 is due on 2025-07-16"]
    assert shed("renew D1", "2025-07-19") == ["D1 is due on 2025-07-23"]
    assert shed("renew D1", "2025-07-23") is None


def test_the_morning_run_writes_off_a_lost_tool_once(shed):
    shed("lend A D1")
    assert shed("morning", "2025-07-08") == ["A: D1 is due tomorrow"]
    assert shed("morning", "2025-09-03") == ["A: D1 is written off as lost"]
    assert shed("morning", "2025-09-03") == []
    assert shed("balance A") == ["60.00"]
