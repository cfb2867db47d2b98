"""What the `reflect` agent knows: its explicit state, kept from observations alone."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from loopgauge.agents import recall
from loopgauge.protocol.actions import EditFile, Observation, Recorded, Restore, WriteFile
from loopgauge.replies.parsing import has_files
from loopgauge.support.rewrites import rewritten

DEAD_END = 3  # the same failure from this many versions
_REMARKS = {"thought", "plan", "assumptions", "diagnosis"}
_EDITED = "The user has changed the code by hand. Keep their change, and go on from it."
_OUTDATED = "(left out, since the user has changed that file)"
_PASSED = re.compile(r"\b\d+ passed\b|^\d+ of \d+ |^\d+ 个可见测试中有 \d+ ", re.M)
_DEFINED = re.compile(r"^(?:async def|def|class) +(\w+)", re.M)
_WENT_WRONG = re.compile(
    r"^FAIL .*|^(?:FAILED|ERROR) \S+|^(?:E +)?\w*(?:Error|Exception)\b|^\[?(?:Stopped|已停止)", re.M
)


class Draft(NamedTuple):
    turn: int
    code: str  # where there are files, the action that changed them


class Steering(NamedTuple):
    """What a person did and said since the agent's last turn."""

    turns: Sequence[tuple[Recorded | None, Observation]] = ()
    guidance: Sequence[str] = ()


@dataclass
class FailedTry:
    turn: int
    version: int  # how many versions there were
    report: str
    lesson: str = ""

    @property
    def signature(self) -> list[str]:
        """What went wrong, without what changes from one try to the next."""
        return sorted({*_WENT_WRONG.findall(self.report), *_PASSED.findall(self.report)})


@dataclass
class Notes:
    task: str
    actions: tuple[str, ...]
    turns_left: int
    plan: str = ""
    requirements: list[tuple[str, str]] = field(default_factory=list)  # (asked, answered)
    versions: list[Draft] = field(default_factory=list)
    failures: list[FailedTry] = field(default_factory=list)  # since the last fresh start
    abandoned: list[str] = field(default_factory=list)  # lessons of approaches given up
    history: list[tuple[str, str]] = field(default_factory=list)  # (action, what came of it)
    directive: str = ""  # what the next action must take into account
    may_rewrite: bool = False
    tested: bool = False
    changed: list[str] = field(default_factory=list)  # paths, the latest last
    messages: list[str] = field(default_factory=list)  # the later ones of a project's owner
    about: dict[int, str] = field(default_factory=dict)  # the file that a turn showed, by index
    # While a person watches: a diff of all that has changed, or a notebook's whole program.
    current: str | None = None

    @property
    def has_files(self) -> bool:
        return has_files(self.actions)

    def record(self, action: Recorded | None, observation: Observation) -> FailedTry | None:
        """Take in a turn. Returns the failure, if it showed a new one."""
        name = action.action if action else "invalid action"
        done = _particulars(action) if self.has_files else ""
        self.history.append((recall.label(action), f"{observation.text}{done}"))
        self.turns_left, self.directive = observation.turns_left, ""
        turn = len(self.history)
        if path := getattr(action, "path", None):
            self.about[turn - 1] = posixpath.normpath(path)
        if observation.message:
            self.messages.append(observation.message)
            self.failures.clear()
            self.plan, self.tested = "", False
        if asked := recall.question_in(action):
            self.requirements.append((asked, observation.text))
        code = getattr(action, "code", None) if name == "run_code" else None
        command = getattr(action, "command", "")
        if observation.changed or (code and _DEFINED.search(code) and code != self.code):
            written = action.model_dump_json(exclude=_REMARKS) if action else ""
            self.versions.append(Draft(turn, code or written))
            self.may_rewrite = self.tested = False
            earlier = (path for path in self.changed if path not in observation.changed)
            self.changed = [*earlier, *observation.changed]
        tests = name == "run_tests" or "pytest" in command
        self.tested |= tests and observation.ok and bool(self.versions or not self.has_files)
        # A `grep` that finds nothing fails too, which says nothing of the code.
        crashed = command and _WENT_WRONG.search(observation.text)
        if observation.ok or not (crashed or name in ("run_code", "run_tests")):
            return None
        failure = FailedTry(turn, len(self.versions), observation.text)
        if any(
            (f.version, f.signature) == (failure.version, failure.signature) for f in self.failures
        ):
            return None
        self.failures.append(failure)
        return failure

    def take_in(self, steering: Steering) -> None:
        """A person has stepped in, which outranks whatever was to come next."""
        edited = False
        for action, observation in steering.turns:
            self.record(action, observation)
            if isinstance(action, Restore) and action.why != "back":
                continue
            edited |= bool(observation.changed or (action and action.action == "run_code"))
            for index, path in self.about.items():
                if any(f"/{path}".endswith(f"/{changed}") for changed in observation.changed):
                    self.history[index] = (self.history[index][0], _OUTDATED)
        self.requirements += [("", text) for text in steering.guidance]
        said = [f"The user has just said: {text}" for text in steering.guidance]
        self.directive = "\n".join([_EDITED] * edited + said)

    def answers(self) -> list[tuple[str, str]]:
        return recall.answers_that_fit(self.requirements)

    def recalled(self) -> list[str]:
        """The turns: whole while there is room and they still tell something, else a line each."""
        entries, room, lines = list[str](), recall.ROOM * 3 // 4, 0
        for number, (label, outcome) in reversed(list(enumerate(self.history, 1))):
            whole = f"{number}. {label}:\n{recall.clipped(outcome, recall.ROOM // 2)}"
            useful = self.has_files or label == "read_docs" or not entries
            if useful and (room := room - len(whole)) >= 0:
                entries.append(whole)
            elif (lines := lines + 1) <= recall.MOST_LINES:
                entries.append(f"{number}. {label}: {recall.first_line(outcome)}")
        return entries[::-1]

    @property
    def code(self) -> str:
        return self.versions[-1].code if self.versions else ""

    @property
    def at_dead_end(self) -> bool:
        """The last failure keeps coming back, or the code has gone round in a circle."""
        same = sum(f.signature == self.failures[-1].signature for f in self.failures)
        circled = any(version.code == self.code for version in self.versions[:-1])
        return same >= DEAD_END or (circled and len(self.failures) >= DEAD_END)

    def start_afresh(self, approach: str) -> None:
        self.abandoned += [failure.lesson for failure in self.failures if failure.lesson]
        self.failures.clear()
        self.plan, self.may_rewrite = approach, True
        self.directive = f"The last approach was a dead end. Start again, this way: {approach}"

    def is_large_rewrite(self, code: str) -> bool:
        """Whether a cell replaces sizeable definitions with something mostly different."""
        old, names = self.current or self.code, set(_DEFINED.findall(code))
        parts = () if self.has_files else rewritten({"cell.py": old}, {"cell.py": code})
        most = 2 * len(names & set(_DEFINED.findall(old))) > len(set(_DEFINED.findall(old)))
        return any(part.name.partition(".")[0] in names if part.name else most for part in parts)


def _particulars(action: Recorded | None) -> str:
    """What the agent wrote and why, which no later prompt would otherwise hold."""
    parts = {"You thought": action.thought if action else None}
    if isinstance(action, EditFile):
        parts |= {"The old text": action.old, "The new text": action.new or "(nothing)"}
    elif isinstance(action, WriteFile):
        parts["The content"] = action.content
    elif (command := getattr(action, "command", "")).strip() != recall.first_line(command):
        parts["The whole command"] = command
    return "".join(f"\n[{name}]\n{recall.clipped(t, 8000)}" for name, t in parts.items() if t)
