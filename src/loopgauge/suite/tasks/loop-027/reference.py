import re


def sort_listing(entries):
    return [entry["name"] for entry in sorted(entries, key=position)]


def position(entry):
    group = INTENT["folders"] == "on_top" and not entry["is_dir"]
    name = entry["name"].lower() if INTENT["letter_case"] == "ignored" else entry["name"]
    if INTENT["digits"] == "plain":
        return group, name
    parts = re.split(r"(\d+)", name)  # the odd ones are digits
    return group, [int(part) if index % 2 else part for index, part in enumerate(parts)]
