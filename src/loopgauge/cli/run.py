"""`loopgauge run`."""

import contextlib
import functools
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from loopgauge.cli import common
from loopgauge.models import MODEL_TIMEOUT
from loopgauge.protocol.errors import InputError, LoopgaugeError, StoreError

if TYPE_CHECKING:
    from loopgauge.runs.context import RunSpec
    from loopgauge.runs.runner import Engine
    from loopgauge.tasks.model import Task

_AGENTS = (
    "codex, opencode, gemini, claude-code, mini-swe-agent or confined:COMMAND, inside the sandbox; "
    "react (the default), reflect or single-shot; player/NAME, script:FILE, cmd:COMMAND, "
    "mcp:COMMAND or package.module:Class."
)
_NOTHING_PLAYED = (
    "Nothing was played: {count} of {count} episodes are done in {folder}, and these are the "
    "stored results. If the agent has changed since, choose another --out."
)


def _number(metavar: str, text: str, least: float = 0) -> object:
    return typer.Option(min=least, metavar=metavar, help=text)


def _file(text: str, metavar: str = "FILE") -> object:
    return typer.Option(metavar=metavar, help=f"For a confined agent: {text}")


def run(
    agent: Annotated[str | None, typer.Option(metavar="A", help=_AGENTS)] = None,
    model: Annotated[
        str | None,
        typer.Option(metavar="PROVIDER/NAME", help="openai, anthropic, gemini, ollama or hf."),
    ] = None,
    base_url: common.BaseUrl = None,
    tasks: common.Tasks = None,
    seed: common.Seed = 0,
    seeds: common.Seeds = 1,
    repeat: Annotated[int, _number("N", "Attempts at each intent.", 1)] = 1,
    jobs: common.Jobs = 4,
    reveal: common.Reveal = False,
    out: common.Out = None,
    label: common.Label = None,
    lang: common.Lang = "en",
    temperature: common.Temperature = None,
    max_tokens: common.MaxTokens = None,
    mode: common.Mode = "auto",
    reasoning_effort: common.ReasoningEffort = None,
    model_timeout: common.ModelTimeout = MODEL_TIMEOUT,
    price: common.Price = None,
    budget: Annotated[float | None, _number("DOLLARS", "Start no episode past this.")] = None,
    budget_tokens: Annotated[int | None, _number("N", "The same, in tokens.")] = None,
    agent_timeout: Annotated[float, _number("SECONDS", "For an outside agent's action.")] = 600,
    agent_settings: Annotated[Path | None, _file("its own settings file.")] = None,
    agent_instructions: Annotated[Path | None, _file("its AGENTS.md, or the like.")] = None,
    agent_files: Annotated[
        list[Path] | None, _file("more that it may read. May be repeated.", "PATH")
    ] = None,
    provider_tools: Annotated[
        bool, typer.Option("--provider-tools", help="Let it use web search, and the like.")
    ] = False,
    user_model: Annotated[
        str | None, typer.Option(metavar="PROVIDER/NAME", help="Matches questions to topics.")
    ] = None,
    judge_model: common.JudgeModel = None,
    sandbox: common.Sandbox = None,
    workspace: common.Workspace = "notebook",
    test_strength: common.TestStrength = False,
    engine: Annotated[Literal["local", "ray"], typer.Option(help="Where to play.")] = "local",
    as_json: common.AsJson = False,
) -> None:
    """Play an agent on tasks, and report. The same command again resumes --out."""
    from loopgauge.bridges.sources import source_hashes
    from loopgauge.cli.outputs import Outputs
    from loopgauge.models.base import Settings
    from loopgauge.models.pricing import Price
    from loopgauge.runs.agent_names import check_playable, is_confined, script_of
    from loopgauge.runs.budget import Budget
    from loopgauge.runs.config import RunConfig
    from loopgauge.runs.context import RunSpec
    from loopgauge.runs.folders import new_folder
    from loopgauge.runs.runner import Runner, episode_keys
    from loopgauge.runs.selection import tasks_to_play
    from loopgauge.runs.store import Store

    if not (agent or model):
        raise InputError(
            "Say what to evaluate: --model PROVIDER/NAME, or --agent. "
            "`loopgauge calibrate` plays the scripted players, and needs no model."
        )
    if reasoning_effort and not model:
        raise InputError("--reasoning-effort needs --model: another agent sets its own.")
    agent = agent or "react"
    folder = out or new_folder(
        (common.checked_label(label) or "")[:40] or f"{agent.partition(':')[0]}-{model or ''}"
    )
    setup = None
    if is_confined(agent):
        from loopgauge.bridges.confined.setup import set_up

        if not model:
            raise InputError(f"{agent} needs a model: add --model PROVIDER/NAME.")
        if mode != "auto":
            raise InputError(f"--mode is for the built-in agents: {agent} writes its own requests.")
        secrets = [folder, *(path for path in map(Path, tasks or ()) if path.exists())]
        own = agent_files or [], agent_settings, agent_instructions, provider_tools
        setup, workspace = set_up(agent, *own, secrets), "files"
    elif agent_settings or agent_instructions or agent_files or provider_tools:
        raise InputError(
            "--agent-settings, --agent-instructions, --agent-files and --provider-tools are for "
            "an agent that runs inside the sandbox, such as codex or confined:COMMAND."
        )
    chosen = tasks_to_play(tasks, workspace)
    check_playable(agent, chosen)
    script, script_hash = script_of(agent)
    config = RunConfig(
        agent=agent,
        given_label=common.checked_label(label),
        script_hash=script_hash,
        source_hashes=source_hashes(agent),
        model=model,
        settings=Settings(
            temperature=temperature,
            max_tokens=max_tokens,
            mode=mode,
            reasoning_effort=reasoning_effort,
        ),
        reveal=reveal,
        lang=lang,
        user_model=user_model,
        judge_model=judge_model,
        workspace=workspace,
        test_strength=test_strength,
        **(setup.recorded(sandbox) if setup else {}),
    )
    limits = Budget(budget, budget_tokens)
    if limits and not model:
        raise InputError("A budget needs --model: what another agent spends cannot be seen.")
    cost = Price.parse(price) if price else None
    timeouts = agent_timeout, common.checked_timeout(model_timeout)
    spec = RunSpec(config, base_url, sandbox, script, cost, *timeouts, setup)
    keys = episode_keys(chosen, range(seed, seed + seeds), repeat)
    where = "" if out else f" with --out {shlex.quote(str(folder))}"
    resume = f"Finished episodes are kept. Run the same command{where} to resume."
    try:
        with (
            contextlib.redirect_stdout(sys.stderr),  # a Python agent may print
            _engine(engine, spec, chosen) as chosen_engine,
            Store(folder, write=True, create=True) as store,
        ):
            runner = Runner(config, store, chosen, keys)
            if not runner.remaining:
                common.complain(_NOTHING_PLAYED.format(count=len(keys), folder=folder))
            elif done := len(keys) - runner.remaining:
                common.complain(f"Resuming {folder}: {done} of {len(keys)} episodes are done.")
            with common.progress("Episodes", runner.remaining) as advance:
                for _ in runner.play(chosen_engine, jobs, limits):
                    if not runner.failure:
                        advance()
    except KeyboardInterrupt:
        common.complain(f"Interrupted. {resume}")
        raise typer.Exit(common.FAILED) from None
    except StoreError as error:
        raise StoreError(f"{error} {resume}") from None
    if runner.failure:
        raise LoopgaugeError(f"{runner.failure} {resume}")
    outputs = Outputs([folder])
    outputs.show(as_json)
    outputs.leave_report(store.folder)
    errors = outputs.summary.outcomes["error"]
    if errors or runner.out_of_budget:
        why = (
            runner.out_of_budget
            or f"{errors} ended in an error that is not held against the agent."
        )
        common.complain(f"{why} {resume}")
        raise typer.Exit(common.FAILED)


def _engine(
    name: str, spec: "RunSpec", tasks: "list[Task]"
) -> contextlib.AbstractContextManager["Engine"]:
    """Whatever is wrong with the agent, the model or the sandbox shows here, before any episode."""
    from loopgauge.runs.episode import play
    from loopgauge.runs.selection import make_ready
    from loopgauge.support.extras import require

    context = spec.context()
    if name == "local":
        make_ready(tasks, spec.sandbox)
        return contextlib.nullcontext(functools.partial(play, context))
    require("ray", "ray")
    from loopgauge.runs.ray_engine import ray_engine

    return ray_engine(spec)
