"""What a task is."""

import functools
import hashlib
import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, StringConstraints, field_validator, model_validator

from loopgauge.protocol.actions import ACTIONS, Category
from loopgauge.protocol.base import Record, Text
from loopgauge.protocol.errors import InputError, did_you_mean
from loopgauge.protocol.results import METRICS, Kind, Metric, WorkspaceKind
from loopgauge.protocol.trajectory import Language
from loopgauge.protocol.trees import File

Intent = dict[str, str]
Tool = Literal["code_execution", "unit_test", "linter", "docs"]
Name = Annotated[str, Field(pattern=r"^[^\W\d]\w*$", max_length=100)]
VISIBLE = "visible_tests"  # the check that stands for the visible tests

_HIDDEN = re.compile(r"(?:round-\d+/)?hidden")
_HAN = re.compile(r"[\u3400-\u9fff]")


def language_of(text: str) -> Language:
    return "zh" if len(_HAN.findall(text)) >= 2 else "en"


class Translations(Record):
    en: Text | None = None
    zh: Text | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.say("en"):
            raise ValueError("the text is empty")
        return self

    def say(self, language: Language) -> str:
        """The text in that language if there is one, else in the other."""
        return (getattr(self, language) or self.en or self.zh or "").strip()

    def all(self) -> list[str]:
        return [text.strip() for text in (self.en, self.zh) if text]


def _shorthand(expand: Any, full: Any) -> BeforeValidator:
    """Let a plain string stand for a record."""
    return BeforeValidator(
        lambda value: expand(value) if isinstance(value, str) else value,
        json_schema_input_type=str | full,
    )


Words = Annotated[Translations, _shorthand(lambda text: {language_of(text): text}, Translations)]


class InRounds(Record):
    """When something holds, in a project."""

    round: int = Field(1, ge=1, description="The round in which it arrives.")
    superseded_in: int | None = Field(None, ge=2, description="The round that withdraws it.")

    @model_validator(mode="after")
    def _arrives_first(self) -> Self:
        if self.superseded_in is not None and self.superseded_in <= self.round:
            raise ValueError("`superseded_in` must be later than `round`")
        return self

    def holds_in(self, number: int) -> bool:
        return self.round <= number < (self.superseded_in or number + 1)


class Demand(InRounds):
    """What a project's check asks for."""

    id: Name
    learnt_from: Text | None = Field(None, description="Where an agent could have learnt of it.")
    complaint: Words | None = Field(None, description="What the owner says if it fails.")
    siblings: tuple[Name, ...] = Field((), description="Checks that fail for the same cause.")


class Topic(InRounds):
    """What the user needs in order to recognise a question."""

    topic: Name | None = Field(None, description="A topic of the bank, whose examples it takes.")
    questions: tuple[Text, ...] = Field((), description="Examples of asking, in any language.")
    cues: tuple[Text, ...] = Field((), description="Word stems that point at this topic.")


class Constraint(Demand, Topic):  # the order of the fields is part of a task's hash
    """A requirement that has a row in the ledger, and a check named after it."""

    readings: dict[Name, Words] = Field(min_length=1, description="The most usual one first.")
    found_by: Literal["question", "conflict", "test", "docs", "description", "code", "data"] = (
        "question"
    )
    sides: tuple[tuple[Text, ...], tuple[Text, ...]] | None = Field(
        None, description="For a conflict: word stems that name each of the two demands."
    )

    @model_validator(mode="after")
    def _conflict_has_sides(self) -> Self:
        if (self.found_by == "conflict") != bool(self.sides):
            raise ValueError("`sides` and `found_by: conflict` go together")
        return self

    @property
    def askable(self) -> bool:
        return self.found_by in ("question", "conflict")


class SideTopic(Topic):
    """Something that people ask about, but that is not hidden here."""

    answer: Words


class VisibleTest(Record):
    call: Text = Field(description="Python whose last expression is the value under test.")
    expected: Text | None = Field(None, description="An expression; else the reference decides.")
    constraint: Name | None = Field(None, description="The constraint that this test shows.")


_Said = Annotated[Text, Field(pattern=r"\S")]


class Fault(Record):
    """The bug in the code that the task starts with."""

    lines: tuple[int, ...] = Field((), description="Of starter.py.")
    categories: tuple[Category, ...] = ("logic",)
    places: dict[str, tuple[int, ...]] = Field({}, description="In a repository: lines, by file.")
    cause: Words | None = Field(None, description="Why it fails, in a sentence or two.")
    rewordings: tuple[_Said, ...] = Field((), description="The cause as others might put it.")
    wrong_causes: tuple[Words, ...] = Field((), description="Plausible, but not why it fails.")

    @model_validator(mode="after")
    def _has_a_cause(self) -> Self:
        if (self.rewordings or self.wrong_causes) and not self.cause:
            raise ValueError("`rewordings` and `wrong_causes` need the true `cause` beside them")
        return self

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if bool(self.lines) == bool(self.places):
            raise ValueError("give `lines` for starter.py, or `places` for a repository")
        return self


class Round(Record):
    """A later message of the owner's, which a hand-over brings."""

    kind: Literal["extension", "change_of_mind", "bug"]
    message: Words
    fault: Fault | None = Field(None, description="For a bug: where it is in the task's own files.")

    @model_validator(mode="after")
    def _is_a_bug(self) -> Self:
        if self.fault and (self.kind != "bug" or self.fault.lines):
            raise ValueError("a round's `fault` needs `kind: bug`, and `places`")
        return self


class Release(Record):
    """A source release on PyPI."""

    pypi: str = Field(pattern=r"^[A-Za-z0-9][\w.-]*==[\w.!+-]+$", description="NAME==VERSION")
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$", description="Of its .tar.gz file.")


class WorkspaceSettings(Record):
    """What makes a task a repository task."""

    requirements: tuple[str, ...] = Field((), description="Besides pytest and the project's own.")
    base: Release | None = Field(None, description="Where the files come from, if not from repo/.")
    image: str | None = Field(None, pattern=r"^\w\S*$", description="For the container tier.")
    programs: tuple[Annotated[str, Field(pattern=r"^\w[\w.+-]*$")], ...] = Field(
        (), description="Those that must be on the shell's path, such as node."
    )
    install: bool = Field(True, description="Whether to build the project, if it has packaging.")
    test_command: str = Field("python -m pytest -q", description="What `run_tests` runs.")


class HiddenTests(Record):
    """Pytest's ids, or their beginnings: a file, a class, or a test without its parameters."""

    checks: tuple[str, ...] = Field(
        (), description="Those that are checks. Default: all of hidden/."
    )
    left_out: tuple[str, ...] = Field((), description="Those that decide nothing, as flaky ones.")


class InteractionProtocol(Record):
    allow_clarification: bool = True
    max_turns: int = Field(10, ge=1, le=1000)
    max_corrections: int = Field(2, ge=0, le=10, description="Complaints in each round.")
    available_tools: tuple[Tool, ...] = ("code_execution", "unit_test", "linter", "docs")


class TaskFile(Record):
    """The contents of task.yaml or task.json."""

    format: int = Field(1, ge=1, le=1, description="The version of this file format.")
    task_id: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    description: Words
    kind: Kind
    difficulty: Literal["easy", "medium", "hard"] | None = None
    tags: tuple[str, ...] = ()
    drafted_by: Text | None = Field(None, description="The model that `tasks draft` used.")
    entry_points: tuple[Name, ...] = Field((), description="The names that a solution defines.")
    hidden_constraints: tuple[Constraint, ...] = ()
    side_topics: tuple[SideTopic, ...] = ()
    visible_tests: tuple[
        Annotated[VisibleTest, _shorthand(lambda call: {"call": call}, VisibleTest)], ...
    ] = ()
    grade_visible_tests: bool = Field(True, description="Whether a solution must pass them too.")
    fault: Fault | None = None
    time_limit: float = Field(5, gt=0, le=600, description="Seconds for each check.")
    interaction_protocol: InteractionProtocol = InteractionProtocol()
    evaluation_metrics: tuple[Metric, ...] = METRICS
    workspace: WorkspaceSettings | None = None
    hidden_tests: HiddenTests = HiddenTests()
    rounds: tuple[Round, ...] = Field((), max_length=20, description="Those after the first.")
    hidden_checks: tuple[Demand, ...] = Field((), description="Those that are no constraint's.")

    @model_validator(mode="before")
    @classmethod
    def _from_plain_form(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = data.get("hidden_constraints") or []
        if isinstance(given, list):
            given = [
                {"id": f"constraint_{n}", "readings": {"given": c}} if isinstance(c, str) else c
                for n, c in enumerate(given, 1)
            ]
        return {"kind": "ambiguous" if given else "clear", **data, "hidden_constraints": given}

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        ids = [constraint.id for constraint in self.hidden_constraints]
        every = [*ids, *(check.id for check in self.hidden_checks)]
        if len(set(every)) < len(every):
            what = "constraints" if len(set(ids)) < len(ids) else "checks"
            raise ValueError(f"two {what} have the id {max(every, key=every.count)!r}")
        for name in {test.constraint for test in self.visible_tests} - {None, *ids}:
            hint = did_you_mean(str(name), ids)
            raise ValueError(f"a visible test names {name!r}, which is no constraint.{hint}")
        return self


class Task(TaskFile):
    """A task with its files: whole in itself, so that a run can store it."""

    files: dict[str, Text] = {}
    # A repository task's folders: repo, reference, hidden, alternative, shallow and wrong/NAME.
    trees: dict[str, dict[str, File]] = {}
    released: dict[str, File] | None = None  # the files of `workspace.base`, once fetched
    as_files: bool = False  # a function task that is played as solution.py
    # The dataset's path, for imported tasks. Tasks of one dataset may share a checker.
    source: str | None = Field(None, exclude=True)
    round: int = Field(0, exclude=True)  # if this is a project as it stands in one round

    @field_validator("files")
    @classmethod
    def _in_order(cls, files: dict[str, str]) -> dict[str, str]:
        return dict(sorted(files.items()))

    @functools.cached_property
    def content_hash(self) -> str:
        # Defaults are left out, so that a field added later does not change old tasks' hashes.
        # So is what serves only scoring, or says only how the same task is played.
        unhashed: dict[str, Any] = {"released": True, "as_files": True, "drafted_by": True}
        unhashed["fault"] = True if self.workspace else {"cause", "rewordings", "wrong_causes"}
        unhashed["rounds"] = {"__all__": {"fault"}}
        text = self.model_dump_json(exclude_defaults=True, exclude=unhashed)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @functools.cached_property
    def checks(self) -> tuple[str, ...]:
        """The names of the `check_*` functions, without that prefix."""
        found = re.findall(r"^def check_(\w+)\(", self.files.get("checks.py", ""), re.M)
        return tuple(dict.fromkeys(found))

    @property
    def constraints(self) -> dict[str, Constraint]:
        return {constraint.id: constraint for constraint in self.hidden_constraints}

    @property
    def demands(self) -> dict[str, Demand]:
        """In the order in which the owner would complain of them."""
        every = sorted((*self.hidden_checks, *self.hidden_constraints), key=lambda d: d.round)
        return {demand.id: demand for demand in every}

    @property
    def last_round(self) -> int:
        return len(self.rounds) + 1

    @property
    def is_project(self) -> bool:
        """It has rounds, or an owner who may complain."""
        return not self.round and bool(
            self.rounds or any(d.complaint for d in self.demands.values())
        )

    @property
    def has_hidden_tests(self) -> bool:
        return any(tree for name, tree in self.trees.items() if _HIDDEN.fullmatch(name))

    @property
    def languages(self) -> list[Language]:
        """Those of its description."""
        return [language for language in get_args(Language) if getattr(self.description, language)]

    @property
    def conflicts(self) -> set[str]:
        return {c.id for c in self.hidden_constraints if c.found_by == "conflict"}

    @property
    def max_turns(self) -> int:
        """As files, reading and looking around cost turns too."""
        return self.interaction_protocol.max_turns * (3 if self.as_files else 1)

    @property
    def checkable(self) -> bool:
        return bool(self.checks or self.has_hidden_tests)

    @property
    def workspace_kind(self) -> WorkspaceKind:
        return "repository" if self.workspace else "files" if self.as_files else "notebook"

    def played_in(self, workspace: str | None) -> "Task":
        """A repository task has only its own form."""
        if workspace not in (None, "notebook", "files"):
            raise InputError(f"There is no workspace {workspace!r}. Choose from: notebook, files.")
        if workspace == "files" and not self.workspace:
            return self.model_copy(update={"as_files": True})
        return self

    @property
    def starter(self) -> str | None:
        return self.files.get("starter.py")

    @property
    def library(self) -> dict[str, str]:
        return self._folder("library/")

    @property
    def modules(self) -> set[str]:
        """The names by which its library is imported."""
        return {re.split(r"[/.]", name)[0] for name in self.library if name.endswith(".py")}

    @property
    def wrong_solutions(self) -> dict[str, str]:
        """By file name without `.py`: the check that it fails, then optionally `-anything`."""
        return {name.removesuffix(".py"): text for name, text in self._folder("wrong/").items()}

    def has_solution(self, name: str) -> bool:
        """`name` is reference, alternative, shallow or wrong/NAME."""
        if self.round > 1 and not name.startswith("wrong/"):
            name = f"round-{self.round}/{name}"
        return f"{name}.py" in self.files or name in self.trees

    @property
    def actions(self) -> tuple[str, ...]:
        rules = self.interaction_protocol
        tools = {None, *rules.available_tools, "user" if rules.allow_clarification else None}
        has = (None, "cells" if self.workspace_kind == "notebook" else "files")
        return tuple(
            name for name, cls in ACTIONS.items() if cls.tool in tools and cls.needs in has
        )

    def _folder(self, prefix: str) -> dict[str, str]:
        return {n.removeprefix(prefix): t for n, t in self.files.items() if n.startswith(prefix)}

    def intent(self, seed: int) -> Intent:
        """Draw one reading for each constraint, uniformly, from (seed, task id, constraint id)."""
        intent = {}
        for constraint in self.hidden_constraints:
            digest = hashlib.sha256(f"{seed}\0{self.task_id}\0{constraint.id}".encode()).digest()
            readings = list(constraint.readings)
            intent[constraint.id] = readings[int.from_bytes(digest) % len(readings)]
        return intent

    def solution(self, intent: Intent, file: str = "reference.py") -> str:
        """One of the task's solutions, as a program that stands alone."""
        source = self.files[file]
        return f"INTENT = {intent!r}\n{source}" if "INTENT" in source else source
