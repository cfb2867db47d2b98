import re


def sort_listing(entries):
    """Compares an int with a str when only some names begin with a digit."""

    def position(entry):
        parts = re.findall(r"\d+|\D+", entry["name"].lower())
        return not entry["is_dir"], [int(part) if part.isdigit() else part for part in parts]

    return [entry["name"] for entry in sorted(entries, key=position)]
