"""The workbench in Chromium. Steering itself is tested below the browser."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest
from editors import click, editor, open_file, replace_text, run_command, shows
from fake_provider import calls, refuses
from helpers import cli, eventually
from playwright.sync_api import expect
from serving import Server
from steering import ACCOUNT, PLAN, QueuedModel, Steered, git, lay, shell, writes

TEST, SUBMIT = calls("run_tests"), calls("submit")
LONG = "def f(n):\n" + "".join(f"    step{n} = {n}\n" for n in range(9)) + "    return 0\n"


def times(factor):
    return f"def f(n):\n    return n * {factor}\n"


PROJECT = {
    "calc.py": times(3),
    "notes.md": "# Notes\n",
    "old.txt": "going\n",
    "tests/test_calc.py": "from calc import f\n\n\ndef test_doubles():\n    assert f(2) == 4\n",
    "conftest.py": "",
    ".env": "KEY=1\n",
}


@pytest.fixture
def model(provider):
    return QueuedModel(provider)


@pytest.fixture
def server(provider):
    with Server("--tasks=loop-001", *provider.options) as started:
        yield started


def visit(page, server, name=""):
    page.goto(server.link)
    page.goto(f"{server.url}/#/workbench/{name}")


def reaches(page, state, turns):
    expect(page.locator(".bench-state")).to_contain_text(
        f"{state}reflect on openai/fake · {turns} turn"
    )


def download(page, name):
    with page.expect_download() as saved:
        click(page, name)
    return saved.value.path().read_bytes()


def test_a_project_goes_from_typing_to_applied_files(page, provider, model):
    folder = lay("project", PROJECT)
    original = lay("original", PROJECT)
    model.acts(TEST, calls("ask_clarification", {"question": "负数怎么办？"}))
    with Server(
        "--tasks=loop-001", "--project=project", "--price=1,2", *provider.options
    ) as server:
        visit(page, server)
        expect(page.get_by_label("A copy of your project")).to_be_checked()
        page.get_by_label("Task", exact=True).fill("Make f double.")
        page.get_by_role("button", name="Start").dblclick()
        expect(page.locator(".question")).to_contain_text("负数怎么办？")
        assert len(list(Path("runs").glob("workbench-*"))) == 1
        expect(page.locator(".bench-plan")).to_have_text(PLAN)
        expect(page.locator(".bench-spent")).to_contain_text("$0.0001")
        expect(page.get_by_role("tree")).not_to_contain_text(".env")
        for text in ("test_doubles", "assert f(2) == 4", "assert 6 == 4"):
            expect(page.locator(".failures")).to_contain_text(text)
        click(page, "test_calc.py:5")
        expect(page.locator(".status-line")).to_contain_text("Line 5: AssertionError")

        page.get_by_label("Your answer").fill("一样处理。")
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        server.start()
        page.reload()
        model.acts(
            writes(times(2), "calc.py"), shell("rm old.txt; echo x >>notes.md"), TEST, SUBMIT
        )
        click(page, "Answer")
        reaches(page, "finished", 6)
        expect(page.locator(".learnt")).to_contain_text("一样处理。")
        expect(page.locator(".bench-account")).to_have_text(ACCOUNT)

        click(page, "Review changes")
        expect(page.locator(".review .verdict")).to_contain_text("very files passed")
        expect(page.locator(".review .line.added")).to_have_text(["    return n * 2", "x"])
        git(original, "apply", input=download(page, "Download patch"))
        assert (original / "calc.py").read_text() == times(2)
        with zipfile.ZipFile(io.BytesIO(download(page, "Download files"))) as archive:
            assert archive.read("calc.py").decode() == times(2)

        (folder / "notes.md").write_text("Mine.\n")
        click(page, "Apply 3 files…")
        click(page.get_by_role("dialog"), "Apply")
        expect(page.get_by_role("alert")).to_contain_text("Nothing was written")
        expect(page.locator(".review .notice.bad")).to_contain_text("notes.md")
        page.get_by_label("Apply old.txt").uncheck()
        click(page, "Apply 1 file…")
        page.keyboard.press("Enter")  # which cancels
        assert (folder / "calc.py").read_text() == times(3)
        click(page, "Apply 1 file…")
        click(page.get_by_role("dialog"), "Apply")
        expect(page.get_by_role("status")).to_contain_text("Wrote 1 file")
    now = [(folder / name).read_text() for name in ("calc.py", "notes.md", "old.txt")]
    assert now == [times(2), "Mine.\n", "going\n"]


def test_the_editor_indents_undoes_lints_and_can_be_left(page, server, model):
    task = Steered(server, starter="a = 1\nb = 2")
    task.do("pause")
    visit(page, server, task.name)
    open_file(page, "solution.py")
    editor(page, "solution.py").locator(".ace_scroller").click()
    for key, text in [
        ("Control+a", "a = 1\nb = 2"),
        ("Tab", "    a = 1\n    b = 2"),
        ("Shift+Tab", "a = 1\nb = 2"),
        (" ", " "),
        ("Control+z", "a = 1\nb = 2"),
    ]:
        page.keyboard.press(key)
        shows(page, "solution.py", text)
    page.keyboard.press("Control+a")
    page.keyboard.type("def f(n):\nreturn m  # ")
    keys = page.context.new_cdp_session(page)
    keys.send("Input.imeSetComposition", {"text": "liang", "selectionStart": 5, "selectionEnd": 5})
    keys.send("Input.insertText", {"text": "两倍"})
    typed = "def f(n):\n    return m  # 两倍"
    shows(page, "solution.py", typed)
    expect(page.locator(".ace_keyword").first).to_have_text("def")
    expect(page.locator(".status-line")).to_contain_text("Line 2: F821")
    expect(page.locator(".ace_gutter .ace_warning")).to_have_count(1)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator(".surface:focus-within")).to_have_count(0)

    page.reload()
    expect(page.get_by_role("img", name="unsaved")).to_be_visible()
    shows(page, "solution.py", typed)
    editor(page, "solution.py").click()
    page.keyboard.press("Control+s")
    expect(page.get_by_role("img", name="unsaved")).to_have_count(0)
    assert task.files()["solution.py"].decode() == typed

    click(page, "New file")
    page.keyboard.type("data/a.json\n")
    replace_text(page, "data/a.json", '{"a": true}')
    expect(page.locator(".ace_boolean")).to_have_text("true")
    held = []

    def hold_the_command(route):
        held.append(route) if '"shell"' in (route.request.post_data or "") else route.continue_()

    page.route("**/api/page/workbench/*", hold_the_command)
    run_command(page, "cat data/a.json")  # which saves first
    expect(page.get_by_role("progressbar", name="Running the command…")).to_be_visible()
    assert eventually(lambda: page.title() and held)  # a call lets Playwright run its handlers
    held[0].continue_()
    expect(page.locator(".output .printed")).to_contain_text('{"a": true}')
    reaches(page, "paused", 3)
    click(page, "Delete")
    click(page.get_by_role("dialog"), "Delete")
    expect(page.locator(".file-tab")).to_have_count(1)
    assert list(task.files()) == ["solution.py"]
    page.locator(".turn").first.click()
    click(page, "Go back to the start")
    expect(page.locator(".turn").last).to_contain_text("Go backyouto the start")
    click(page, "solution.py")
    shows(page, "solution.py", "a = 1\nb = 2")


def test_the_agents_edit_reaches_the_editor_and_never_replaces_unsaved_text(page, server, model):
    task = Steered(server, starter=times(1))
    visit(page, server, task.name)
    open_file(page, "solution.py")
    expect(page.locator(".bench-activity")).to_contain_text("Waiting for the model, ")
    with page.expect_response(
        lambda reply: "stamp=" in reply.url and "episode" not in reply.json()
    ):
        pass  # an idle page is sent no episode
    model.acts(writes(times(2)))
    shows(page, "solution.py", times(2))
    replace_text(page, "solution.py", times(7))
    model.acts(writes(times(3)), refuses(401, "Incorrect API key"))
    expect(page.locator(".clash")).to_contain_text("has changed since you opened it")
    expect(page.locator(".dock .notice")).to_contain_text("OPENAI_API_KEY")
    page.reload()
    click(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    assert task.files()["solution.py"].decode() == times(3)
    click(page, "Keep mine")
    click(page, "Save")
    reaches(page, "paused", 3)
    assert task.files()["solution.py"].decode() == times(7)
    page.get_by_label("Guidance", exact=True).fill("Keep it short.")
    click(page, "Send guidance")
    expect(page.locator(".learnt")).to_have_text("Keep it short.")
    for control, state in [("Retry", "working"), ("Pause", "paused"), ("Finish", "finished")]:
        expect(page.locator(".sending")).to_have_count(0)
        click(page, control)
        reaches(page, state, 3)


def test_pasted_code_meets_a_refusal_a_held_rewrite_and_a_dead_end(page, server, model):
    visit(page, server)
    page.get_by_label("Task", exact=True).fill("写一个函数 f(n)，返回 n 的两倍。")
    replace_text(page, "Code", LONG)
    replace_text(page, "Tests", "def test_f():\n    import nowhere\n\n\nimport nowhere\nf")
    page.get_by_label("File name").fill("calc.py")
    click(page, "Start")
    expect(page.locator(".refusal")).to_contain_text("A package is missing")
    page.reload()
    shows(page, "Code", LONG)
    click(page, "Start")
    model.acts(*[writes(times(factor), "calc.py") for factor in (9, 3)])
    click(page, "Start anyway")
    expect(page.locator(".line.added")).to_have_text(["    return n * 9"])
    click(page, "No, please do not.")
    expect(page.locator(".line.added")).to_have_text(["    return n * 3"])
    model.acts(TEST, *[step for n in "456" for step in (writes(times(n), "calc.py"), TEST)])
    click(page, "Yes, go ahead.")
    option = page.get_by_role("button", name="Add n to itself.")
    expect(option.locator("pre")).to_have_text("return n + n")
    names = ["Task", "Write", "Rewrite held", "Write", "Rewrite held", "Rewrite approvedyou"]
    assert page.locator(".turn b").all_text_contents()[:6] == names
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.getElementById('screen').scrollWidth") <= 400
    option.click()
    assert model.was_told("Add n to itself.")
    click(page, "Finish")
    expect(page.locator(".bench-state")).to_contain_text("finished")
    [folder] = Path("runs").glob("workbench-*")
    assert "Turn 2: rewrite held" in cli("report", folder, "--episode=your-task:0:0").out


def test_a_stored_notebook_task_goes_on(page, provider, model):
    stored = Path(__file__).parents[1] / "fixtures/format-1"
    shutil.copytree(stored / "runs/workbench-stored", "runs/workbench-stored")
    rewrite = json.loads((stored / "expected.json").read_text("utf-8"))["rewrite"]
    with Server("--tasks=loop-001", *provider.options) as server:
        visit(page, server, "workbench-stored")
        expect(page.locator(".line.added")).to_have_text(["    return 2 * n"])
        click(page, "Yes, go ahead.")
        expect(page.locator(".turn", has_text="Run code")).to_be_visible()
        assert download(page, "Download").decode() == rewrite
        click(page, "Edit")
        replace_text(page, "Your edit", "def f(n:")
        click(page, "Apply")
        expect(page.get_by_role("alert")).to_contain_text("Your edit, line 1")
        replace_text(page, "Your edit", times(2))
        page.reload()
        click(page, "Apply")
        expect(page.get_by_role("button", name="Edit", exact=True)).to_be_visible()
        expect(page.locator(".turn").last).to_contain_text("you")
        assert download(page, "Download").decode() == times(2)
