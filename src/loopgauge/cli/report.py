"""`loopgauge report`, `compare` and `rescore`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from loopgauge.cli import common
from loopgauge.protocol.errors import InputError, did_you_mean

if TYPE_CHECKING:
    from loopgauge.report.gates import Verdict

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")]
Markdown = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write a summary for a pull request.")
]
_GATE = "Exit with status 3 if a metric's mean, or the run's cost or tokens, is {} the value."


def report(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="A run, or several to rank.")
    ],
    as_json: common.AsJson = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one page with every replay.")
    ] = None,
    lang: Annotated[
        Literal["en", "zh"] | None, typer.Option(help="Of the --html page. Default: the run's own.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each episode.")
    ] = None,
    markdown: Markdown = None,
    episode: Annotated[
        str | None,
        typer.Option(metavar="TASK[:SEED[:ATTEMPT]]", help="Show one episode, turn by turn."),
    ] = None,
    fail_under: Annotated[
        list[str] | None, typer.Option(metavar="METRIC=VALUE", help=_GATE.format("under"))
    ] = None,
    fail_over: Annotated[
        list[str] | None, typer.Option(metavar="METRIC=VALUE", help=_GATE.format("over"))
    ] = None,
) -> None:
    """Show a run's profile, ledger and findings, or a leaderboard of several."""
    from loopgauge.cli.outputs import Outputs, write_file
    from loopgauge.report.gates import Verdict, missed, parse_gates
    from loopgauge.report.markdown import of_run

    gates = parse_gates(fail_under or (), fail_over or ())
    if len(folders) > 1 and (episode or gates or as_json or markdown):
        raise InputError("--json, --markdown, --episode and gates take one run at a time.")
    if episode and (gates or html or csv or markdown):
        raise InputError("Gates and files apply to a whole run. Leave out --episode.")
    if lang and not html:
        raise InputError("--lang is the language of the page. Give --html FILE too.")
    if episode:
        _show_episode(folders[0], episode, as_json)
        return
    outputs = Outputs(folders)
    if html:
        outputs.write_html(html, lang)
    if csv:
        outputs.write_csv(csv)
    outputs.show(as_json)
    summary = outputs.summary
    verdict = Verdict(missed(gates, summary), []) if gates else None
    if markdown:
        write_file(markdown, [of_run(summary, verdict).encode()])
    if verdict:
        _exit_by(verdict, summary.unfinished + summary.outcomes["error"])


def _exit_by(verdict: "Verdict", left: int) -> None:
    """`left` episodes are unfinished or in error."""
    for doubt in verdict.doubts:
        common.complain(f"Too few tasks: {doubt}")
    if verdict.missed:
        common.complain("\n".join(f"Gate missed: {miss}" for miss in verdict.missed))
        raise typer.Exit(common.GATE_MISSED)
    if left:
        common.complain(f"The gates hold so far, but {left} episodes are unfinished or in error.")
        raise typer.Exit(common.FAILED)


def _show_episode(folder: Path, wanted: str, as_json: bool) -> None:
    from loopgauge.protocol.base import printable
    from loopgauge.report.findings import episode_id
    from loopgauge.report.replay import show_episode
    from loopgauge.report.text import console
    from loopgauge.runs.config import Key
    from loopgauge.runs.store import Store

    wanted = printable(wanted)
    with Store(folder) as store:
        results = {episode_id(result): result for result in store.results()}
        result = next(
            (r for name, r in results.items() if f"{name}:".startswith(f"{wanted}:")), None
        )
        if result is None:
            raise InputError(f"{folder} has no episode {wanted!r}.{did_you_mean(wanted, results)}")
        key = Key.of(result)
        trajectory, grade, label = store.trajectory(key), store.grade(key), store.config().label
    assert trajectory
    if as_json:
        parts = {"result": result, "trajectory": trajectory, "grade": grade}
        common.print_json({k: part and part.model_dump(mode="json") for k, part in parts.items()})
    else:
        show_episode(console(), label, trajectory, result)


def compare(
    first: Folder,
    second: Folder,
    as_json: common.AsJson = False,
    markdown: Markdown = None,
    fail_on_regression: Annotated[
        bool,
        typer.Option("--fail-on-regression", help="Exit with 3 if a metric is surely worse."),
    ] = False,
    fail_on_growth: Annotated[
        list[str] | None,
        typer.Option(metavar="cost|tokens=N%", help="The same, if episodes take that much more."),
    ] = None,
) -> None:
    """Show what changed from the first run to the second, paired by task and seed."""
    from loopgauge.cli.outputs import write_file
    from loopgauge.report import comparison, gates
    from loopgauge.report.markdown import of_comparison
    from loopgauge.report.summary import read_run
    from loopgauge.report.terminal import show_comparison
    from loopgauge.report.text import console

    limits, runs = gates.parse_growths(fail_on_growth or ()), (read_run(first), read_run(second))
    found, verdict = comparison.compare(*runs), None
    if fail_on_regression or limits:
        changes = {name: each.by_task for name, each in found.metrics.items()}
        verdict = gates.regressions(changes if fail_on_regression else {})
        verdict.missed.extend(gates.grown(limits, found))
        if not any(changes.values()):
            verdict.missed.append("The runs have no scored task in common to hold it to.")
    if markdown:
        write_file(markdown, [of_comparison(found, verdict).encode()])
    if as_json:
        common.print_json(found.model_dump(mode="json"))
    else:
        show_comparison(console(), found)
    if verdict:
        _exit_by(verdict, sum(len(r.statuses) - len(r.results) + len(r.errors) for r in runs))


def rescore(
    folder: Folder,
    judge_model: common.JudgeModel = None,
    base_url: common.BaseUrl = None,
    test_strength: common.TestStrength = False,
    as_json: common.AsJson = False,
) -> None:
    """Compute a run's metrics again from its stored verdicts. No agent plays."""
    from loopgauge.cli.outputs import Outputs
    from loopgauge.models.providers import connect
    from loopgauge.runs import rescore as rescoring
    from loopgauge.runs.store import Store

    judge = connect(judge_model, base_url) if judge_model else None
    with Store(folder, write=True) as store:
        common.complain(f"Scored {rescoring.rescore(store, judge, test_strength)} episodes again.")
    outputs = Outputs([folder])
    outputs.show(as_json)
    outputs.leave_report(store.folder)
    if outputs.summary.outcomes["error"]:
        raise typer.Exit(common.FAILED)
