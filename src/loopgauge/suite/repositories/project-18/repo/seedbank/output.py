"""A command's result as text."""

import json


def _cell(value):
    return "-" if value is None else str(value)


def _table(rows):
    if not rows:
        return "Nothing."
    lines = [list(rows[0]), *([_cell(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def render(result, as_json):
    """A result is a list of dicts, one dict, or None."""
    if as_json:
        return json.dumps(result, indent=2)
    if isinstance(result, list):
        return _table(result)
    if result is None:
        return "Done."
    return "\n".join(f"{key}: {_cell(value)}" for key, value in result.items())
