"""The main screens under `--lang zh`, in Chromium."""

import re
import shutil

import pytest
from editors import click
from fake_provider import calls
from helpers import SUBMIT, cli, write_lines
from playwright.sync_api import expect
from projects import club, write_roster
from serving import Server
from steering import QueuedModel, lay, writes

# All that can be read or heard, less code, program output, and what users, tasks and models wrote.
INTERFACE_TEXT = """() => {
  const theirs = `script, style, noscript, pre, code, kbd, .mono, .listing, .code-editor .surface,
    .tree, .file, .file-name, .file-tab, .path, .typed, .test, .failures, .status-line button,
    .task, .thought .prose, .said .prose, .intent, .names, .bench-account, [scope=row], .mark,
    .what small`;
  const found = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(theirs)) continue;
    for (const node of element.childNodes) if (node.nodeType === 3) found.push(node.data);
    found.push(element.title, element.ariaLabel, element.placeholder);
  }
  return found.filter(Boolean);
}"""
NAMES = re.compile(
    r"[\w./<>-]*[_/.\d][\w./<>-]*|script:|Ctrl-\w+|\w+Error|\b(Loopgauge|API|HTTP|CSV|HTML|PyPI|Esc"
    r"|Tab|token|shell|git apply|zip|pytest|assert|numpy|reflect|wander|guess|club|rounds|runs"
    r"|lang|en|zh|price|ties|dedupe|play-zh|http|namespaces|landlock|process)\b",
    re.ASCII,
)


def is_chinese(page, ready, theirs=()):
    expect(page.locator(ready).first).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    texts = (text for text in page.evaluate(INTERFACE_TEXT) if not any(t in text for t in theirs))
    assert {text for text in texts if re.search("[A-Za-z]{2}", NAMES.sub("", text))} == set()


@pytest.mark.slow
def test_the_main_screens_have_no_english_of_ours(page, runs, provider):
    shutil.copytree(runs, "runs")
    steps = write_roster("joined"), SUBMIT, write_roster("alphabetical"), SUBMIT
    script = write_lines(lay("script", {"note": ""}) / "rounds.jsonl", *steps)
    cli("run", f"--agent=script:{script}", "--tasks", club(), "--out=runs/rounds", "--lang=zh")
    tests = "from calc import f\n\n\ndef test_doubles():\n    assert f(2) == 4\n"
    lay("project", {"calc.py": "def f(n):\n    return n\n", "test_calc.py": tests})
    model = QueuedModel(provider)
    options = "--lang=zh", "--tasks=loop-001", "--project=project", *provider.options
    with Server(*options) as server:
        page.goto(server.link)
        is_chinese(page, ".runs .shaded")
        # These two runs were played in English: their questions and causes are quoted as they were.
        quoted = "None values", "yy is a typo", "expected", "Undefined name", "imported but unused"
        quoted += "Duplicates are", "The lists can", "Members with"
        for address, ready in {
            "run/guess": ".findings",
            "run/wander/episode/loop-001:0:0?turn=4": ".score li",
            "run/rounds": ".figures",
            "run/rounds/episode/club:0:0?turn=1": ".with-files",
            "compare/guess/wander": ".differences",
            "leaderboard?run=guess&run=rounds": ".board",
        }.items():
            page.goto(f"{server.url}/#/{address}")
            is_chinese(page, ready, quoted)
            if address.startswith("run/wander"):
                expect(page.locator("[data-metric=error_diagnosis_score]")).to_contain_text(
                    "出现 NameError 后，它说“yy is a typo”，这正是真正的原因。"
                )

        page.get_by_role("link", name="做题", exact=True).click()
        expect(page.get_by_label("做 loop-001")).to_be_visible()
        page.get_by_label("查找任务").fill("loop-001")
        is_chinese(page, "td.wraps")
        page.get_by_label("做 loop-001").click()
        page.get_by_label("消息").fill("空值要保留吗？")
        click(page, "提问")
        expect(page.locator(".output")).to_contain_text("用户说：")
        click(page, "放弃…")
        is_chinese(page, "dialog")
        click(page, "取消")

        page.get_by_role("link", name="工作台").click()
        page.get_by_label("粘贴的代码").check()
        page.get_by_label("任务", exact=True).fill("让函数返回两倍。")
        page.get_by_label("文件名").fill("1")
        click(page, "开始")
        expect(page.get_by_role("alert").last).to_contain_text("不是模块的文件名")
        is_chinese(page, ".refusal", ["python-dateutil"])
        page.get_by_label("你的项目的副本").check()
        model.acts(calls("run_tests"), calls("ask_clarification", {"question": "负数怎么办？"}))
        click(page, "开始")
        is_chinese(page, ".question")
        doubled = writes("def f(n):\n    return n * 2\n", "calc.py")
        model.acts(doubled, calls("run_tests"), calls("submit"))
        page.get_by_label("你的回答").fill("一样处理。")
        click(page, "回答")
        expect(page.locator(".bench-state")).to_contain_text("已结束")
        is_chinese(page, ".review .verdict.good")
        click(page, "应用 1 个文件…")
        is_chinese(page, "dialog")
        click(page.get_by_role("dialog"), "应用")
        is_chinese(page, ".review [role=status]")

    page.goto((script.resolve().parents[1] / "runs/rounds/report.html").as_uri())
    is_chinese(page, ".findings")
