import time


def format_uptime(seconds):
    if seconds < 0:
        raise ValueError("seconds must not be negative")
    moment = time.gmtime(seconds)
    counts = {"d": moment.tm_yday - 1, "h": moment.tm_hour, "m": moment.tm_min, "s": moment.tm_sec}
    return " ".join(f"{count}{letter}" for letter, count in counts.items() if count) or "0s"
