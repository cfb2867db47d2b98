"""`loopgauge calibrate`."""

import functools
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from loopgauge.cli import common


def calibrate(
    tasks: common.Tasks = None,
    seed: common.Seed = 0,
    seeds: common.Seeds = 1,
    jobs: common.Jobs = 4,
    reveal: common.Reveal = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each player's run in DIR/NAME.")
    ] = None,
    sandbox: common.Sandbox = None,
    workspace: common.Workspace = "notebook",
    as_json: common.AsJson = False,
) -> None:
    """Play the scripted players, whose habits are known, and show their profiles side by side."""
    from loopgauge.calibration.players import PLAYERS
    from loopgauge.cli.outputs import Outputs
    from loopgauge.report.terminal import show_profiles
    from loopgauge.report.text import console
    from loopgauge.runs.agent_names import check_playable
    from loopgauge.runs.config import RunConfig
    from loopgauge.runs.context import RunSpec
    from loopgauge.runs.episode import play
    from loopgauge.runs.runner import Runner, episode_keys
    from loopgauge.runs.selection import make_ready, tasks_to_play
    from loopgauge.runs.store import Store

    chosen = tasks_to_play(tasks, workspace)
    make_ready(chosen, sandbox)
    has_projects = any(task.is_project for task in chosen)  # else it is only the guesser again
    playing = {name: each for name, each in PLAYERS.items() if name != "harvester" or has_projects}
    keys = episode_keys(chosen, range(seed, seed + seeds), 1)
    with (
        tempfile.TemporaryDirectory() as scratch,
        common.progress("Episodes", len(keys) * len(playing)) as advance,
    ):
        for name in playing:
            config = RunConfig(agent=f"player/{name}", reveal=reveal, workspace=workspace)
            check_playable(config.agent, chosen)
            engine = functools.partial(play, RunSpec(config, sandbox=sandbox).context())
            folder = (out or Path(scratch)) / name
            with Store(folder, write=True, create=True) as store:
                for _ in Runner(config, store, chosen, keys).play(engine, jobs):
                    advance()
        outputs = Outputs([(out or Path(scratch)) / name for name in playing])
    summaries = outputs.summaries
    if as_json:
        players = {name: summary.model_dump(mode="json") for name, summary in summaries.items()}
        common.print_json({"scripted": True, "players": players})
    else:
        screen = console()
        title = f"Scripted players, not models, on {len(chosen)} tasks"
        show_profiles(screen, title, "player", {n: s.metrics for n, s in summaries.items()})
        for name, player in playing.items():
            screen.print(f"{name:>12}  {player.__doc__}", style="dim", soft_wrap=True)
        screen.print("\nThey read the tasks' secrets, to show what each metric responds to.")
        screen.print("To evaluate a real model: loopgauge run --model openai/NAME [--base-url URL]")
    if out:
        outputs.leave_report(out)
    if errors := [note for s in summaries.values() if s.outcomes["error"] for note in s.notes]:
        common.complain(f"Error: some episodes could not be played: {errors[0]}")
        raise typer.Exit(common.FAILED)
