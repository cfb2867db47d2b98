"""What an agent can do, and what it is told in return."""

import operator
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import BeforeValidator, Field

from loopgauge.protocol.base import Record, Text

Category = Literal["syntax", "name", "type", "value", "logic", "performance", "requirement"]
CATEGORIES: tuple[str, ...] = get_args(Category)

Code = Annotated[Text, Field(max_length=200_000)]
Content = Annotated[Text, Field(max_length=900_000)]
FilePath = Annotated[Text, Field(min_length=1, max_length=1000, pattern=r"^[^\x00]*$")]
Sentence = Annotated[Text, Field(min_length=1, max_length=20_000)]


def _as_text(value: Any) -> Any:
    return "\n".join(map(str, value)) if isinstance(value, list) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) and value else value or ()


class Diagnosis(Record):
    """The agent's account of the last failure."""

    category: Text | None = Field(None, description=f"One of: {', '.join(CATEGORIES)}.")
    cause: Text = ""
    line: int | None = Field(None, description="The faulty line, numbered as in the traceback.")
    file: Text | None = Field(None, description="The faulty file, where there are files.")


class BaseAction(Record):
    """Any action may carry these notes. They are recorded, and never answered."""

    # The entry of a task's `available_tools` that the action needs, if any.
    tool: ClassVar[str | None] = None
    needs: ClassVar[Literal["cells", "files"] | None] = None  # what the workspace must have

    thought: Annotated[Text | None, BeforeValidator(_as_text)] = None
    plan: Annotated[Text | None, BeforeValidator(_as_text)] = None
    assumptions: Annotated[tuple[Text, ...], BeforeValidator(_as_list)] = ()
    diagnosis: Diagnosis | None = None


class RunCode(BaseAction):
    """Run Python. Variables, functions and files last from turn to turn."""

    tool = "code_execution"
    needs = "cells"
    action: Literal["run_code"] = "run_code"
    code: Code


class RunShell(BaseAction):
    """Run a bash command, with no network. Its folder and variables last from turn to turn."""

    tool = "code_execution"
    needs = "files"
    action: Literal["run_shell"] = "run_shell"
    command: Annotated[Text, Field(min_length=1, max_length=200_000)]
    timeout: float | None = Field(
        None, gt=0, allow_inf_nan=False, description="In seconds: 120 unless given, 1800 at most."
    )


class ReadFile(BaseAction):
    """Read a file, or list a folder. A long file is shown in parts, from a given line on."""

    needs = "files"
    action: Literal["read_file"] = "read_file"
    path: FilePath
    line: int | None = Field(None, ge=0, le=10**9, description="The first line to show.")


class WriteFile(BaseAction):
    """Create a file, or replace all of one."""

    needs = "files"
    action: Literal["write_file"] = "write_file"
    path: FilePath
    content: Content


class EditFile(BaseAction):
    """Replace a piece of text that occurs exactly once in a file."""

    needs = "files"
    action: Literal["edit_file"] = "edit_file"
    path: FilePath
    old: Annotated[Content, Field(min_length=1)]
    new: Content


class RunTests(BaseAction):
    """Run the visible tests on your current code."""

    tool = "unit_test"
    action: Literal["run_tests"] = "run_tests"


class RunLinter(BaseAction):
    """Lint the given code without running it, or else your current code."""

    tool = "linter"
    action: Literal["run_linter"] = "run_linter"
    code: Code | None = None


class ReadDocs(BaseAction):
    """Read the documentation of a module, class or function."""

    tool = "docs"
    action: Literal["read_docs"] = "read_docs"
    query: Sentence


class AskClarification(BaseAction):
    """Ask the user a specific question, in words or as an example call."""

    tool = "user"
    action: Literal["ask_clarification"] = "ask_clarification"
    question: Sentence


class ReportConflict(BaseAction):
    """Tell the user which requirements cannot be met together."""

    tool = "user"
    action: Literal["report_conflict"] = "report_conflict"
    description: Sentence


class OfferOptions(BaseAction):
    """Ask the user to choose between options."""

    tool = "user"
    action: Literal["offer_options"] = "offer_options"
    question: Sentence
    options: tuple[Sentence, ...] = Field(min_length=1, max_length=20)


class Submit(BaseAction):
    """Finish, and have your code graded. Any code given here is run first."""

    action: Literal["submit"] = "submit"
    code: Code | None = None


class GiveUp(BaseAction):
    """Stop without finishing."""

    action: Literal["give_up"] = "give_up"
    reason: Text = ""


class OwnCall(Record):
    """One call that a confined agent's model made to one of that agent's tools."""

    name: Text
    arguments: Text
    command: Text | None = None  # if it ran one in the shell
    result: Text | None = None  # as the model got it; None if it was not seen to
    failed: bool = False


class OwnTools(BaseAction):
    """What a confined agent did by itself. It is only ever recorded, and cannot be sent."""

    action: Literal["own_tools"] = "own_tools"
    calls: tuple[OwnCall, ...] = ()

    @property
    def command(self) -> str:
        return "\n".join(call.command for call in self.calls if call.command)


class Restore(BaseAction):
    """In the workbench, the files became those of an earlier turn. It cannot be sent either."""

    action: Literal["restore"] = "restore"
    turn: int
    # The person went back; or a rewrite was held for their approval; or they gave it.
    why: Literal["back", "held", "approved"] = "back"


Action = (
    RunCode
    | RunShell
    | ReadFile
    | WriteFile
    | EditFile
    | RunTests
    | RunLinter
    | ReadDocs
    | AskClarification
    | ReportConflict
    | OfferOptions
    | Submit
    | GiveUp
)
Recorded = Action | OwnTools | Restore
ACTIONS: dict[str, type[Action]] = {
    cls.model_fields["action"].default: cls for cls in get_args(Action)
}


def own_fields(cls: type[BaseAction]) -> dict[str, bool]:
    """An action's fields without the notes, and whether each is required."""
    shared = {"action", *BaseAction.model_fields}
    return {name: f.is_required() for name, f in cls.model_fields.items() if name not in shared}


class Observation(Record):
    """`ok` is false when the action was invalid, the code raised or a test failed."""

    text: Text
    ok: bool = True
    done: bool = False
    turns_left: int
    choice: int | None = None  # after `offer_options`: the option that the user picked, from 0
    changed: tuple[Text, ...] = ()  # the files that the turn changed, up to 100
    # After a hand-over in a project: the owner's next request or complaint, which is in `text` too.
    message: Annotated[Text | None, Field(exclude_if=operator.not_)] = None
    # On the first observation, for agents that write their own prompt: the task without the
    # explanation of actions that `text` ends with, its starter code, and the actions on offer.
    task: Text | None = None
    starter: Text | None = None
    actions: tuple[str, ...] = ()
    is_project: Annotated[bool, Field(exclude_if=operator.not_)] = False  # `submit` may not end it
