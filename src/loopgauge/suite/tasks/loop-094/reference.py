UNITS = ["KB", "MB", "GB", "TB"]


def format_size(size):
    if size < 0:
        raise ValueError("a size cannot be negative")
    step = 1024 if INTENT["unit_step"] == "binary" else 1000
    if size < step:
        return f"{size} B"
    for power, unit in enumerate(UNITS, 1):
        scale = step**power
        tenths = (size * 20 + scale) // (2 * scale)
        if tenths < step * 10 or unit == UNITS[-1]:
            return f"{tenths // 10}.{tenths % 10} {unit}"
