"""Ruff, which reads the agent's code outside the sandbox and runs none of it."""

import functools
import itertools
import json
import subprocess
from collections.abc import Iterable, Sequence

from loopgauge.protocol.errors import LoopgaugeError
from loopgauge.protocol.execution import UNPARSED, Crash, LintFinding
from loopgauge.support.phrases import joined, phrase

# Likely bugs, not style. Left out: what is normal in a notebook, and what is a matter of taste.
_RULES = ["--select=F,B,PLE,E711,E722", "--ignore=B015,B018,B904,B905,F403,F404,F405"]
_FORESEEABLE = ("NameError", "UnboundLocalError", *UNPARSED)
_FORESEEING = ("F82", "F70", "PLE", "syntax", "invalid-syntax")
_MOST_FINDINGS, _MOST_KEPT, _LONGEST_TEXT = 30, 1000, 1_000_000
_LONGEST_FLAG = 100_000  # bytes; Linux starts no program with an argument over 128 KB


@functools.lru_cache(256)
def ruff(text: str, known: frozenset[str] = frozenset()) -> list[tuple[int, str, str]]:
    """Each finding's line, code and message. `known` are names that are defined elsewhere."""
    from ruff.__main__ import find_ruff_bin  # type: ignore[import-untyped,unused-ignore]

    if len(text) > _LONGEST_TEXT:
        return [(1, "syntax", "the code is too long to be linted")]
    usable = sorted(name for name in known if len(name) < 1000 and max(name, default="") < "\uffff")
    sizes = itertools.accumulate(len(json.dumps(name)) + 2 for name in usable)
    names = json.dumps([n for n, size in zip(usable, sizes, strict=True) if size < _LONGEST_FLAG])
    flags = ["--isolated", "--no-cache", "--ignore-noqa", "--output-format=json", *_RULES]
    # Each finding's fix would repeat its whole statement.
    flags += ["--unfixable=ALL", "--target-version=py313", f"--config=builtins={names}"]
    try:
        command = [find_ruff_bin(), "check", *flags, "--stdin-filename=solution.py", "-"]
        done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=30)
        if done.returncode in (0, 1):
            found = json.loads(done.stdout)[:_MOST_KEPT]
            return [(f["location"]["row"], f["code"] or "syntax", f["message"]) for f in found]
    except subprocess.TimeoutExpired:
        pass
    except OSError as error:
        raise LoopgaugeError(f"The linter, ruff, could not be run: {error}") from error
    return [(1, "syntax", "the code is too complex to be linted")]


def foreseeable(crashes: Iterable[Crash | None]) -> list[Crash]:
    """Those of a kind that a linter can catch."""
    return [crash for crash in crashes if crash and crash.type in _FORESEEABLE and crash.frames]


def foresees(findings: Iterable[LintFinding], crashes: Sequence[Crash]) -> bool:
    lines = {crash.frames[-1][1] for crash in crashes}
    unparsed = any(crash.type in UNPARSED for crash in crashes)
    return any(f.code.startswith(_FORESEEING) and (unparsed or f.line in lines) for f in findings)


def in_words(findings: Sequence[LintFinding], given: str) -> str:
    """`given` is the name of the code that came with the action, which needs no mention."""
    lines = [
        ("" if f.file == given else f"{f.file}, ")
        + phrase("line {line}: {code} {message}", line=f.line, code=f.code, message=f.message)
        for f in findings[:_MOST_FINDINGS]
    ]
    if len(findings) > _MOST_FINDINGS:
        lines.append(phrase("... and {count} more.", count=len(findings) - _MOST_FINDINGS))
    return joined("\n", lines) or phrase("The linter found no problems.")
