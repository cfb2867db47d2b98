from datetime import datetime, timedelta

MORNING = datetime(2025, 6, 2, 8)


def normalize(result):
    """Order is free, within a pair too, but a pair is listed only once."""
    return sorted(sorted(pair) for pair in result) if isinstance(result, list) else None


def slot(start, end, room="Atlas", status="confirmed"):
    """Times are in minutes from MORNING."""
    return {
        "room": room,
        "status": status,
        "start": MORNING + timedelta(minutes=start),
        "end": MORNING + timedelta(minutes=end),
    }


def same(t, *slots):
    t.same([{"id": f"b{number}", **fields} for number, fields in enumerate(slots, 1)])


def busy_day(t, rooms=("Atlas", "Birch"), statuses=("confirmed",)):
    """Any two of these overlap or are at least half an hour apart."""
    slots = []
    for _ in range(8):
        start = 60 * t.random.randrange(8)
        end = start + t.random.choice([30, 90, 150])
        slots.append(slot(start, end, t.random.choice(rooms), t.random.choice(statuses)))
    return slots


def check_overlaps(t):
    same(t)
    same(t, slot(0, 60))
    same(t, slot(0, 60), slot(0, 60), slot(0, 60, "Birch"))
    same(t, slot(200, 260), slot(0, 400), slot(30, 90))
    same(t, slot(0, 60), slot(59, 120))
    same(t, slot(0, 60), slot(1440, 1500))
    same(t, slot(900, 1100), slot(1000, 1030))
    for _ in range(8):
        same(t, *busy_day(t))


def check_back_to_back(t):
    same(t, slot(60, 120), slot(0, 60))
    same(t, slot(0, 60), slot(60, 120, "Birch"))
    for gap in (0, 1, 9, 10, 11):
        end = t.random.randint(30, 300)
        same(t, slot(0, end), slot(end + gap, end + 90))


def check_statuses(t):
    statuses = ("confirmed", "tentative", "cancelled")
    for first in statuses:
        for second in statuses:
            same(t, slot(0, 90, status=first), slot(30, 120, status=second))
    for _ in range(4):
        same(t, *busy_day(t, statuses=statuses))


def check_room_case(t):
    same(t, slot(0, 90, "Atlas"), slot(30, 120, "atlas"))
    same(t, slot(0, 90, "ROOM 2B"), slot(30, 120, "Room 2b"), slot(0, 45, "Room 2c"))
    for _ in range(4):
        same(t, *busy_day(t, rooms=("Atlas", "ATLAS", "atlas", "Birch")))


def check_backwards_times(t):
    same(t, slot(120, 60))
    same(t, slot(0, 240), slot(120, 60), slot(200, 300))
    same(t, slot(0, 240), slot(60, 60))
    for _ in range(4):
        start = t.random.randint(100, 400)
        same(t, *busy_day(t), slot(start, start - t.random.randint(1, 90)))
