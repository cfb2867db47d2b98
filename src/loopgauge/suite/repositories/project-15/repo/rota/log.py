"""Reading the log, and adding to it."""

import json
from datetime import date
from pathlib import Path

from .model import Refused

DAYS = ("on", "day", "since", "first", "last", "week")
SESSIONS = {"am": "early", "pm": "late", "all": "day", "ooh": "night"}


def _modern(entry):
    """An entry of the earlier script, in today's form."""
    head = {"n": entry["n"], "on": entry["on"]}
    if entry["type"] == "session":
        fields = {
            "staff": entry["who"].upper(),
            "shift": SESSIONS[entry["part"]],
            "day": entry["date"],
        }
        return head | {"type": "assigned"} | fields
    if entry["type"] == "away":
        fields = {"staff": entry["who"].upper(), "first": entry["from"]}
        return head | {"type": "leave"} | fields | {"last": entry.get("to", entry["from"])}
    return entry


def _parsed(line):
    entry = _modern(json.loads(line))
    return entry | {name: date.fromisoformat(entry[name]) for name in DAYS if name in entry}


class Log:
    def __init__(self, path):
        self.path, self.entries = Path(path), []
        text = self.path.read_text("utf-8") if self.path.exists() else ""
        for number, line in enumerate(text.splitlines(), 1):
            try:
                entry = _parsed(line)
            except (ValueError, KeyError, TypeError) as error:
                raise Refused(f"{path}, line {number} cannot be read: {error}") from None
            if entry["n"] != number:
                raise Refused(f"{path}, line {number} is entry {entry['n']}: it has been edited")
            self.entries.append(entry)

    def entry(self, number):
        if not 1 <= number <= len(self.entries):
            raise Refused(f"there is no entry {number}")
        return self.entries[number - 1]

    def draft(self, event, today):
        """The line that the event would be, and the entry as it would be read back."""
        line = json.dumps({"n": len(self.entries) + 1, "on": today} | event, default=str)
        return line, _parsed(line)

    def append(self, event, today):
        line, entry = self.draft(event, today)
        with self.path.open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")
        self.entries.append(entry)
        return entry["n"]
