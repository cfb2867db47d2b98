UNITS = [("d", 86400), ("h", 3600), ("m", 60), ("s", 1)]


def format_uptime(seconds):
    if seconds < 0:
        raise ValueError("seconds must not be negative")
    parts = []
    for letter, size in UNITS:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count}{letter}")
    return " ".join(parts) or "0s"
