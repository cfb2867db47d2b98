import csv
import io
import re

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
GUESTS = re.compile(r"\+(\d+)")


def head_count(column):
    rows = csv.reader(io.StringIO(column, newline=""), delimiter="\t")
    cells = [" ".join(row).lower() for row in rows]
    if cells and "rsvp" in cells[0]:
        del cells[0]
    counts = {"coming": 0, "declined": 0, "unknown": 0}
    for cell in cells:
        word = re.match(r"\W*([a-z]*)", cell)[1]
        if word in ("yes", "y", "yep"):
            guests = found[1] if (found := GUESTS.search(cell)) else "0"
            counts["coming"] += 1 + (NUMBERS.get(guests) or int(guests))
        elif word in ("no", "n", "nope"):
            counts["declined"] += 1
        else:
            counts["unknown"] += 1
    return counts
