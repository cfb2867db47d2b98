def test_a_delay_keeps_check_in_open(desk):
    desk.now = "2025-06-10T08:55"
    assert desk.refuses("book tours 1 THR CAM")
    desk("delay 1 20")
    desk("book tours 1 THR CAM")


def test_calling_off_refunds_in_full(desk):
    desk("book tours 1 THR CAM")
    desk.now = "2025-06-10T08:55"
    desk("call-off 1")
    assert desk("balance tours") == ["0.00"]
    assert desk.refuses("sell 1 THR CAM")


def test_islanders_keep_their_places_on_a_smaller_vessel(desk):
    desk("book tours 1 THR CAM --adults 2")
    desk("book dairy 1 THR CAM --adults 2")
    desk("swap 1 Tern")
    assert [line.split()[1] for line in desk("manifest 1")] == ["dairy"]
