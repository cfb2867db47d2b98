"""How long a project takes to open in the workbench, in Chromium, once its packages are cached.

    python benchmarks/project_open.py DIR [OPTION OF serve]...

The time runs from the press of Start until the project's file tree is on screen, with the agent's
sandbox up. The peer is a copy of the same files with `git clone`. It exits with 1 if the median is
2 s or more. The model is on loopback, and the folder is only read.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

from playwright.sync_api import sync_playwright
from wire_replies import LoopbackModel, Reply

ROUNDS, LIMIT = 7, 2.0


def serve(options):
    """The process, its link, and the seconds until it answered."""
    began = time.monotonic()
    command = [sys.executable, "-m", "loopgauge", "serve", "--port=0", *options]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    link = [server.stdout.readline() for _ in range(3)][-1].split()[-1]
    return server, link, time.monotonic() - began


def open_once(page, link):
    page.goto(link)
    page.get_by_role("link", name="Workbench").first.click()
    page.get_by_label("Task", exact=True).fill("Look around.")
    began = time.monotonic()
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("treeitem").first.wait_for(timeout=600_000)
    took = time.monotonic() - began
    page.locator(".question").wait_for()  # it asks, and then takes no more of the machine
    return took


def clone(folder, scratch):
    began = time.monotonic()
    command = ["git", "clone", "-q", "--depth=1", f"file://{folder}", tempfile.mkdtemp(dir=scratch)]
    subprocess.run(command, check=True)
    return time.monotonic() - began


if __name__ == "__main__":
    if len(sys.argv) < 2 or not os.path.isdir(folder := os.path.abspath(sys.argv[1])):
        sys.exit(__doc__)
    asks = Reply("", [("ask_clarification", {"question": "What next?"})])
    with (
        tempfile.TemporaryDirectory() as scratch,
        LoopbackModel(lambda path, request: asks) as model,
        sync_playwright() as playwright,
    ):
        options = [f"--project={folder}", f"--runs={scratch}/runs", *sys.argv[2:]]
        options += ["--model=openai/fake", f"--base-url={model.url}/v1"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for rounds in (0, ROUNDS):  # the first server only fills the cache
            server, link, start = serve(options)
            try:
                pairs = [(open_once(page, link), clone(folder, scratch)) for _ in range(rounds)]
            finally:
                server.terminate()
                server.wait()
    ours, peer = (statistics.median(side) for side in zip(*pairs, strict=True))
    print(f"The server starts in {start:.2f} s. The first task opens in {pairs[0][0]:.2f} s.")
    print(
        f"Median of {ROUNDS}: {ours:.2f} s; git clone {peer:.2f} s; {ours / peer:.1f} times as long"
    )
    sys.exit(ours >= LIMIT)
