"""The server's runs and play, in Chromium."""

import re
import shutil
from pathlib import Path

import pytest
from helpers import GOOD, code
from playwright.sync_api import expect
from serving import TOKEN, Server, request
from stored_runs import new_run, store_again


@pytest.fixture
def server(runs):
    shutil.copytree(runs, "runs")
    with Server("--tasks=loop-001,loop-002") as running:
        yield running


def test_the_page_needs_the_token_and_says_how_to_add_a_model(page, server):
    page.goto(f"{server.url}/#/workbench")
    page.get_by_label("Token").fill("wrong")
    expect(page.get_by_role("status")).to_have_count(0)
    page.get_by_role("button", name="Go on").click()
    expect(page.get_by_role("status")).to_contain_text("refused that token")
    page.get_by_label("Token").fill(TOKEN)
    page.get_by_role("button", name="Go on").click()
    expect(page.locator(".command")).to_contain_text("loopgauge serve --model")
    page.goto(f"{server.url}/docs")
    expect(page.get_by_role("heading", name="POST /api/v1/episodes/{id}/actions")).to_be_visible()


def test_runs_are_filtered_compared_and_exported(page, server):
    Path("runs/broken").mkdir()
    Path("runs/broken/run.sqlite").write_text("not a database" * 100)
    page.goto(server.link)
    expect(page.locator(".runs tr", has_text="broken")).to_contain_text("cannot be opened")
    expect(page.locator(".runs tr", has_text="guesser")).to_contain_text("0.50")
    assert TOKEN not in page.url
    page.get_by_label("Search").fill("nobody")
    expect(page.get_by_text("No run matches")).to_be_visible()
    page.get_by_label("Search").fill("GUESSER")
    expect(page.locator(".runs tbody tr")).to_have_count(1)
    page.get_by_label("Pick guess").check()
    page.get_by_label("Search").fill("")
    page.get_by_label("Pick wander").check()
    page.get_by_role("button", name="Leaderboard").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export CSV").click()
    assert len(saved.value.path().read_text().splitlines()) == 5
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export HTML").click()
    saved.value.save_as("exported.html")
    page.goto(f"{server.url}/#/compare/guess/wander")
    expect(page.get_by_role("heading", name="Flipped: 2 pairs")).to_be_visible()
    page.get_by_role("link", name="100%").first.click()
    page.get_by_role("button", name="Side by side").click()
    page.get_by_label("Side by side").select_option(index=1)
    expect(page.locator(".replay .label")).to_have_text(
        [re.compile("script:"), re.compile("guesser")]
    )
    page.goto(Path("exported.html").resolve().as_uri())
    expect(page.locator(".board td a")).to_have_count(2)


def test_a_run_is_shown_live_while_it_is_written(page, server):
    page.goto(server.link)
    expect(page.locator(".runs tbody tr")).to_have_count(2)
    opened = request(f"{server.url}/api/v1/episodes", {"task_id": "loop-001"})[1]
    actions = f"{server.url}/api/v1/episodes/{opened['id']}/actions"
    page.get_by_role("link", name="http-").click()
    page.locator(".episodes a").click()
    expect(page.locator(".ide > .title")).to_contain_text("playing")
    page.get_by_role("button", name="Changes").focus()
    request(actions, code(GOOD))
    expect(page.locator(".editor")).to_contain_text("def merge")
    expect(page.get_by_role("button", name="Changes")).to_be_focused()
    assert page.url.endswith("?turn=1")
    request(actions, {"action": "submit"})
    expect(page.locator(".ledger .story").first).to_have_text("guessed")
    assert page.url.endswith("?turn=2")
    page.go_back()
    expect(page.locator(".facts")).to_contain_text("1 solved")
    opened = request(f"{server.url}/api/v1/episodes", {"task_id": "loop-002"})[1]
    request(f"{server.url}/api/v1/episodes/{opened['id']}", method="DELETE")
    expect(page.locator(".facts")).to_contain_text("1 unsolved")


def test_an_unfinished_run_is_ranked_live_and_plays_only_while_it_has_a_writer(page, server):
    page.goto(server.link)
    with new_run("runs/part") as store:
        store_again(store, "runs/wander", "loop-001")
        store_again(store, "runs/wander", "loop-001", seed=1, turns=2)
        page.goto(f"{server.url}/#/leaderboard?run=guess&run=part")
        expect(page.locator(".board tr", has_text="part")).to_contain_text("unfinished")
        page.get_by_label("Pick part").check()
        store_again(store, "runs/guess", "loop-004")
        expect(page.get_by_text("from 2 of its 3 episodes")).to_be_visible()
        expect(page.get_by_label("Pick part")).to_be_focused()
        expect(page.get_by_label("Pick part")).to_be_checked()
        page.goto(f"{server.url}/#/compare/guess/part")
        expect(page.get_by_text("from 2 of its 3 episodes")).to_be_visible()
        store_again(store, "runs/guess", "loop-001", seed=2)
        expect(page.get_by_text("from 3 of its 4 episodes")).to_be_visible()
        page.goto(f"{server.url}/#/run/part")
        with page.expect_download() as saved:
            page.get_by_role("button", name="Export CSV").click()
        rows = saved.value.path().read_text().splitlines()[1:]
        assert len(rows) == 4 and sum("unfinished" in row for row in rows) == 1
        outcome = page.locator(".episodes tr", has_text="loop-001:1:0").locator(".badge")
        expect(outcome).to_have_text("playing")
    expect(outcome).to_have_text("unfinished")
    page.get_by_role("link", name="loop-001:1:0").click()
    expect(page.locator(".episode-facts .badge")).to_have_text("unfinished")
