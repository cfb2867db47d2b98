"""`loopgauge run`."""

import re
import shlex
import time
from pathlib import Path
from typing import Annotated, Literal

import typer

from loopgauge.cli import common
from loopgauge.cli.report import show
from loopgauge.protocol.errors import InputError, StoreError

ModelName = Annotated[str | None, typer.Option(metavar="PROVIDER/NAME", help="The agent's model.")]


def run(
    agent: Annotated[
        str | None,
        typer.Option(
            metavar="A", help="react (the default), single-shot, player/NAME, script:FILE."
        ),
    ] = None,
    model: ModelName = None,
    base_url: common.BaseUrl = None,
    tasks: common.Tasks = None,
    seed: common.Seed = 0,
    seeds: common.Seeds = 1,
    repeat: Annotated[int, typer.Option(min=1, metavar="N", help="Attempts at each intent.")] = 1,
    jobs: common.Jobs = 4,
    reveal: common.Reveal = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The run's folder. Default: a new one in runs/."),
    ] = None,
    lang: Annotated[Literal["en", "zh"], typer.Option(help="Where a task has it.")] = "en",
    temperature: Annotated[float | None, typer.Option(min=0, metavar="T")] = None,
    max_tokens: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="For each reply.")
    ] = None,
    mode: Annotated[
        Literal["auto", "tools", "text"], typer.Option(help="Native tool calls, or JSON in text.")
    ] = "auto",
    user_model: Annotated[
        str | None, typer.Option(metavar="PROVIDER/NAME", help="Matches questions to topics.")
    ] = None,
    judge_model: common.JudgeModel = None,
    sandbox: common.Sandbox = None,
    as_json: common.AsJson = False,
) -> None:
    """Play an agent on tasks, and report. The same command again resumes --out."""
    from loopgauge.models.base import Settings
    from loopgauge.models.providers import connect
    from loopgauge.runs.casting import cast
    from loopgauge.runs.config import RunConfig
    from loopgauge.runs.episode import Stage
    from loopgauge.runs.runner import Runner, episode_keys
    from loopgauge.runs.store import Store
    from loopgauge.sandbox.tiers import backend
    from loopgauge.tasks.catalogue import select

    if not (agent or model):
        raise InputError(
            "Say what to evaluate: --model PROVIDER/NAME, or --agent. "
            "`loopgauge calibrate` plays the scripted players, and needs no model."
        )
    agent = agent or "react"
    chosen = select(tasks or ())
    settings = Settings(temperature=temperature, max_tokens=max_tokens, mode=mode)
    actors = cast(agent, connect(model, base_url, settings) if model else None, chosen)
    config = RunConfig(
        agent=agent,
        script_hash=actors.script_hash,
        model=model,
        settings=settings,
        reveal=reveal,
        lang=lang,
        user_model=user_model,
        judge_model=judge_model,
    )
    helpers = [connect(name, base_url) if name else None for name in (user_model, judge_model)]
    stage = Stage(config, actors, backend(sandbox).tier, *helpers)
    keys = episode_keys(chosen, range(seed, seed + seeds), repeat)
    folder = out or _new_folder(f"{agent.partition(':')[0]}-{model or ''}")
    where = "" if out else f" with --out {shlex.quote(str(folder))}"
    resume = f"Finished episodes are kept. Run the same command{where} to resume."
    with Store(folder, write=True, create=True) as store:
        runner = Runner(stage, store, chosen, keys, jobs)
        if done := len(keys) - runner.remaining:
            common.complain(f"Resuming {folder}: {done} of {len(keys)} episodes are done.")
        try:
            with common.progress("Episodes", runner.remaining) as advance:
                for _ in runner:
                    if not runner.halted:
                        advance()
        except KeyboardInterrupt:
            common.complain(f"Interrupted. {resume}")
            raise typer.Exit(common.FAILED) from None
        except StoreError as error:
            raise StoreError(f"{error} {resume}") from None
    if runner.halted:
        common.complain(f"Error: {runner.halted} {resume}")
        raise typer.Exit(common.FAILED)
    if errors := show(folder, as_json).outcomes["error"]:
        common.complain(f"{errors} ended in an error that is not the agent's. {resume}")
        raise typer.Exit(common.FAILED)


def _new_folder(name: str) -> Path:
    stem = re.sub(r"[^\w.]+", "-", name).strip("-") + time.strftime("-%Y%m%d-%H%M%S")
    candidates = (Path("runs", f"{stem}-{n}" if n > 1 else stem) for n in range(1, 10**6))
    return next(folder for folder in candidates if not folder.exists())
