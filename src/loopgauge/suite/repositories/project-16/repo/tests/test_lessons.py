PIANO = "enrol sorrel heron piano solo tue 16:00 30 2025-01-06"


def test_lessons_are_weekly_but_not_in_half_term(office):
    office(PIANO)
    days = [line.split()[0] for line in office("diary sorrel 2025-02")]
    assert days == ["2025-02-04", "2025-02-11", "2025-02-25"]


def test_the_last_day_still_has_its_lesson(office):
    office(PIANO)
    office("stop sorrel piano 2025-03-11")
    assert office("day 2025-03-11") == ["16:00 heron piano sorrel"]
    assert office("day 2025-03-18") == []


def test_nobody_is_in_two_places(office):
    office(PIANO)
    assert office.refuses("enrol basil heron piano solo tue 16:15 30 2025-01-06")
    assert office.refuses("enrol sorrel wren violin solo tue 15:30 45 2025-01-06")
    office("enrol basil heron piano solo tue 16:30 30 2025-01-06")


def test_a_shared_lesson_is_one_lesson_for_two(office):
    for pupil in ("basil", "fennel"):
        office(f"enrol {pupil} wren violin shared wed 16:00 30 2025-01-06")
    assert office.refuses("enrol sorrel wren violin shared wed 16:00 30 2025-01-06")
    office("away basil 2025-03-05")
    assert office("day 2025-03-05") == ["16:00 wren violin basil (away), fennel"]
    assert office.total("wages wren 2025-03") == "68.00"


def test_a_paid_month_is_closed(office):
    office(PIANO)
    office("payrun 2025-02")
    assert office.refuses("stop sorrel piano 2025-02-10")
    assert office.refuses("rate heron 30 2025-02-28")
    office("rate heron 30 2025-03-15")
    assert office.total("wages heron 2025-02") == "36.00"
    assert office.total("wages heron 2025-03") == "54.00"
