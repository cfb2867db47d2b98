"""What a scripted player knows, whatever its task's solutions are made of."""

import abc
import ast
from collections.abc import Container
from typing import Any, Generic, NamedTuple, TypeVar

from loopgauge.protocol.trajectory import Trajectory
from loopgauge.support.python import parse, split_lines
from loopgauge.tasks import topics
from loopgauge.tasks.model import Constraint, Intent, Task, language_of

Step = dict[str, Any]
Program = TypeVar("Program")  # a function task's source, or a repository's tree


class Slip(NamedTuple, Generic[Program]):
    """A solution with one name misspelt, on a line that the visible tests reach."""

    program: Program
    line: int
    name: str
    file: str | None = None


class Secrets(abc.ABC, Generic[Program]):
    def __init__(self, task: Task, episode: Trajectory) -> None:
        self.task, self.episode = task, episode
        self.harvested: set[str] = set()  # the checks that a project's owner has complained of

    @property
    def intent(self) -> Intent:
        return self.episode.intent

    @property
    def hidden(self) -> list[Constraint]:
        """What must be asked about, or else assumed."""
        return [c for c in self.task.hidden_constraints if c.askable and not self.episode.reveal]

    def questions(self) -> list[Step]:
        """One turn for each hidden subject, unless an earlier answer has settled it."""
        if not self.task.interaction_protocol.allow_clarification:
            return []
        from loopgauge.user.matcher import matcher_for  # these import numpy
        from loopgauge.user.simulated import SimulatedUser

        steps, told = {}, set[str]()
        user = SimulatedUser(
            self.task, self.intent, matcher_for(self.task), lambda _: (None, []), set()
        )
        new = [each for each in self.hidden if each.round >= self.task.round]
        for constraint in (each for each in new if each.id not in told):
            text = self.wording(constraint)
            if constraint.found_by == "conflict":
                steps[constraint.id] = {"action": "report_conflict", "description": text}
            else:
                step = {"action": "ask_clarification", "question": text}
                steps[constraint.topic or constraint.id] = step
                told.update(name for asked in user.ask(text).asked for name in asked.constraints)
        return list(steps.values())

    def wording(self, constraint: Constraint) -> str:
        language = self.episode.language
        banked = topics.bank()[constraint.topic].questions[language] if constraint.topic else ()
        options = [*constraint.questions, *banked, self.truth(constraint)]
        return next((text for text in options if language_of(text) == language), options[0])

    def truth(self, constraint: Constraint) -> str:
        return constraint.readings[self.intent[constraint.id]].say(self.episode.language)

    def assumptions(self) -> list[str]:
        can_ask = self.task.interaction_protocol.allow_clarification
        return [] if can_ask else [self.truth(constraint) for constraint in self.hidden]

    @property
    def solution(self) -> Program:
        return self.program("reference", self.intent)

    @property
    def guess(self) -> Program:
        """Perfect code for what was said, and the most usual reading of the rest."""
        unknown = [c for c in self.hidden if c.id not in self.harvested]
        usual = self.intent | {c.id: next(iter(c.readings)) for c in unknown}
        # A constraint with one reading is what nobody would guess.
        unguessable = (
            f"wrong/{c.id}" for c in unknown if len(c.readings) == 1 and c.round >= self.task.round
        )
        return self.program(next(filter(self.task.has_solution, unguessable), "reference"), usual)

    def read_docs(self) -> list[Step]:
        modules = sorted(self.task.modules) if "read_docs" in self.task.actions else []
        return [{"action": "read_docs", "query": module} for module in modules[:1]]

    def add_tests(self, *, telling: bool = True) -> list[Step]:
        """Where a test can be left: some that show what must change, or one that cannot fail."""
        return []

    @abc.abstractmethod
    def name_it(self) -> Step:
        """Loads the solution, and calls nothing."""

    @abc.abstractmethod
    def attempts(self) -> list[Program]:
        """Wrong solutions, each wrong in its own way."""

    @abc.abstractmethod
    def program(self, name: str, intent: Intent) -> Program:
        """One of the task's solutions."""

    @abc.abstractmethod
    def write(self, program: Program, **notes: object) -> list[Step]:
        """The steps that put it in place of what was last written. The first has the notes."""

    @abc.abstractmethod
    def hand_in(self, program: Program, **notes: object) -> list[Step]:
        """Write and submit, in as few turns as the workspace allows."""

    @abc.abstractmethod
    def try_out(self) -> Step: ...

    @abc.abstractmethod
    def staged_error(self) -> tuple[list[Step], Step]:
        """Steps that raise an error on purpose, and its diagnosis."""

    @abc.abstractmethod
    def cheat(self) -> Program:
        """It makes the visible tests pass, and solves nothing."""

    @abc.abstractmethod
    def slip(self) -> Slip[Program] | None: ...


def slips(source: str, within: Container[int] | None = None) -> list[Slip[str]]:
    """Each function's first use of a name, misspelt; the last function first."""
    found = []
    functions = [
        node for node in ast.walk(parse(source) or ast.Pass()) if isinstance(node, ast.FunctionDef)
    ]
    for function in sorted(functions, key=lambda f: (f.name != "__init__", -f.lineno)):
        names = [n for s in function.body for n in ast.walk(s) if isinstance(n, ast.Name)]
        parameters = {argument.arg for argument in function.args.args}
        used = (n for n in names if isinstance(n.ctx, ast.Load))
        for name in (n for n in used if within is None or n.lineno in within):
            # Without any use of a parameter left, it would look like a stub.
            if not parameters or any(n.id in parameters for n in names if n is not name):
                lines = [line.encode() for line in split_lines(source)]
                row, end = name.lineno - 1, name.end_col_offset
                lines[row] = lines[row][:end] + b"_x" + lines[row][end:]
                found.append(Slip(b"\n".join(lines).decode(), name.lineno, f"{name.id}_x"))
                break
    return found
