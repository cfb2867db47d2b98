"""`loopgauge serve` and `loopgauge mcp`: episodes for an agent that you start yourself."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from loopgauge.cli import common
from loopgauge.protocol.errors import InputError

if TYPE_CHECKING:
    from loopgauge.protocol.trajectory import Language
    from loopgauge.runs.desk import Desk
    from loopgauge.runs.store import Store


@contextlib.contextmanager
def _desk(
    agent: str,
    tasks: list[str] | None,
    out: Path | None,
    reveal: bool,
    lang: "Language",
    sandbox: str | None,
) -> Iterator[tuple["Desk", "Store"]]:
    from loopgauge.runs.config import RunConfig
    from loopgauge.runs.desk import Desk
    from loopgauge.runs.runner import allow_open_files
    from loopgauge.runs.store import Store
    from loopgauge.sandbox.tiers import backend
    from loopgauge.tasks.catalogue import select

    chosen, tier = select(tasks or ()), backend(sandbox).tier
    allow_open_files()
    with Store(out or common.new_folder(agent), write=True, create=True) as store:
        desk = Desk(store, RunConfig(agent=agent, reveal=reveal, lang=lang), chosen, tier)
        common.complain(f"Episodes are stored in {store.folder}.")
        try:
            yield desk, store
        finally:
            desk.end_all()


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8765,
    tasks: common.Tasks = None,
    out: common.Out = None,
    reveal: common.Reveal = False,
    lang: common.Lang = "en",
    sandbox: common.Sandbox = None,
) -> None:
    """Serve episodes over HTTP, on this machine only. LOOPGAUGE_TOKEN sets the token."""
    import secrets
    import socket

    import uvicorn

    from loopgauge.server.api import make_app

    token = os.environ.get("LOOPGAUGE_TOKEN") or secrets.token_urlsafe(24)
    try:
        listener = socket.create_server(("127.0.0.1", port), backlog=1024)
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise InputError(
            f"Cannot listen on port {port}: {reason}. Choose another --port."
        ) from None
    with listener, _desk("http", tasks, out, reveal, lang, sandbox) as (desk, _):
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        print(f"Serving at {url}\nToken: {token}\nAPI docs: {url}/docs", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(make_app(desk, token), log_level="warning")).run(
                [listener]
            )


def mcp(
    tasks: common.Tasks = None,
    seed: common.Seed = 0,
    seeds: common.Seeds = 1,
    out: common.Out = None,
    reveal: common.Reveal = False,
    lang: common.Lang = "en",
    sandbox: common.Sandbox = None,
) -> None:
    """Be an MCP server on standard input and output, and give the tasks one after another."""
    import asyncio

    from mcp.server.stdio import stdio_server

    from loopgauge.bridges.mcp_server import make_server
    from loopgauge.protocol.actions import ACTIONS
    from loopgauge.runs.runner import episode_keys
    from loopgauge.runs.sequence import EpisodeSequence

    with _desk("mcp", tasks, out, reveal, lang, sandbox) as (desk, store):
        keys = episode_keys(list(desk.tasks.values()), range(seed, seed + seeds), 1)
        statuses = store.statuses()
        sequence = EpisodeSequence(desk, [key for key in keys if statuses.get(key) != "done"])
        server = make_server(list(ACTIONS), sequence.get_task, sequence.step)

        async def converse() -> None:
            async with stdio_server() as (reading, writing):
                await server.run(reading, writing, server.create_initialization_options())

        asyncio.run(converse())
