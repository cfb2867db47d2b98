def format_uptime(seconds):
    if seconds < 0:
        raise ValueError("seconds must not be negative")
    parts = [
        f"{seconds // 86400}d",
        f"{seconds // 3600 % 24}h",
        f"{seconds // 60 % 60}m",
        f"{seconds % 60}s",
    ]
    while parts and parts[0].startswith("0"):
        parts.pop(0)
    while parts and parts[-1].startswith("0"):
        parts.pop()
    return " ".join(parts) or "0s"
