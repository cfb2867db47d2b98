def test_a_membership_lasts_a_year(shed):
    assert shed("lend A D1", "2026-07-01")
    assert shed("lend A D2", "2026-07-02") is None
    assert shed("subscribe A", "2026-07-04") == ["a member until 2027-07-03"]


def test_a_debt_bars_the_whole_household(shed):
    shed("join B '1 alder  row'")
    assert shed("lend A D1") is None
    shed("pay B 15 --method card")
    assert shed("lend A D1")
    assert shed("takings 2025-07") == ["cash 20.00", "card 15.00"]


def test_a_merged_card_is_another_name_for_the_kept_one(shed):
    shed("join B '1 Alder Row' --plan supported")
    shed("lend B D1")
    shed("merge B A")
    shed("lend B D2")
    assert shed("out") == ["D1 A 2025-07-09", "D2 A 2025-07-09"]


def test_a_statement_keeps_a_running_balance(shed):
    shed("charge A 1.5 'drill bit'", "2025-07-05")
    assert [line.split()[-1] for line in shed("statement A")] == ["20.00", "0.00", "1.50"]
