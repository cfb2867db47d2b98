def test_a_price_is_the_fare_of_the_day_and_the_dues(desk):
    assert desk.total("quote tours 1 THR CAM --children 1 --vehicle 4.2") == "36.60"
    assert desk.total("quote tours 2 THR CAM") == "12.80"


def test_an_islander_pays_less_to_and_from_home_while_the_card_lasts(desk):
    assert desk.total("quote dairy 1 THR CAM") == "6.80"
    assert desk.total("quote dairy 1 THR VET") == "14.80"
    assert desk.total("quote dairy 2 THR CAM") == "12.80"


def test_room_is_counted_leg_by_leg(desk):
    desk("book tours 1 THR CAM --adults 4")
    desk("sell 1 THR CAM --adults 2")
    assert desk.refuses("book tours 1 THR VET")
    desk("book tours 1 CAM VET --adults 6")


def test_vehicles_need_a_ramp_and_check_in_earlier(desk):
    assert desk.refuses("book tours 1 THR VET --vehicle 4")
    desk.now = "2025-06-10T08:50"
    assert desk.refuses("book tours 1 THR CAM --vehicle 4")
    desk("book tours 1 THR CAM")


def test_the_credit_limit_holds(desk):
    desk("book hostel 1 THR CAM")
    assert desk.refuses("book hostel 1 THR CAM")
    desk("pay hostel 5")
    desk("book hostel 1 THR CAM")
    assert desk.total("statement hostel") == desk.total("balance hostel") == "16.60"


def test_the_refund_goes_by_notice(desk):
    for now, refund in [("08T09:00", "10.80"), ("10T07:00", "5.80"), ("10T07:01", "0.80")]:
        desk.now = f"2025-06-{now}"
        (reference,) = desk("book tours 1 THR CAM")
        assert desk.total(f"cancel {reference}") == refund
        assert desk.refuses(f"cancel {reference}")


def test_moving_is_free(desk):
    (reference,) = desk("book tours 1 THR CAM")
    desk(f"move {reference} 2")
    assert desk("manifest 2") == [f"{reference} tours THR CAM 1+0"]
    assert desk("balance tours") == ["10.80"]
