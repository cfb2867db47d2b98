def format_size(size):
    if size < 0:
        raise ValueError("a size cannot be negative")
    if size < 1000:
        return f"{size} B"
    for unit in ["KB", "MB", "GB", "TB"]:
        size /= 1000
        if round(size, 1) < 1000 or unit == "TB":
            return f"{size:.1f} {unit}"
