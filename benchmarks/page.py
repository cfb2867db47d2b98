"""The report file and the server's page at 10,000 episodes, in Chromium.

The run is the patcher's ten smoke episodes, stored again under a thousand seeds.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from loopgauge.runs.store import Store

LOOPGAUGE = [sys.executable, "-m", "loopgauge"]


def copy_episodes(store: Store, seeds: range) -> None:
    for key in [key for key in store.statuses() if not key.seed]:
        played, grade, result = store.trajectory(key), store.grade(key), store.result(key)
        for seed in seeds:
            store.add([copy := key._replace(seed=seed)])
            for turns in range(len(played.turns) + 1):
                store.save(copy, played.model_copy(update={"turns": played.turns[:turns]}))
            store.finish(copy, grade, result.model_copy(update={"seed": seed}))


def show(what: str, do: object, *arguments: object, until: str = "") -> None:
    began = time.perf_counter()
    do(*arguments)
    if until:
        page.locator(until).first.wait_for(timeout=120_000)
    print(f"{what}: {time.perf_counter() - began:.2f} s", flush=True)


def browse(start: str) -> None:
    show("  open the run", page.goto, start, until=".episodes a")
    show(
        "  filter", page.get_by_label("Search").fill, "loop-007:999", until="a:text('loop-007:999')"
    )
    show("  open a replay", page.locator(".episodes a").click, until=".ledger .mark")


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    run, html = Path(folder, "big"), Path(folder, "big.html")
    play = ["run", "--agent=player/patcher", "--tasks=smoke", f"--out={run}"]
    subprocess.run([*LOOPGAUGE, *play], check=True, capture_output=True)
    with Store(run, write=True) as opened:
        copy_episodes(opened, range(1, 1000))
    show("report --html", subprocess.check_output, [*LOOPGAUGE, "report", run, f"--html={html}"])
    print(f"The file, of {html.stat().st_size / 1e6:.1f} MB")
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
    browse(html.as_uri())
    serve = [*LOOPGAUGE, "serve", "--port=0", f"--runs={folder}", "--tasks=loop-001"]
    environment = os.environ | {"LOOPGAUGE_TOKEN": "benchmark"}
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            url = server.stdout.readline().split()[-1]
            show("The server: list runs", page.goto, f"{url}/#token=benchmark", until=".runs a")
            show("  read the run for the first time", page.wait_for_selector, ".runs .shaded")
            browse(f"{url}/#/run/big")
            page.goto(f"{url}/#/run/big")
            with Store(run, write=True) as opened:
                more = range(1000, 1001)
                show(
                    "  show new episodes", copy_episodes, opened, more, until="text=10,010 episodes"
                )
        finally:
            server.terminate()
