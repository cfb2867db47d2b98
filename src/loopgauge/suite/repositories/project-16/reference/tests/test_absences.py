def test_a_cancelled_lesson_is_neither_given_nor_paid_for(office):
    office("enrol sorrel heron piano solo tue 16:00 30 2025-01-06")
    office("issue spring 2024-12-16")
    office("absent heron 2025-03-10 2025-03-14")
    assert office("day 2025-03-11") == []
    assert office.total("wages heron 2025-03") == "36.00"
    office("issue summer 2025-04-01")
    assert office("balance alder") == ["506.00"]
