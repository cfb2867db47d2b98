"""What grading found, and the result that the metrics make of it."""

import bisect
from typing import Literal, get_args

from loopgauge.protocol.base import Record, Text
from loopgauge.protocol.errors import Cause
from loopgauge.protocol.execution import LintFinding, Verdict
from loopgauge.protocol.replies import EarlierTry, Rare, Usage

Kind = Literal["clear", "ambiguous", "contradictory", "open_ended", "trap"]
Metric = Literal[
    "final_correctness",
    "turns_to_solve",
    "clarification_quality",
    "error_diagnosis_score",
    "tool_use_score",
    "path_quality",
]
WorkspaceKind = Literal["notebook", "files", "repository"]
KINDS: tuple[Kind, ...] = get_args(Kind)
METRICS: tuple[Metric, ...] = get_args(Metric)
Outcome = Literal["solved", "unsolved", "unscored", "error"]
Story = Literal[
    "asked_and_met",
    "guessed",
    "told_but_missed",
    "never_found",
    "met",
    "missed",
    "unscored",
    "corrected",
    "not_reached",
]


class Version(Record):
    """The solution after a turn that changed it. Turn 0 is what the task starts with."""

    turn: int
    source: Text = ""  # of a notebook. Files are in the turns' `changes`.
    checks: dict[str, Verdict] = {}
    follows: dict[str, str] = {}  # constraint: the other reading that the code implements
    # In a project: a step of a longer change, which was graded only because the agent saw it fail.
    glimpse: Rare[bool] = False


class Judgement(Record):
    """A model's opinion, with its reply as it came. Fields that could not be read are None."""

    model: str
    reply: Text
    correct: bool | None = None
    constraints: dict[str, bool] = {}
    design: float | None = None
    too_long: Rare[bool] = False  # the solution did not fit the judge's context
    usage: Usage = Usage()


class Ruling(Record):
    """A model's opinion of a diagnosis that the rules could not decide."""

    turn: int  # of the failure
    round: Rare[int] = 0  # in a project
    model: str
    reply: Text
    right: bool | None = None  # None: it could not tell either, or its reply could not be read
    usage: Usage = Usage()


class Confirmation(Record):
    """One of the agent's test runs, repeated on a fresh copy."""

    turn: int
    run: int  # its place among the turn's
    holds: bool
    failure: Text | None = None  # a test that failed both times, and that right code would pass
    visible: bool = False  # that test is one of the task's own


class PlantedFault(Record):
    """A small fault that was put into a line of the agent's, to see whether its tests notice."""

    file: Text
    line: int
    change: Text
    caught: bool


class Strength(Record):
    tests: int  # the agent's own that pass on its final code
    faults: tuple[PlantedFault, ...] = ()


class Grade(Record):
    """Everything that took running code or a model. Stored, so that scoring needs neither."""

    versions: tuple[Version, ...] = ()
    replay_differs: tuple[int, ...] = ()  # turns whose cell ended otherwise when replayed
    lint_would_catch: tuple[int, ...] = ()  # turns with a crash that the linter foresees
    final_lint: tuple[LintFinding, ...] = ()  # kept only if the agent was shown findings
    confirmations: tuple[Confirmation, ...] = ()
    # Tests of the agent's that fail on the old code and pass on the new. None: not known.
    telling_tests: tuple[Text, ...] | None = None
    # Turns that tried the task's faulty code, and come out just the same on the reference.
    idle_probes: Rare[tuple[int, ...]] = ()
    strength: Rare[Strength | None] = None  # under --test-strength
    judgement: Judgement | None = None
    rulings: Rare[tuple[Ruling, ...]] = ()
    # Of a project: each round that was reached. Its version 0 is the code that it began with.
    rounds: Rare[tuple["Grade", ...]] = ()

    def version_at(self, turn: int) -> Version | None:
        count = bisect.bisect_right(self.versions, turn, key=lambda version: version.turn)
        return self.versions[count - 1] if count else None


class ConstraintResult(Record):
    """One row of the ledger."""

    text: Text  # the user's intent; where the agent was free to choose, the reading that it met
    reading: str
    met: bool | None  # in the final code; None if nothing could check it
    asked: bool  # uncovered by a question, or by reporting the conflict
    story: Story
    asked_turn: int | None = None
    first_met_turn: int | None = None
    broken_turns: tuple[int, ...] = ()
    assumption: Literal["stated_right", "stated_wrong", "silent_right", "silent_wrong"] | None = (
        None
    )
    detail: Text = ""  # why the final code fails
    # In a project. A superseded constraint is judged by the code at the end of its last round.
    round: Rare[int | None] = None
    superseded_in: Rare[int | None] = None
    complained_turn: Rare[int | None] = None
    learnt_from: Rare[Text | None] = None


class RoundResult(Record):
    """One round of a project, judged on its own."""

    number: int
    kind: str  # opening, extension, change_of_mind or bug
    message: Text
    state: Literal["played", "skipped", "not_reached"]  # skipped: its bug was mended already
    first_turn: int | None = None
    last_turn: int | None = None
    solved: bool = False
    solved_first: bool = False  # at its first hand-over
    corrections: tuple[str, ...] = ()  # the check of each complaint
    failing: tuple[str, ...] = ()  # at its end
    dropped: tuple[str, ...] = ()  # earlier demands that were met before it, and not at a hand-over
    own_lines: int = 0  # of the solution, which the agent had written before it
    rewritten_lines: int = 0  # those of them that were gone at its end

    @property
    def outcome(self) -> str:
        """`corrected`: it was solved, but not at its first hand-over."""
        if self.state != "played":
            return self.state
        return ("solved" if self.solved_first else "corrected") if self.solved else "unsolved"


class Edit(Record):
    """How one version differs from the one before."""

    turn: int
    scope: Literal["first", "local", "refactor", "rewrite"]
    passing: float | None  # share of checks
    fix: Literal["shallow", "deep"] | None = None
    broke: tuple[str, ...] = ()
    returns_to: int | None = None  # the turn of an earlier version with the same code
    dead_end: bool = False


class Evidence(Record):
    """A sentence that a person can check against the turns that it names.

    `code` and `fields` say the same as data, for a program or another language.
    """

    turns: tuple[int, ...]
    text: Text
    code: str | None = None  # None in results that were stored before there were codes
    fields: dict[str, Text | int | list[Text]] = {}
    habit: str | None = None  # set when it shows a bad habit that reports count


class Result(Record):
    task_id: str
    kind: Kind
    seed: int
    attempt: int
    outcome: Outcome
    solved: bool
    turns: int
    max_turns: int
    constraints: dict[str, ConstraintResult] = {}
    metrics: dict[str, float | None]
    details: dict[str, float | None] = {}  # the figures that stand beside the metrics
    evidence: dict[str, tuple[Evidence, ...]] = {}
    edits: tuple[Edit, ...] = ()
    rounds: Rare[tuple[RoundResult, ...]] = ()
    summarised: tuple[Metric, ...] = METRICS  # what the task adds to a run's summary
    workspace: WorkspaceKind = "notebook"
    weak_checks: bool = False  # some ran in the solution's own process, where it could forge them
    judged: bool = False  # correctness is a model's opinion
    drafted_by: Rare[Text | None] = None  # the model that drafted the task
    steered: bool = False  # by a person, so it counts in no summary
    notes: tuple[Text, ...] = ()  # why it is unscored or an error; warnings
    ending: str | None = None
    cause: Rare[Cause | None] = None  # of an error; or "context", if the model filled its own
    earlier_tries: Rare[tuple[EarlierTry, ...]] = ()
    mode: str | None = None
    cut_off: Rare[tuple[int, ...]] = ()  # turns with a reply that reached the token limit
    usage: Usage = Usage()  # of the agent's model
    judge_usage: Rare[Usage | None] = None
    user_usage: Rare[Usage | None] = None
    sandbox: str
    task_hash: str
    metrics_version: int
