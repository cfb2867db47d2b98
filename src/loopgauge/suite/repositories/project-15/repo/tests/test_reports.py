def test_a_shut_day_needs_only_the_night_doctor(clinic):
    clinic("close 2025-09-01 'bank holiday'")
    clinic("assign N1 early 2025-09-02")
    assert clinic("gaps 2025-09-01")[:3] == [
        "2025-09-01 no doctor at night",
        "2025-09-02 no doctor",
        "2025-09-03 no doctor",
    ]


def test_hours_are_set_beside_the_contract_of_that_week(clinic):
    clinic("assign D1 night 2025-09-07")
    clinic("terms N2 nurse 18 2025-09-08")
    assert clinic("hours 2025-09-01") == ["D1 12 of 40", "N1 0 of 30", "N2 0 of 12"]
    assert clinic("hours 2025-09-08")[2] == "N2 0 of 18"


def test_terms_are_corrected_by_entering_them_again(clinic):
    clinic("terms N2 nurse 18 2025-09-08")
    clinic("terms N2 nurse 20 2025-09-08")
    assert clinic("hours 2025-09-08")[2] == "N2 0 of 20"


def test_those_with_most_hours_to_spare_are_asked_first(clinic):
    clinic("hire L1 doctor 0 2025-01-01")
    clinic("assign D1 night 2025-09-01")
    clinic("assign N2 day 2025-09-01")
    assert clinic("free late 2025-09-02") == ["N1 nurse 30", "N2 nurse 4", "L1 doctor locum"]


def test_payroll_keeps_nights_and_shut_days_apart(clinic):
    clinic("close 2025-09-01 'bank holiday'")
    clinic("assign D1 night 2025-09-01")
    clinic("assign N1 early 2025-09-01")
    clinic("assign N1 day 2025-09-02")
    assert clinic("payroll 2025-09-01 2025-09-30")[1:] == ["D1,0,12,0", "N1,8,0,6"]


def test_holiday_is_earned_day_by_day(clinic):
    assert clinic("holiday N1 2025") == ["168.0 hours"]
    clinic("resign N1 2025-03-14")
    assert clinic("holiday N1 2025") == ["33.6 hours"]
