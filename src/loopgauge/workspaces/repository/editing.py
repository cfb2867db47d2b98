"""The actions that read and write one file."""

import difflib
import heapq
import io
import itertools

from loopgauge.protocol import actions
from loopgauge.sandbox.shell import Refused, Shell
from loopgauge.support.phrases import phrase
from loopgauge.workspaces.base import Effect

_MOST_SHOWN, _LONGEST_LINE = 30_000, 2000  # characters
_NOT_UTF8 = phrase("It is not UTF-8. Each \ufffd stands for bytes that only the shell can change.")


def read_file(shell: Shell, action: actions.ReadFile) -> Effect:
    try:
        is_folder, data = shell.read(action.path)
    except Refused as why:
        return Effect(
            phrase("{path} cannot be read. {why}.", path=action.path, why=str(why)), ok=False
        )
    if b"\0" in data:
        return Effect(
            phrase(
                "{path} is binary, {size:,} bytes. Use the shell to look at it.",
                path=action.path,
                size=len(data),
            )
        )
    if not data:
        return Effect(phrase("The folder is empty.") if is_folder else phrase("The file is empty."))
    first, count = max(action.line or 1, 1), data.count(b"\n") + (not data.endswith(b"\n"))
    if first > count:
        return Effect(
            phrase("{path} has only {count:,} lines.", path=action.path, count=count), ok=False
        )
    shown, room = [], _MOST_SHOWN
    for row in itertools.islice(io.BytesIO(data), first - 1, None):
        if len(line := row.decode(errors="replace")) > _LONGEST_LINE:
            line = f"{line[:_LONGEST_LINE]}[... {len(line) - _LONGEST_LINE:,} characters cut]\n"
        if (room := room - len(line)) < 0:
            break
        shown.append(line)
    text, last = "".join(shown), first + len(shown) - 1
    if len(shown) < count:
        more = phrase(' For more, give "line": {line}.', line=last + 1) if last < count else ""
        text = (
            phrase(
                "[Lines {first} to {last} of {count}.{more}]",
                first=first,
                last=last,
                count=count,
                more=more,
            )
            + f"\n{text}"
        )
    return Effect(text if _is_utf8(data) else "[" + _NOT_UTF8 + f"]\n{text}")


def write_file(shell: Shell, action: actions.WriteFile) -> Effect:
    try:
        shell.write(action.path, action.content.encode())
    except Refused as why:
        return Effect(
            phrase("{path} cannot be written. {why}.", path=action.path, why=str(why)), ok=False
        )
    return Effect(phrase("Wrote {path}.", path=action.path))


def edit_file(shell: Shell, action: actions.EditFile) -> Effect:
    """Every byte that is not replaced stays as it is, whatever the file's encoding."""
    try:
        is_folder, data = shell.read(action.path)
        if is_folder:
            raise Refused(phrase("It is a folder"))
        old, new = action.old.encode(), action.new.encode()
        if data.count(b"\r\n") == data.count(b"\n") > 0 or (old not in data and _crlf(old) in data):
            old, new = _crlf(old), _crlf(new)
        start = data.find(old)
        if start < 0 or data.find(old, start + 1) >= 0:
            return Effect(
                phrase("Nothing was changed. {why}", why=_why_not(action.path, data, old)), ok=False
            )
        shell.write(action.path, data.replace(old, new))
    except Refused as why:
        return Effect(
            phrase("{path} cannot be edited. {why}.", path=action.path, why=str(why)), ok=False
        )
    return Effect(
        phrase("Edited {path} at line {line}.", path=action.path, line=_line_at(data, start))
    )


def _crlf(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")


def _is_utf8(data: bytes) -> bool:
    return len(data.decode(errors="ignore").encode()) == len(data)


def _line_at(data: bytes, position: int) -> int:
    return data.count(b"\n", 0, position) + 1


def _why_not(path: str, data: bytes, old: bytes) -> str:
    lines, start = list[str](), -1
    while len(lines) < 10 and (start := data.find(old, start + 1)) >= 0:
        lines.append(str(_line_at(data, start)))
    if lines:
        return phrase(
            '"old" is in {path} more than once, at lines {lines}. Give more of it.',
            path=path,
            lines=", ".join(lines),
        )
    if not (old.isascii() or _is_utf8(data)):
        return phrase('"old" is not in {path}. {not_utf8}', path=path, not_utf8=_NOT_UTF8)
    hint = _nearest(data, old.decode().splitlines() or [""])
    return phrase(
        '"old" is not in {path}. It must match exactly, spaces included.{hint}',
        path=path,
        hint=hint,
    )


def _nearest(data: bytes, sought: list[str]) -> str:
    """To the longest of the lines sought that the file lacks."""
    first = itertools.islice(io.BytesIO(data), 20_000)
    rows = [row.decode(errors="replace").rstrip("\r\n")[:200] for row in first]
    present = set(rows)
    wanted = max(sought, key=lambda row: (row[:200] not in present, len(row)))[:200]
    matcher = difflib.SequenceMatcher(b=wanted)

    def rough_likeness(row: str) -> float:
        matcher.set_seq1(row)
        return matcher.quick_ratio()

    # The exact measure takes up to milliseconds a line.
    near = difflib.get_close_matches(wanted, heapq.nlargest(100, rows, key=rough_likeness), n=1)
    return (
        phrase(" The nearest is line {line}:\n{text}", line=rows.index(near[0]) + 1, text=near[0])
        if near
        else ""
    )
