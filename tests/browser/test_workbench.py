"""A person steers the reflect agent in Chromium. A loopback server stands in for its model."""

import json
import queue
from pathlib import Path

import pytest
from fake_provider import calls, refuses, says
from helpers import cli, eventually
from playwright.sync_api import expect
from serving import Server

LONG = "def f(n):\n" + "".join(f"    step{n} = {n}\n" for n in range(9)) + "    return 0\n"
TEST = calls("run_tests")


def times(factor):
    return f"def f(n):\n    return n * {factor}\n"


def write(code):
    return calls("run_code", {"code": code})


class Bench:
    """The model takes each action from a queue, so it thinks until the test gives it one."""

    def __init__(self, page, provider, server):
        self.page, self.server, self.replies, self.prompts = page, server, queue.Queue(), []
        provider.answer = self._answer

    def _answer(self, request):
        text = request["messages"][-1]["content"]
        if "tools" in request:
            self.prompts.append(text)
            return self.replies.get(timeout=60)
        if "keeps coming back" in text:
            return says(json.dumps({"options": ["Use a loop.", "Add n to itself."]}))
        return says("先写，再测试。")

    def acts(self, *replies):
        for reply in replies:
            self.replies.put(reply)

    def start(self, starter="", tests="assert f(2) == 4"):
        self.page.goto(self.server.link)
        self.page.get_by_role("link", name="Workbench").click()
        self.page.get_by_label("Task", exact=True).fill("写一个函数 f(n)，返回 n 的两倍。")
        self.page.get_by_label("Starter code").fill(starter)
        self.page.get_by_role("textbox", name="Tests").fill(tests)
        self.click("Start")

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def reaches(self, state, turns):
        title = self.page.locator(".ide > .title")
        expect(title).to_contain_text(f"{state}reflect on openai/fake · {turns} turn")

    def was_told(self, text):
        return eventually(lambda: self.prompts and text in self.prompts[-1])

    def download(self):
        with self.page.expect_download() as saved:
            self.click("Download")
        return saved.value.path().read_text()


@pytest.fixture
def bench(page, provider):
    with Server("--tasks=loop-001", *provider.options) as server:
        yield Bench(page, provider, server)


def test_a_question_outlasts_a_reload_and_a_killed_server(page, bench):
    bench.acts(write("HALF = 1"), calls("ask_clarification", {"question": "负数怎么办？"}))
    bench.start()
    expect(page.locator(".question")).to_contain_text("负数怎么办？")
    page.get_by_label("Your answer").fill("一样处理。")
    bench.server.kill()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    bench.server.start()
    page.reload()
    bench.click("Answer")
    assert bench.was_told("一样处理。") and "先写，再测试。" in bench.prompts[-1]
    bench.acts(write("assert HALF\n" + times("2 * HALF")), TEST, calls("submit"))
    bench.reaches("finished", 5)
    expect(page.locator(".turn.failed")).to_have_count(0)
    expect(page.locator(".ledger .mark.met.fresh")).to_have_count(1)
    scope = {}
    exec(bench.download(), scope)
    assert scope["f"](4) == 8
    [folder] = Path("runs").glob("workbench-*")
    report = cli("report", folder, "--json").json
    assert report["episodes"][0]["steered"] and report["summary"]["steered"] == 1
    assert report["episodes"][0]["metrics"]["tool_use_score"] == 1
    assert report["summary"]["metrics"]["tool_use_score"]["mean"] is None


def test_a_rewrite_is_shown_and_made_only_once_approved(page, bench):
    bench.acts(write(times(3)), write(times(2)), calls("submit"))
    bench.start(starter=LONG)
    expect(page.locator(".line.added")).to_have_text("    return n * 3")
    bench.click("No, please do not.")
    expect(page.locator(".line.added")).to_have_text("    return n * 2")
    assert bench.was_told("refused a rewrite") and bench.download() == LONG
    bench.click("Yes, go ahead.")
    bench.reaches("finished", 4)
    assert bench.download() == times(2)


@pytest.mark.parametrize("own", [False, True])
def test_at_a_dead_end_the_person_chooses_the_way_out(page, bench, own):
    bench.acts(*[step for n in "345" for step in (write(times(n)), TEST)])
    bench.start()
    page.get_by_label("Your answer").fill("Shift it left." if own else "")
    bench.click("Answer" if own else "Add n to itself.")
    way = "The user says: Shift it left." if own else "Add n to itself."
    assert bench.was_told(f"Start again, this way: {way}")


def test_pause_guidance_an_edit_and_going_back(page, bench):
    bench.acts(write(times(3)))
    bench.start()
    assert bench.was_told("n * 3")
    bench.click("Pause")
    bench.reaches("paused", 1)
    bench.acts(write(times(99)))  # decided before the person steps in, so it must never be played
    bench.click("Edit")
    page.get_by_label("Your edit").fill("def f(n:")
    bench.click("Apply")
    expect(page.get_by_role("alert")).to_contain_text("Your edit, line 1")
    edited = "# Mine.\ndef twice(n):\n    return 2 * n\ndef f(n):\n    return twice(n)\n"
    page.get_by_label("Your edit").fill(edited)
    page.reload()
    bench.click("Apply")
    bench.reaches("paused", 2)
    assert bench.download() == edited
    bench.click("Run tests")
    expect(page.locator(".outputTitle")).to_have_text("Tests: 1 of 1 pass")
    page.get_by_label("Guidance").fill("Keep it short.")
    bench.click("Send guidance")
    expect(page.locator(".dialogue")).to_contain_text("Keep it short.")
    bench.click("Resume")
    assert bench.was_told("Keep it short.") and "return twice(n)" in bench.prompts[-1]
    bench.acts(calls("submit"))
    bench.reaches("finished", 4)
    page.locator(".turn").nth(1).click()
    bench.click("Go back to this version")
    bench.reaches("paused", 5)
    assert bench.download() == times(3)
    expect(page.locator(".turn .badge")).to_have_count(3)
    bench.click("Finish")
    bench.reaches("finished", 5)
    page.get_by_label("Guidance").fill("Now double it.")
    bench.click("Send guidance")
    assert bench.was_told("just said: Now double it.")


def test_bad_tests_and_a_failing_provider_lose_nothing(page, bench):
    bench.start(tests="assert f(2) == 4\nassert f(")
    expect(page.get_by_role("alert")).to_contain_text("Tests, line 2")
    page.reload()
    page.get_by_role("textbox", name="Tests").fill("")
    bench.acts(write(times(2)), refuses(401, "Incorrect API key"))
    bench.click("Start")
    expect(page.locator(".dock .notice")).to_contain_text("OPENAI_API_KEY")
    bench.acts(calls("submit"))
    bench.click("Resume")
    bench.reaches("finished", 2)
    page.get_by_role("link", name="Workbench").first.click()
    expect(page.locator("tr", has_text="两倍")).to_contain_text("finished")
