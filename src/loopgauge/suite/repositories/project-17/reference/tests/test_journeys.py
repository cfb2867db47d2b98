def test_a_journey_uses_only_boats_with_room(desk):
    assert desk("journey THR VET 2025-06-10") == ["1 THR VET 2025-06-10 09:00 to 11:00"]
    desk("book tours 1 CAM VET --adults 6")
    assert desk.refuses("journey THR VET 2025-06-10")
