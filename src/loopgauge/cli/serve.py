"""`loopgauge serve` and `loopgauge mcp`: commands that wait for an agent, or a person."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from loopgauge.cli import common
from loopgauge.models import MODEL_TIMEOUT
from loopgauge.protocol.errors import InputError

if TYPE_CHECKING:
    from loopgauge.runs.config import RunConfig
    from loopgauge.runs.served import ServedEpisodes
    from loopgauge.runs.store import Store
    from loopgauge.server.workbench.project import Project
    from loopgauge.tasks.model import Task


@contextlib.contextmanager
def _served(
    config: "RunConfig",
    tasks: list[str] | None,
    out: Path | None,
    sandbox: str | None,
    root: Path = Path("runs"),
) -> Iterator[tuple["ServedEpisodes", "Store"]]:
    from loopgauge.cli.outputs import Outputs
    from loopgauge.runs.folders import new_folder
    from loopgauge.runs.runner import allow_open_files
    from loopgauge.runs.selection import make_ready, tasks_to_play
    from loopgauge.runs.served import ServedEpisodes
    from loopgauge.runs.store import Store

    chosen = tasks_to_play(tasks, config.workspace)
    make_ready(chosen, sandbox)
    allow_open_files()
    folder = out or new_folder(config.agent, root)
    with Store(folder, write=True, create=True) as store:
        served = ServedEpisodes(store, config, chosen, sandbox)
        common.complain(f"Episodes that agents play are stored in {store.folder}.")
        try:
            yield served, store
        finally:
            served.close()
            played = bool(store.counts())
    if played:
        Outputs([folder]).leave_report(store.folder)
    elif not out:
        shutil.rmtree(folder)  # made above, and empty


def _open(project: "Project", sandbox: str | None) -> None:
    """Whatever is wrong shows now, and the first task finds everything cached."""
    from loopgauge.server.workbench.project import NotReady, check_ready
    from loopgauge.tasks.own import own_task

    common.complain(f"Opening {project.folder}. The first time, its packages are installed.")
    tree, settings, refused = project.read(sandbox)
    for each in refused:
        common.complain(f"The project asks for {each}, which cannot be installed.")
    try:
        check_ready(own_task("None yet.", tree, settings, 1), sandbox, is_project=True)
    except NotReady as error:
        common.complain(str(error))


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8765,
    runs: Annotated[
        Path, typer.Option(metavar="DIR", help="The folder of runs to show, and to add to.")
    ] = Path("runs"),
    project: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The agent works on a copy of this folder.")
    ] = None,
    requirement: Annotated[
        list[str] | None,
        typer.Option(metavar="R", help="A package that the project needs and does not declare."),
    ] = None,
    test_command: Annotated[
        str | None, typer.Option(metavar="COMMAND", help="Runs its tests, if not plain pytest.")
    ] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(metavar="confined:COMMAND", help="Offer this beside the installed agents."),
    ] = None,
    model: Annotated[
        list[str] | None,
        typer.Option(metavar="PROVIDER/NAME", help="For the workbench. May be repeated."),
    ] = None,
    base_url: common.BaseUrl = None,
    temperature: common.Temperature = None,
    max_tokens: common.MaxTokens = None,
    mode: common.Mode = "auto",
    reasoning_effort: common.ReasoningEffort = None,
    model_timeout: common.ModelTimeout = MODEL_TIMEOUT,
    price: common.Price = None,
    tasks: common.Tasks = None,
    out: common.Out = None,
    label: common.Label = None,
    reveal: common.Reveal = False,
    lang: common.Lang = "en",
    sandbox: common.Sandbox = None,
    workspace: common.Workspace = "notebook",
) -> None:
    """Open the workbench and the HTTP API, on this machine only. LOOPGAUGE_TOKEN sets the token."""
    import secrets
    import signal
    import socket
    from urllib.parse import quote

    import uvicorn

    from loopgauge.models.base import Settings
    from loopgauge.models.pricing import Price
    from loopgauge.runs.config import RunConfig
    from loopgauge.server.app import make_app
    from loopgauge.server.play import Play
    from loopgauge.server.run_cache import RunCache
    from loopgauge.server.workbench.agents import REFLECT, Agents, ModelOptions
    from loopgauge.server.workbench.bench import Workbench
    from loopgauge.server.workbench.project import Project
    from loopgauge.tasks.catalogue import select

    token = os.environ.get("LOOPGAUGE_TOKEN", "").strip() or secrets.token_urlsafe(24)
    if not (token.isascii() and token.isprintable()):
        raise InputError("LOOPGAUGE_TOKEN must be plain ASCII, since it is sent in a header.")
    if base_url and len({name.partition("/")[0] for name in model or ()}) != 1:
        raise InputError("--base-url is one provider's server. Give --model, from that provider.")
    settings = Settings(
        temperature=temperature, max_tokens=max_tokens, mode=mode, reasoning_effort=reasoning_effort
    )
    timeout, label = common.checked_timeout(model_timeout), common.checked_label(label)
    if price and len(model or ()) != 1:
        raise InputError("--price is one model's. Give --model once.")
    if (requirement or test_command) and not project:
        raise InputError("--requirement and --test-command are for a --project.")
    offered = ModelOptions(
        model or (), base_url, settings, Price.parse(price) if price else None, timeout
    )
    agents = Agents(offered, [name for name in agent or () if name != REFLECT], [runs])
    own = Project(project.resolve(), runs, requirement or (), test_command) if project else None
    if own:
        _open(own, sandbox)

    def playable() -> list["Task"]:
        return [*served.tasks.values(), *([] if tasks else select(["repository"]))]

    try:
        listener = socket.create_server(("127.0.0.1", port), backlog=1024)
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise InputError(
            f"Cannot listen on port {port}: {reason}. Choose another --port."
        ) from None
    config = RunConfig(
        agent="http", given_label=label, reveal=reveal, lang=lang, workspace=workspace
    )
    with (
        listener,
        _served(config, tasks, out, sandbox, runs) as (served, store),
        contextlib.closing(Workbench(runs, agents, own, lang, sandbox)) as bench,
        contextlib.closing(Play(runs, playable, lang, sandbox)) as play,
        contextlib.suppress(KeyboardInterrupt),
    ):
        app = make_app(served, RunCache(runs, store.folder), bench, play, token)
        # The server passes a signal on once it has stopped, and open episodes must still be graded.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        print(f"Serving at {url}\nToken: {token}\nOpen {url}/#token={quote(token)}", flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def mcp(
    tasks: common.Tasks = None,
    seed: common.Seed = 0,
    seeds: common.Seeds = 1,
    out: common.Out = None,
    label: common.Label = None,
    reveal: common.Reveal = False,
    lang: common.Lang = "en",
    sandbox: common.Sandbox = None,
    workspace: common.Workspace = "notebook",
) -> None:
    """Be an MCP server on standard input and output, and give the tasks one after another."""
    import asyncio

    from mcp.server.stdio import stdio_server

    from loopgauge.bridges.mcp_server import make_server
    from loopgauge.protocol.actions import ACTIONS
    from loopgauge.runs.config import RunConfig
    from loopgauge.runs.runner import episode_keys
    from loopgauge.runs.sequence import EpisodeSequence

    label = common.checked_label(label)
    config = RunConfig(
        agent="mcp", given_label=label, reveal=reveal, lang=lang, workspace=workspace
    )
    with _served(config, tasks, out, sandbox) as (served, store):
        keys = episode_keys(list(served.tasks.values()), range(seed, seed + seeds), 1)
        statuses = store.statuses()
        left = [key for key in keys if statuses.get(key) not in ("played", "done")]
        sequence = EpisodeSequence(served, left)
        if not left:
            common.complain(f"Nothing is left to play: every episode in {store.folder} is done.")
        kinds = {
            None,
            *(
                "cells" if t.workspace_kind == "notebook" else "files"
                for t in served.tasks.values()
            ),
        }
        actions = [name for name, cls in ACTIONS.items() if cls.needs in kinds]
        server = make_server(actions, sequence.get_task, sequence.step)

        async def converse() -> None:
            async with stdio_server() as (reading, writing):
                await server.run(reading, writing, server.create_initialization_options())

        asyncio.run(converse())
