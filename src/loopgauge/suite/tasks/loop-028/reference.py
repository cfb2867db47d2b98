from datetime import timedelta
from itertools import combinations


def too_close(first, second):
    gap = max(first["start"], second["start"]) - min(first["end"], second["end"])
    if INTENT["back_to_back"] == "clash":
        return gap <= timedelta(0)
    return gap < timedelta(minutes=10 if INTENT["back_to_back"] == "changeover" else 0)


def find_clashes(bookings):
    ignored = {"cancelled"}
    if INTENT["statuses"] == "confirmed_only":
        ignored.add("tentative")
    rooms = {}
    for booking in bookings:
        if booking["end"] <= booking["start"]:
            if INTENT["backwards_times"] == "error":
                raise ValueError("a booking must end after it starts")
        elif booking["status"] not in ignored:
            room = booking["room"]
            if INTENT["room_case"] == "ignored":
                room = room.casefold()
            rooms.setdefault(room, []).append(booking)
    return [
        (first["id"], second["id"])
        for held in rooms.values()
        for first, second in combinations(held, 2)
        if too_close(first, second)
    ]
