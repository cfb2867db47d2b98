"""A project's rounds in the report file, in Chromium."""

import json

import pytest
from helpers import SUBMIT, cli, write_lines
from playwright.sync_api import expect
from projects import MENDED, TIES_COMPLAINT, club, write_roster
from repositories import write

from loopgauge.report.records import Records
from loopgauge.runs.config import Key
from loopgauge.runs.store import Store
from loopgauge.tasks.catalogue import load


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """`rough` is corrected twice, and mends the bug unasked. `brief` gives up in round 2."""
    folder = tmp_path_factory.mktemp("projects")
    task = club(folder=folder / "club")
    ties = load(task).intent(0)["ties"]
    wrong = ({"alphabetical", "joined"} - {ties}).pop()
    attempts = [(wrong,), (ties,), (wrong, "."), (ties, "."), (ties, ")")]
    rough = [step for each in attempts for step in (write_roster(*each), SUBMIT)]
    rough.insert(-1, write("club/names.py", MENDED))
    brief = [write_roster(ties), SUBMIT, {"action": "give_up"}]
    for name, steps in (("rough", rough), ("brief", brief)):
        script = write_lines(folder / f"{name}.jsonl", *steps)
        ran = cli("run", f"--agent=script:{script}", "--tasks", task, "--out", folder / name)
        assert ran.status == 0, ran.err
    assert not cli(
        "report", folder / "rough", folder / "brief", "--html", folder / "both.html"
    ).status
    return folder


def replay(folder, run, query=""):
    return f"{(folder / 'both.html').as_uri()}#/run/{run}/episode/club%3A0%3A0?{query}"


def row(page, name):
    return page.locator(".ledger tr", has=page.get_by_role("rowheader", name=name))


def marks(page, name):
    """For each column its sign, or: `/` if ungraded, a space if the check does not hold, `-`."""
    blank = "m.matches('.idle') ? ' ' : m.matches('.ungraded') ? '/' : '-'"
    read = f"all => all.map(m => m.textContent || ({blank})).join('')"
    return row(page, name).locator(".mark").evaluate_all(read)


def test_a_replay_shows_the_rounds_the_owner_and_when_each_check_holds(page, folder):
    page.goto(replay(folder, "rough", "turn=2"))
    expect(page.locator(".turns .round")).to_have_text(
        [
            "Round 1: openingcorrected",
            "Round 2: extensioncorrected",
            "Round 3: change of mindsolved",
            "Round 4: bug reportskipped",
        ]
    )
    for panel in (".task", ".dialogue"):
        expect(page.locator(f"{panel} .complaint .prose")).to_have_text(TIES_COMPLAINT)
        expect(page.locator(panel)).not_to_contain_text("Number the lines")
    assert [marks(page, name) for name in ("ties", "dots", "brackets", "two spaces")] == [
        "✗✗!✓--▼!✓--/✓--",
        "     ✗✓-✓-⊣    ",
        "          ✗/✓--",
        "              ✓",
    ]
    expect(row(page, "ties").locator(".story")).to_have_text("corrected")
    expect(row(page, "ties").get_by_text("By asking.")).to_be_visible()
    expect(row(page, "dots")).to_contain_text("From round 2, superseded in round 3.")
    row(page, "dots").locator(".superseded").click()
    expect(page.locator(".turn[aria-current] .ordinal")).to_have_text("8")
    expect(page.locator(".request[open]")).to_contain_text("On second thoughts")
    expect(page.locator(".exchange.now")).to_contain_text("On second thoughts")
    page.get_by_role("button", name="Rounds").click()
    expect(page.locator(".rounds tbody tr").nth(1).locator("td")).to_contain_text(
        ["extension", "5–8", "yes", "no", "ties", "–", "ties", "1 of 5"]
    )
    page.goto(replay(folder, "brief"))
    expect(page.locator(".turns .round .badge").last).to_have_text("not reached")
    expect(row(page, "brackets").locator(".story")).to_have_text("not reached")
    assert marks(page, "brackets").isspace()


def test_a_run_has_the_figures_of_its_projects_and_fewer_corrections_are_better(page, folder):
    page.goto(f"{(folder / 'both.html').as_uri()}#/run/rough")
    expect(page.locator(".figure strong")).to_have_text(
        ["0%", "100%", "33%", "2.00", "1.00", "20%"]
    )
    fewer = {"first": 3, "second": 1, "difference": {"mean": -2, "low": -3, "high": -1, "tasks": 5}}
    verdict = "found => differences(found).querySelector('.badge').textContent"
    assert page.evaluate(verdict, {"corrections": fewer}) == "B is better"
    assert page.evaluate(verdict, {"rounds_solved_first": fewer}) == "B is worse"


def test_a_project_in_play_gives_away_no_demand_and_no_later_round(folder, tmp_path):
    with Store(folder / "rough") as done, Store(tmp_path, write=True, create=True) as store:
        played = done.trajectory(key := Key("club", 0, 0))
        store.plan(done.config(), [done.task("club")], [key])
        for count in range(5):
            store.save(
                key, played.model_copy(update={"turns": played.turns[:count], "ending": None})
            )
        found = json.loads(Records(store).json(key))["project"]
    assert found == {"kinds": ["opening", "extension"], "demands": []}
