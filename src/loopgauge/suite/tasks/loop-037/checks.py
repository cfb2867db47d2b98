from datetime import datetime, timedelta


def stay(hours, minutes=0, at=7):
    entered = datetime(2025, 1, 30, at)
    return entered, entered + timedelta(hours=hours, minutes=minutes)


def check_tariff(t):
    for minutes in (0, 1, 14):
        t.same(*stay(0, minutes))
    for hours in (1, 3, 6, 7, 16):
        t.same(*stay(hours))
    t.same(datetime(2025, 3, 4, 9, 40), datetime(2025, 3, 4, 11, 35))
    assert isinstance(t.solution.parking_fee(*stay(2)), int), "the fee must be of type int"


def check_part_hours(t):
    """With or without the free minutes, each stay ends in the same half hour."""
    for minutes in (16, 25, 30, 46, 59):
        t.same(*stay(t.random.randint(0, 5), minutes))
    t.same(*stay(6, 20))


def check_free_minutes(t):
    """Compares the solution's own fees, so that the size of a billing step does not matter."""
    deducted = t.intent["free_minutes"] == "deducted"
    for hours in (1, t.random.randint(2, 5)):
        on_the_hour, later = (t.solution.parking_fee(*stay(hours, m)) for m in (0, 20))
        assert on_the_hour < later, f"{hours} h 20 min must cost more than {hours} h"
        for minutes in (1, 10, 15):
            fee = t.solution.parking_fee(*stay(hours, minutes))
            expected = on_the_hour if deducted else later
            assert fee == expected, f"{hours} h {minutes} min: expected {expected}, got {fee}"
    t.same(*stay(0, 15))


def check_cap_day(t):
    """Whole hours that begin on the hour, which every other reading prices alike."""
    for hours, at in [(15, 18), (24, 9), (26, 9), (35, 20), (48, 0), (7 * 24 + 3, 22)]:
        t.same(*stay(hours, at=at))
    for _ in range(8):
        t.same(*stay(t.random.randint(10, 100), at=t.random.randrange(24)))
