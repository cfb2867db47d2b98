"""A person plays a task by hand, in Chromium."""

import pytest
from editors import click, open_file, replace_text, run_command, shows
from helpers import GOOD, cli
from playwright.sync_api import expect
from projects import MENDED, TIES, club, roster
from serving import Server, request


def begin(page, server, task):
    page.goto(server.link)
    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label(f"Play {task}").dblclick()
    expect(page.locator(".in-play")).to_be_visible()


def turns_left(page, number):
    expect(page.locator(".ide > .title")).to_contain_text(f"playing{number} turn")


def pass_turns(page, server, number):
    episode = page.url.rpartition("/")[2].partition("?")[0]
    for _ in range(number):
        request(f"{server.url}/api/page/play/turn?id={episode}", {"action": "run_linter"})
    page.reload()


def episodes():
    return cli("report", "runs/play", "--json").json["episodes"]


@pytest.fixture
def server():
    task = club(interaction_protocol={"max_turns": 8})
    with Server(f"--tasks=loop-001,{task}") as running:
        yield running


def test_a_person_plays_a_task_across_a_restart_and_gets_a_profile(page, server):
    begin(page, server, "loop-001")
    expect(page.locator(".task")).to_contain_text("merge(x, y)")
    expect(page.get_by_role("button", name="Read docs")).to_have_count(0)
    page.get_by_label("Message").fill("Should None values be dropped?")
    click(page, "Ask")
    expect(page.locator(".said.user")).to_contain_text("None")
    expect(page.locator(".said.agent h4")).to_have_text("You · turn 1")
    page.locator(".ace_scroller").click()
    page.keyboard.type("def merge(x, y):\nreturn x + ys")
    click(page, "Run tests")
    expect(page.get_by_role("alert")).to_contain_text("cost no turn")
    click(page, "Run code")
    turns_left(page, 8)
    server.kill()
    server.start()
    page.reload()
    shows(page, "Your code", "def merge(x, y):\n    return x + ys")
    click(page, "Run tests")
    expect(page.locator(".status-line")).to_contain_text("Line 2: NameError")
    page.get_by_label("Category").select_option("name")
    page.get_by_label("Faulty line").fill("2")
    replace_text(page, "Your code", GOOD)
    click(page, "Submit")
    expect(page.locator(".score[data-metric=error_diagnosis_score] h4")).to_contain_text("0.50")
    page.get_by_role("link", name="Your profile").click()
    expect(page.locator("h1")).to_have_text("a person")
    expect(page.locator(".tile[data-metric=final_correctness] strong")).to_have_text("1.00")
    page.locator(".episodes a").click()
    expect(page.locator(".said.agent h4")).to_have_text("Player · turn 1")
    assert [episode["turns"] for episode in episodes()] == [4]


def test_giving_up_asks_first_and_the_last_turn_grades_code_that_was_not_run(page, server):
    begin(page, server, "loop-001")
    click(page, "Give up…")
    page.keyboard.press("Space")  # which cancels
    pass_turns(page, server, 9)
    turns_left(page, 1)
    replace_text(page, "Your code", GOOD)
    click(page, "Lint")
    click(page, "Submit my code")
    expect(page.locator(".ide > .title .badge")).to_have_text("solved")
    begin(page, server, "loop-001")
    click(page, "Give up…")
    click(page, "Give up")
    expect(page.locator(".ide > .title")).to_contain_text("gave up")
    assert sorted(episode["ending"] for episode in episodes()) == ["gave_up", "submitted"]


@pytest.mark.slow
def test_a_project_is_played_in_its_files_with_its_owner(page, server):
    begin(page, server, "club")
    page.get_by_label("Message").fill(TIES)
    click(page, "Ask")
    expect(page.locator(".said.user h4")).to_have_text("Owner")
    ties = "alphabetical" if "alphabet" in page.locator(".said.user").inner_text() else "joined"
    click(page, "New file")
    page.get_by_label("Path").fill("club/roster.py")
    click(page, "Create")
    replace_text(page, "club/roster.py", roster(ties))
    open_file(page, "club/names.py")
    replace_text(page, "club/names.py", MENDED + "# It's $HOME\n")
    run_command(page, "tail -1 club/names.py")
    click(page, "Save and go on")
    expect(page.locator(".output .printed")).to_contain_text("# It's $HOME")
    turns_left(page, 5)  # one for both files
    click(page, "Run tests")
    expect(page.locator(".command-facts")).to_contain_text("passed")
    click(page, "Hand over")
    expect(page.locator(".request[open] summary")).to_contain_text("Round 2")
    expect(page.locator(".dialogue")).to_contain_text("You · hand-over in turn 5")
    pass_turns(page, server, 2)
    click(page, "roster.py")
    replace_text(page, "club/roster.py", roster(ties, "."))
    click(page, "Run tests")
    click(page, "Save and be graded")
    expect(page.get_by_role("link", name="Your profile")).to_be_visible()
    assert [each["solved"] for each in episodes()[0]["rounds"][:2]] == [True, True]
