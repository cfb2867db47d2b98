"""How long a step takes in a replay of 200 turns, in Chromium at 1,440 by 900.

Scripts play a notebook and a repository for 200 turns, and each report is opened from disk. Every
turn is stepped to with the arrow key, under each of the three tabs. A step lasts from the key's
event to the first task after the next frame has been painted. The peer is a key that does nothing.
The CPU time of the page's main thread is given too, as a busy machine changes it far less.
It exits with 1 if a step at the 95th percentile takes 100 ms or more.
"""

import argparse
import itertools
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

TURNS, LIMIT = 200, 100
CHECKS = "".join(f"def check_sum_{n}(t):\n    t.agree(total, {n})\n" for n in range(12))
TIMER = """() => addEventListener("keydown", ({ timeStamp }) => {
  window.taken = new Promise((done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now() - timeStamp);
    port2.postMessage(0);
  }));
})"""


def module(functions, version):
    """Four lines a function. Versions differ in one line, and every other one is wrong."""
    parts = [f"def part_{n}(x):\n    return x + {n}  # a part\n\n\n" for n in range(functions)]
    used = " + ".join(f"part_{n}(0)" for n in range(min(functions, 30)))
    body = f"    unused = {version}, {used}\n    return n * {2 + version % 2}\n"
    return "".join(parts) + f"def double(n):\n{body}"


def question(number):
    return {"action": "ask_clarification", "question": f"What should double({number}) give?"}


def notebook():
    files = {"reference.py": module(30, 0)}
    files["checks.py"] = "".join(f"def check_double_{n}(t):\n    t.same({n})\n" for n in range(12))
    steps = []
    for version in range(TURNS // 4):
        steps += [
            {"action": "run_code", "code": module(30, version), "thought": "One more try. " * 20},
            {"action": "run_tests"},
            {"action": "run_code", "code": "print(*range(500))\ndouble(None)"},
            question(version),
        ]
    return {"entry_points": ["double"], "visible_tests": ["double(2)"]}, files, steps


def repository():
    """500 files, and edits to one of 2,000 lines."""
    files = {f"repo/lib/area_{n % 25}/file_{n}.py": module(10, 0) for n in range(500)}
    files |= {"repo/lib/core.py": module(500, 1), "reference/lib/core.py": module(500, 0)}
    files["checks.py"] = "def total(n):\n    from lib.core import double\n    return double(n)\n"
    files["checks.py"] += CHECKS
    steps = []
    for number in range(TURNS // 5):
        old, new = f"x + {number * 12}  #", f"{number * 12} + x  #"
        steps += [
            {"action": "read_file", "path": f"lib/area_{number % 25}/file_{number}.py"},
            {"action": "read_file", "path": "lib/core.py", "line": 1 + number * 48},
            {"action": "edit_file", "path": "lib/core.py", "old": old, "new": new},
            {"action": "run_shell", "command": f"seq 200 | tee lib/area_0/made_{number}.txt"},
            question(number),
        ]
    return {"workspace": {}}, files, steps


def play(folder, fields, files, steps):
    protocol = {"interaction_protocol": {"max_turns": TURNS}}
    task = {"task_id": "long", "description": "Mend double(n).", **protocol, **fields}
    for name, text in {"task.json": json.dumps(task), **files}.items():
        (path := folder / "task" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (script := folder / "script.jsonl").write_text("\n".join(map(json.dumps, steps)))
    options = [f"--agent=script:{script}", f"--tasks={folder / 'task'}", f"--out={folder / 'run'}"]
    subprocess.run(
        [sys.executable, "-m", "loopgauge", "run", *options], check=True, stdout=subprocess.DEVNULL
    )
    return f"{(folder / 'run/report.html').as_uri()}#/run/run/episode/long%3A0%3A0"


def press(page, key):
    page.keyboard.press(key)
    return page.evaluate("taken")


def spread(times):
    high = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.0f}, 95% {high:.0f}, most {max(times):.0f} ms"


def timed(page, what, key):
    """The 95th percentile."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        found = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in found if each["name"] == "TaskDuration")

    start = busy()
    times, totals = zip(*((press(page, key), busy()) for _ in range(TURNS)), strict=True)
    session.detach()
    cpu = [after - before for before, after in itertools.pairwise([start, *totals])]
    slow = f"{sum(each >= LIMIT for each in times)} of {TURNS} too slow"
    load = f"load {os.getloadavg()[0]:.1f}"
    print(f"{what}: {spread(times)}; {slow}; CPU {spread(cpu)}; {load}", flush=True)
    return statistics.quantiles(times, n=20)[-1]


def measure(page, name, url):
    page.goto(url)
    page.locator(".ledger .mark").first.wait_for()
    page.evaluate(TIMER)
    timed(page, f"{name}, a key that does nothing", "x")
    for key, tab in zip("cds", page.locator(".tabBar button").all_inner_texts(), strict=True):
        press(page, "Home")
        press(page, key)
        yield timed(page, f"{name}, {tab}", "ArrowRight")
        assert page.locator(".turn[aria-current] .ordinal").inner_text() == str(TURNS)


if __name__ == "__main__":
    makers = {"notebook": notebook, "repository": repository}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=makers, help="run just this part")
    parser.add_argument("--keep", type=Path, help="a folder for the runs, so that they play once")
    options, highs = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        for name in [options.only] if options.only else makers:
            folder = Path(options.keep or scratch, name).resolve()
            highs += measure(page, name, play(folder, *makers[name]()))
    sys.exit(max(highs) >= LIMIT)
