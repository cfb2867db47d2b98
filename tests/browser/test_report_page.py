"""The report file, opened from disk in Chromium."""

import shutil

from fake_provider import calls, refuses, turn_of
from helpers import GOOD, NAIVE, cli, code, make_task, write_lines
from playwright.sync_api import expect
from stored_runs import new_run, store_again


def replay(runs, query=""):
    return f"{(runs / 'wander/report.html').as_uri()}#/run/wander/episode/loop-001%3A0%3A0{query}"


def test_every_run_leaves_a_report_that_stands_alone(page, runs, tmp_path):
    page.goto(shutil.copy(runs / "guess/report.html", tmp_path / "sent.html").as_uri())
    summary = cli("report", runs / "guess", "--json").json["summary"]
    correct = summary["metrics"]["final_correctness"]
    tile = page.locator(".tile[data-metric=final_correctness]")
    expect(tile).to_contain_text(f"0.50{correct['low']:.2f} to {correct['high']:.2f}")
    expect(page.locator("h1")).to_contain_text("scripted, not a model")
    expect(page.get_by_role("row", name="ambiguous 0.00")).to_be_visible()
    expect(page.locator(".chart circle title")).to_have_text("guess: 50% within 3 turns")
    page.locator(".findings li", has_text="Never asked").get_by_role("button").click()
    expect(page.locator(".episodes tbody tr")).to_have_count(1)
    page.reload()
    page.locator(".episodes").get_by_role("link", name="loop-001:0:0").click()
    expect(page.locator(".ledger .story").first).to_have_text("never found")


def test_the_keyboard_steps_through_each_turns_panels(page, runs):
    page.goto(replay(runs))
    expect(page.locator(".thought")).to_contain_text("Ask, then write.")
    expect(page.locator(".said.user")).to_contain_text("None")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".editor .keyword").first).to_have_text("import")
    page.keyboard.press("j")
    expect(page.locator(".line.marked.bad")).to_have_attribute("data-line", "3")
    expect(page.locator(".test.failed pre").first).to_contain_text("NameError")
    page.keyboard.press("j")
    expect(page.locator(".line.marked.warn[data-line='3'] + .remark")).to_contain_text("F821")
    expect(page.locator(".thought")).to_contain_text("Diagnosis · name · line 3")
    page.keyboard.press("j")
    page.keyboard.press("d")
    assert page.url.endswith("?turn=5&tab=changes")
    page.reload()
    expect(page.locator(".line.removed")).to_have_text("    return list({*x, *yy})")
    expect(page.locator(".line.added")).to_have_text("    return list({*x, *y} - {None})")
    page.keyboard.press("End")
    expect(page.locator(".turn[aria-current]")).to_contain_text("Submit")


def test_the_ledger_marks_questions_and_regressions_and_scores_open_to_turns(page, runs):
    page.goto(replay(runs))
    row = page.locator(".ledger tr", has_text="drop none")
    expect(row.locator(".mark")).to_have_text(["?", "✗", "", "", "✓", "▼", "✓", ""])
    page.locator(".score li", has_text="Broke").get_by_role("button").click()
    expect(page.locator(".turn[aria-current] .sign")).to_have_text("▼")
    expect(page.locator(".ledger .path [title^=cycle]")).to_have_count(1)


def test_a_dead_end_is_marked(page, tmp_path):
    files = {"reference.py": "def f(): return 1", "checks.py": "def check_it(t): t.same()"}
    tries = [
        step for n in "234" for step in (code(f"def f(): return {n}"), {"action": "run_tests"})
    ]
    task = make_task("task", files, visible_tests=["f()"])
    cli("run", "--agent", f"script:{write_lines('s.jsonl', *tries)}", "--tasks", task, "--out=run")
    page.goto(f"{(tmp_path / 'run/report.html').as_uri()}#/run/run/episode/task%3A0%3A0")
    expect(page.locator(".ledger .path [title='dead end']")).to_have_count(1)


def test_what_a_model_or_a_task_wrote_stays_text(page, runs, tmp_path):
    page.goto(replay(runs))
    expect(page.locator(".thought")).to_contain_text("<img src=x onerror=")
    page.goto(replay(runs, "?turn=7"))
    expect(page.locator(".output")).to_contain_text("</script><script>")
    assert not page.locator("img").count()
    hostile = "</script><img src=x>\u202e"
    task = make_task("task", task_id=hostile, description=f"{hostile} $SCRIPT <!-- data -->")
    cli(
        "run",
        "--agent",
        f"script:{write_lines('s.jsonl', code('1'))}",
        "--tasks",
        task,
        "--out=run",
    )
    page.goto((tmp_path / "run/report.html").as_uri())
    page.locator(".episodes a").click()
    expect(page.locator(".task")).to_have_text(r"</script><img src=x>\u202e $SCRIPT <!-- data -->")
    assert not page.locator("img").count()


def test_several_runs_make_a_leaderboard_and_can_stand_side_by_side(page, runs, tmp_path):
    cli("run", "--agent=player/ideal", "--tasks=loop-001,loop-004,loop-013", "--out=best")
    shutil.copytree(runs / "wander", "wander")
    assert cli("report", "wander", "best", "--html=both.html").status == 0
    page.goto((tmp_path / "both.html").as_uri())
    expect(page.locator(".board td a")).to_have_text(["best", "wander"])
    expect(page.locator(".notice")).to_contain_text("1 of the tasks")
    for name in ("best", "wander"):
        page.get_by_label(f"Pick {name}").check()
    page.get_by_role("button", name="Compare two").click()
    expect(page.locator(".differences tr", has_text="Correct").first).to_contain_text("+0.50")
    page.get_by_role("link", name="Side by side").click()
    expect(page.locator(".replay")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".turn[aria-current] .ordinal")).to_have_text(["2", "2"])


def test_a_list_keeps_its_place_and_a_finding_opens_at_its_evidence(page, runs, tmp_path):
    for name, sources in {"a": ["wander"] * 3, "b": ["wander", "guess", "wander"]}.items():
        with new_run(name) as store:
            for attempt, source in enumerate(sources):
                store_again(store, runs / source, "loop-001", attempt=attempt)
    with new_run("c") as store:
        store_again(store, runs / "guess", "loop-004")
    cli("report", "a", "b", "c", "--html=all.html")
    report, top = (tmp_path / "all.html").as_uri(), "document.getElementById('screen').scrollTop"
    page.set_viewport_size({"width": 400, "height": 600})
    page.goto(f"{report}#/run/b")
    expect(page.locator(".repeats .number")).to_have_text(
        ["k = 1", "k = 2", "k = 3", "67%", "100%", "100%", "67%", "33%", "0%"]
    )
    finding = page.locator(".findings li", has_text="Broke something")
    expect(finding.locator(".cost")).to_contain_text("cost ")
    finding.scroll_into_view_if_needed()
    place = page.evaluate(top)
    finding.get_by_role("link").first.click()
    expect(page.locator(".turn[aria-current] .ordinal")).to_have_text("6")
    expect(page.locator(".citation li", has_text="Broke")).to_be_in_viewport()
    assert page.evaluate(top) == 0 < place
    page.go_back()
    expect(finding).to_be_in_viewport()
    assert page.evaluate(top) == place

    page.goto(f"{report}#/run/b?outcome=error")
    expect(page.get_by_label("outcome")).to_have_value("error")
    page.get_by_role("button", name="Clear them").click()
    expect(page.locator(".episodes tbody tr")).to_have_count(3)
    page.goto(f"{report}#/compare/a/c")
    expect(page.locator(".notice")).to_contain_text("nothing can be compared")
    expect(page.locator(".card")).to_have_count(0)
    page.goto(f"{report}#/compare/a/b")
    page.get_by_role("link", name="Side by side").click()
    expect(page.locator(".episode-facts .badge")).to_have_text(["solved", "unsolved"])


def test_giving_up_is_blamed_first_and_a_tie_is_marked(page, tmp_path):
    script = write_lines("s.jsonl", code(NAIVE), {"action": "give_up"})
    cli("run", f"--agent=script:{script}", "--tasks=loop-001", "--out=run")
    page.goto((tmp_path / "run/report.html").as_uri())
    expect(page.locator(".findings .rank")).to_have_text(["1="] * 3)
    expect(page.locator(".findings .cost")).to_have_text(["cost 2.00"] * 3)
    expect(page.locator(".findings li").first).to_contain_text("Gave up")


def test_the_ledgers_text_is_never_cut(page, runs):
    page.goto(replay(runs))
    text = page.locator(".ledger .intent", has_text="The lists can be very long")
    cut = """text => {
        const [panel, cell] = [text.closest('div.ledger'), text.parentNode];
        const [own, seen] = [text, panel].map(each => each.getBoundingClientRect());
        return own.left < seen.left || own.right > seen.right || own.width < 200
            || cell.scrollWidth > cell.clientWidth;
    }"""
    for width in (400, 1000, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert not text.evaluate(cut), width


def test_a_fix_of_one_line_is_marked_and_shown_under_one_number(page, tmp_path):
    filler = "".join(f"    a{n} = {n}\n" for n in range(60))
    first = (
        f"import os\n\n# Both.\ndef merge(x, y):\n{filler}    return x + y  # so far\n\nprint(1)\n"
    )
    fixed = first.replace("x + y", "unique(x + y)")
    helper = "print(2)\ndef unique(values):\n    return list(set(values))\n"
    script = write_lines("s.jsonl", code(first), code(fixed), code(helper))
    cli("run", f"--agent=script:{script}", "--tasks=loop-001", "--out=run")
    page.goto(f"{(tmp_path / 'run/report.html').as_uri()}#/run/run/episode/loop-001%3A0%3A0?turn=2")
    expect(page.locator(".line.new")).to_be_in_viewport()
    for key, kind in {"c": ".new", "d": ".added", "s": ""}.items():
        page.keyboard.press(key)
        line = page.locator(f".line{kind}", has_text="" if kind else "unique(x + y)")
        expect(line).to_have_attribute("data-line", "65")
    page.keyboard.press("j")
    expect(page.locator("[data-cell='<turn 3>'][data-line='2']")).to_contain_text("def unique")
    expect(page.locator("[data-cell='<turn 2>'][data-line='4']")).to_contain_text("def merge")


def test_no_screen_is_wider_than_a_phone(page, runs):
    page.set_viewport_size({"width": 390, "height": 800})
    for url in ((runs / "wander/report.html").as_uri(), replay(runs, "?turn=3")):
        page.goto(url)
        expect(page.locator(".tiles, .ide")).to_be_visible()
        assert page.evaluate("document.getElementById('screen').scrollWidth") <= 390


def test_the_page_has_the_label_the_errors_and_the_spending(page, provider, tmp_path):
    def answer(request):
        if "merge" in str(request):
            return calls("submit", {"code": GOOD})
        return refuses(529, "busy") if turn_of(request) else calls("run_tests")

    provider.answer, provider.reply_headers = answer, {"Retry-After": "0.0001"}
    options = ["--tasks=loop-001,loop-004", "--label=<b>v2", "--price=1e5,0", "--out=run"]
    for _ in range(2):
        cli("run", *provider.options, *options)
    page.goto((tmp_path / "run/report.html").as_uri())
    expect(page.locator("h1")).to_have_text("<b>v2: react on openai/fake")
    expect(page.get_by_text("counted as failures, correctness is 0.50")).to_be_visible()
    expect(page.get_by_text("Played again: 1 episode, after 1 overloaded")).to_be_visible()
    expect(page.get_by_role("row", name="earlier tries")).to_contain_text("$1.0000")
