import os
import shutil

import pytest
from helpers import GOOD, LINT, NAIVE, SUBMIT, TESTS, ask, cli, code, write_lines
from playwright.sync_api import expect, sync_playwright

HOSTILE = (
    "<img src=x onerror=\"document.title='hit'\"></script><script>document.title='hit'</script>"
)
CRASHING = "import os\ndef merge(x, y):\n    return list({*x, *yy})\n"
WANDERING = [
    ask("Should None values be dropped?") | {"plan": "Ask, then write.", "thought": HOSTILE},
    code(CRASHING),
    TESTS,
    LINT | {"diagnosis": {"category": "name", "cause": "yy is a typo", "line": 3}},
    code(GOOD),
    code(NAIVE),
    code(GOOD + f"print({HOSTILE!r})"),
    SUBMIT,
]


@pytest.fixture(scope="module")
def browser():
    """Not for the whole test run: while Playwright is open, `asyncio.run` refuses to start."""
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not path and os.environ.get("LOOPGAUGE_TEST_BROWSER"):
        pytest.fail("Chromium is not installed")
    if not path:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """Fails its test on any script error, broken policy, or request that leaves this machine."""
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    opened, faults = context.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error.stack))
    opened.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
    local = ("file:", "blob:", "data:", "http://127.0.0.1:")
    opened.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
    yield opened
    context.close()
    assert not faults


@pytest.fixture(scope="session")
def runs(tmp_path_factory):
    """Two scripted runs of two tasks: one wanders to a solution, and one guesses."""
    folder = tmp_path_factory.mktemp("runs")
    script = write_lines(tmp_path_factory.mktemp("script") / "wander.jsonl", *WANDERING)
    for name, agent in (("wander", f"script:{script}"), ("guess", "player/guesser")):
        ran = cli("run", "--agent", agent, "--tasks=loop-001,loop-004", "--out", folder / name)
        assert ran.status == 0, ran.err
    return folder
