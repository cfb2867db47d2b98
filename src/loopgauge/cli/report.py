"""`loopgauge report`, `compare` and `rescore`."""

from pathlib import Path
from typing import Annotated

import typer

from loopgauge.cli import common
from loopgauge.protocol.errors import InputError, did_you_mean

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A run's folder.")]
_GATE = "Exit with status 3 if the metric's mean is {} the value. May be repeated."


def report(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="A run, or several to rank.")
    ],
    as_json: common.AsJson = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write one page with every replay.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each episode.")
    ] = None,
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
    from loopgauge.cli.outputs import Outputs
    from loopgauge.report.gates import missed, parse_gates

    gates = parse_gates(fail_under or (), fail_over or ())
    if len(folders) > 1 and (episode or gates or as_json):
        raise InputError("--json, --episode and gates take one run at a time.")
    if episode and (gates or html or csv):
        raise InputError("Gates, --html and --csv apply to a whole run. Leave out --episode.")
    if episode:
        _show_episode(folders[0], episode, as_json)
        return
    outputs = Outputs(folders)
    if html:
        outputs.write_html(html)
    if csv:
        outputs.write_csv(csv)
    outputs.show(as_json)
    summary = outputs.summary
    if misses := missed(gates, summary):
        common.complain("\n".join(f"Gate missed: {miss}" for miss in misses))
        raise typer.Exit(common.GATE_MISSED)
    if gates and (left := summary.unfinished + summary.outcomes["error"]):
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


def compare(first: Folder, second: Folder, as_json: common.AsJson = False) -> None:
    """Show what changed from the first run to the second, paired by task and seed."""
    from loopgauge.report import comparison
    from loopgauge.report.summary import read_run
    from loopgauge.report.terminal import show_comparison
    from loopgauge.report.text import console

    found = comparison.compare(read_run(first), read_run(second))
    if as_json:
        common.print_json(found.model_dump(mode="json"))
    else:
        show_comparison(console(), found)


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
