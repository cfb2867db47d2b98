"""Options and output that several commands share."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from loopgauge.protocol.errors import InputError, harmless

FAILED, BAD_INPUT, GATE_MISSED = 1, 2, 3

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Jobs = Annotated[int, typer.Option(min=1, max=2000, metavar="N", help="How many to run at once.")]
Seed = Annotated[int, typer.Option(min=0, max=2**62, metavar="N", help="The first seed.")]
Seeds = Annotated[int, typer.Option(min=1, max=10**6, metavar="N", help="Intents for each task.")]
Reveal = Annotated[bool, typer.Option("--reveal", help="Write the intent into the description.")]
Sandbox = Annotated[
    str | None,
    typer.Option(
        metavar="TIER", help="namespaces, landlock, container or none. Default: the best."
    ),
]
Tasks = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ID|KIND|PATH",
        help="May be repeated; a tag works too. Default: the function tasks.",
    ),
]
JudgeModel = Annotated[
    str | None,
    typer.Option(metavar="PROVIDER/NAME", help="Judges design, and tasks that have no checks."),
]
Lang = Annotated[
    Literal["en", "zh"], typer.Option(help="Of tasks that have it, tool messages and the page.")
]
Workspace = Annotated[
    Literal["notebook", "files"], typer.Option(help="For function tasks: cells, or solution.py.")
]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The run's folder. Default: a new one in runs/.")
]
Temperature = Annotated[
    float | None, typer.Option(min=0, metavar="T", help="Default: the provider's.")
]
MaxTokens = Annotated[int | None, typer.Option(min=1, metavar="N", help="For each reply.")]
Mode = Annotated[
    Literal["auto", "tools", "text"], typer.Option(help="Native tool calls, or JSON in text.")
]
ReasoningEffort = Annotated[
    Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"] | None,
    typer.Option(help="How much the model thinks. Default: the provider's."),
]
ModelTimeout = Annotated[float, typer.Option(metavar="SECONDS", help="For a model's whole reply.")]
Label = Annotated[
    str | None, typer.Option(metavar="TEXT", help="Names the run, such as the agent's version.")
]
TestStrength = Annotated[
    bool, typer.Option("--test-strength", help="Plant faults in its code, for its tests to catch.")
]
Price = Annotated[
    str | None, typer.Option(metavar="IN,OUT[,CACHED]", help="Dollars a million tokens.")
]
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="The model's server.")]


def checked_label(text: str | None) -> str | None:
    """On one line, as it stands in headings and tables."""
    label = " ".join((text or "").split())
    if len(label) > 200:
        raise InputError(f"--label takes 200 characters at most, not {len(label)}.")
    return label or None


def checked_timeout(seconds: float) -> float:
    if not 0 < seconds <= 1e6:
        raise InputError(f"--model-timeout must be over 0, and at most 1,000,000, not {seconds:g}.")
    return seconds


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def complain(message: str) -> None:
    print(harmless(message), file=sys.stderr)


@contextlib.contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on a terminal's standard error; elsewhere, a line at every tenth."""
    if not sys.stderr.isatty():
        counts = iter(range(1, total + 1))

        def log() -> None:
            if (count := next(counts)) * 10 // total > (count - 1) * 10 // total:
                print(f"{label}: {count}/{total}", file=sys.stderr)

        yield log
        return
    from rich.progress import MofNCompleteColumn, Progress

    from loopgauge.report.text import console

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        row = bar.add_task(label, total=total)
        yield lambda: bar.advance(row)
