"""The object that each check of a repository task is given, as `t`."""

import dis
import inspect
import json
import re
import textwrap
import types
from collections.abc import Callable
from typing import Any, NamedTuple

from loopgauge.grading.harness.outcomes import Key, attempt, show
from loopgauge.grading.harness.tester import FAILED, BaseTester, TaskFault, compare, trusted
from loopgauge.sandbox.guest.proxy.link import Broken, Link

# The first byte of a frame for the host, and then which copy it is for.
SCENARIO, COMMAND = b"S", b"B"
SOLUTION, REFERENCE = b"s", b"r"


class Output(NamedTuple):
    status: int
    stdout: str
    stderr: str


class RepositoryTester(BaseTester):
    """Each check has fresh copies of the solution and the reference, which keep their files."""

    def __init__(self, job: dict[str, Any], ask: Callable[[bytes], bytes]) -> None:
        super().__init__(job)
        self._ask, self.broken = ask, ""

    def command(self, command: str, stdin: str = "") -> Output:
        """Run bash in the solution's copy."""
        return self._command(SOLUTION, command, stdin)

    def same_command(self, command: str, stdin: str = "", key: Key | None = None) -> None:
        """It must succeed or fail as it does for the reference, and print the same.

        `key` makes of each `Output` what is to be compared instead.
        """
        expected = self._command(REFERENCE, command, stdin)
        actual = self._command(SOLUTION, command, stdin)
        key = key or (lambda output: ("fails" if output.status else "succeeds", output.stdout))
        said = actual.stderr.strip().rpartition("\n")[2][:200]
        label = f"`{command[:300]}`" + (f", which said {said!r}" if said and actual.status else "")
        compare(attempt(lambda: key(actual)), trusted(lambda: key(expected)), None, lambda: label)

    def write(self, path: str, text: str) -> None:
        """Put a file into both copies."""
        quoted = "'" + path.replace("'", "'\\''") + "'"
        for side in (REFERENCE, SOLUTION):
            self._command(side, f'mkdir -p -- "$(dirname -- {quoted})" && cat > {quoted}', text)

    def run(self, scenario: Callable[..., Any], /, *args: Any) -> Any:
        """Call a function beside the solution, in a fresh Python. It returns plain data."""
        return self._run(SOLUTION, scenario, args)

    def agree(self, scenario: Callable[..., Any], /, *args: Any, key: Key | None = None) -> None:
        """`scenario(*args)` must come to the same beside the solution as beside the reference."""
        expected = trusted(lambda: self._run(REFERENCE, scenario, args))
        actual = attempt(lambda: self._run(SOLUTION, scenario, args))
        compare(actual, expected, key, lambda: f"{scenario.__name__}({', '.join(map(show, args))})")

    def _run(self, side: bytes, scenario: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        link = Link(lambda message: self._send(SCENARIO + side + message))
        try:
            return link.request("apply", _source(scenario), args)
        except Broken as broken:
            self.broken = self.broken or str(broken)
            raise

    def _command(self, side: bytes, command: str, stdin: str) -> Output:
        return Output(
            *json.loads(self._send(COMMAND + side + json.dumps([command, stdin]).encode()))
        )

    def _send(self, frame: bytes) -> bytes:
        reply = self._ask(frame)
        if reply[:1] != FAILED:
            return reply[1:]
        if frame[1:2] == REFERENCE:
            raise TaskFault(f"the reference {reply[1:].decode()}")
        self.broken = self.broken or reply[1:].decode()
        raise Broken(self.broken)


def _source(scenario: Callable[..., Any]) -> str:
    """With the modules and the other functions of checks.py that it uses, and nothing else."""
    if scenario.__name__ == "<lambda>" or scenario.__closure__:
        raise TaskFault("a scenario must be a `def` that uses no outer function's variable")
    parts: dict[str, str] = {}
    pending = [(scenario.__name__, scenario)]
    while pending:
        name, thing = pending.pop()
        if name in parts:
            continue
        if isinstance(thing, types.ModuleType):
            parts[name] = f"import {thing.__name__} as {name}"
        elif getattr(thing, "__globals__", None) is scenario.__globals__:
            parts[name] = textwrap.dedent(inspect.getsource(thing))
            scope = scenario.__globals__
            pending += [(n, scope[n]) for n in _global_names(thing.__code__) if n in scope]
        elif callable(thing) and thing.__module__ != scenario.__module__:
            parts[name] = f"from {thing.__module__} import {thing.__name__} as {name}"
        else:
            raise TaskFault(
                f"the scenario {scenario.__name__} uses `{name}`: pass it as an argument"
            )
    source = "\n".join([*reversed(parts.values()), scenario.__name__])
    return "\n".join([*_submodules(source, scenario.__globals__), source])


def _submodules(source: str, scope: dict[str, Any]) -> list[str]:
    """`import html.parser` binds only `html`, which does not bring its parts along."""
    found = set()
    for dotted in re.findall(r"(?<![\w.])\w+(?:\.\w+)+", source):
        first, *rest = dotted.split(".")
        thing = scope.get(first)
        while rest and isinstance(thing, types.ModuleType):
            if isinstance(thing := vars(thing).get(rest.pop(0)), types.ModuleType):
                found.add(f"__import__({thing.__name__!r})")
    return sorted(found)


def _global_names(code: types.CodeType) -> list[str]:
    loads = ("LOAD_GLOBAL", "LOAD_NAME")  # the second is how a class's body reads a name
    steps = list(dis.get_instructions(code))
    stored = {each.argval for each in steps if each.opname == "STORE_NAME"} | {"__name__"}
    own = [each.argval for each in steps if each.opname in loads and each.argval not in stored]
    inner = (_global_names(part) for part in code.co_consts if isinstance(part, types.CodeType))
    return [*own, *(name for names in inner for name in names)]
