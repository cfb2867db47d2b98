"""The catalogue is whole, and an episode in Chinese is told in Chinese."""

import ast
import errno
import functools
import json
import os
import re
import string
from pathlib import Path
from typing import get_args

import pytest
from helpers import GOOD, LINT, SUBMIT, TESTS, ask, cli, code, play

import loopgauge
from loopgauge.agents.notes import FailedTry
from loopgauge.metrics.evidence import SENTENCES
from loopgauge.metrics.truth import PLANTED
from loopgauge.protocol.actions import ACTIONS, CATEGORIES
from loopgauge.protocol.errors import Cause, InputError
from loopgauge.protocol.execution import SLOW, WRONG
from loopgauge.protocol.results import KINDS, Outcome, Story
from loopgauge.protocol.trajectory import Ending
from loopgauge.report.findings import _HABITS, finding_text
from loopgauge.runs.spending import Spender
from loopgauge.support.phrases import catalogue, joined, phrase, say

PACKAGE = Path(loopgauge.__file__).parent
CHINESE = catalogue("zh")
QUOTED = r'"(?:[^"\\\n]|\\.)*"'
WRONG_CODE = "def merge(x, y):\n    return x + ys\n"


@functools.cache
def sources(suffix):
    folders = (each for each in PACKAGE.iterdir() if each.name != "suite")
    return [path.read_text("utf-8") for each in folders for path in each.rglob(f"*{suffix}")]


def python_templates():
    for text in sources(".py"):
        for node in ast.walk(ast.parse(text)) if "phrase(" in text else ():
            is_call = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "phrase"
            if is_call and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value


def page_templates():
    script = "\n".join(sources(".js"))
    yield from map(json.loads, re.findall(rf"\bt\(({QUOTED})", script))
    for nouns in re.findall(r'\bcount\((?:[^()"]|\([^()]*\))*(".+?")\)', script):
        yield from (f"{{n}} {json.loads(noun)}s" for noun in re.findall(QUOTED, nouns))
    yield from re.findall(r"\{\{(.+?)\}\}", "\n".join(sources(".html")))


@functools.cache
def templates():
    names = [*KINDS, *CATEGORIES]
    names += [name for kind in (Outcome, Story, Ending, Cause, Spender) for name in get_args(kind)]
    return {
        *python_templates(),
        *page_templates(),
        *SENTENCES.values(),
        *(WRONG, SLOW, PLANTED),
        *(text for habit in _HABITS.values() for text in (habit.did, habit.among)),
        *(action.__doc__ for action in ACTIONS.values()),
        *(name.replace("_", " ") for name in names),
    }


def placeholders(template):
    return {parts[1:] for parts in string.Formatter().parse(template) if parts[1]}


def test_every_template_has_a_translation():
    assert sorted(templates() - CHINESE.keys() - {""}) == []


def test_a_translation_has_the_placeholders_of_its_template():
    assert [en for en, zh in CHINESE.items() if placeholders(en) != placeholders(zh)] == []


def test_the_catalogue_has_no_unused_entry():
    """Some text is looked up where it is shown, far from where it is written."""
    written = "\n".join([*sources(".py"), *sources(".js")])
    known = templates() | set(map(os.strerror, errno.errorcode))

    def is_written(text):
        return any(f'"{each}"' in written for each in (text, text.replace(" ", "_")))

    assert [text for text in CHINESE.keys() - known if not is_written(text)] == []


def test_a_phrase_is_english_until_it_is_said_and_its_fields_stay_as_they_are():
    told = phrase("The user says: {words}", words="Submitted. {x}")
    whole = "> " + joined("\n", [told, phrase("Submitted.")])
    assert whole == say(whole, "en") == "> The user says: Submitted. {x}\nSubmitted."
    assert say(str(InputError(whole)), "zh") == "> 用户说：Submitted. {x}\n已提交。"


def test_a_finding_is_said_from_its_fields():
    text = finding_text("untested", 2, 5, 1)
    assert text == "Ended without testing its final code in 2 of 5 episodes, and 1 of those failed."
    assert say(text, "zh") == "没有测试最终代码就结束了：5 个场次中有 2 个，其中 1 个失败。"


def told(*actions, **options):
    with loopgauge.Env("loop-001", lang="zh", **options) as env:
        return [env.reset().text, *(env.step(action).text for action in actions)]


def test_a_notebook_speaks_chinese():
    steps = ask("None 要保留吗？"), {"action": "run_code"}, code(GOOD), TESTS, LINT, SUBMIT
    first, asked, invalid, ran, tested, linted, submitted = told(*steps)
    assert '{"action": "run_tests"}  对当前代码运行可见测试。' in first
    assert not re.search(r"[A-Za-z]+ [a-z]+ [a-z]+", first)
    assert asked.startswith("用户说：")
    assert invalid == '无效动作。"code" 缺失。请发送 {"action": "run_code", "code": "..."}。'
    assert ran == "代码已运行，没有报错，也没有输出。"
    assert re.match(r"(\d+) 个可见测试中有 \1 个通过。", tested)
    assert (linted, submitted) == ("静态检查没有发现问题。", "已提交。")


def test_files_and_the_shell_speak_chinese_around_what_programs_print():
    first, *texts = told(
        {"action": "write_file", "path": "a.py", "content": "Submitted."},
        {"action": "read_file", "path": "a.py"},
        {"action": "read_file", "path": "b.py"},
        {"action": "run_shell", "command": "echo The file is empty.; (exit 3)"},
        {"action": "run_shell", "command": "sleep 20", "timeout": 0.2},
        workspace="files",
    )
    assert not re.search(r"[A-Za-z]+ [a-z]+ [a-z]+", first)
    assert texts[:4] == [
        "已写入 a.py。",
        "Submitted.",
        "无法读取 b.py。没有这个文件或目录。",
        "The file is empty.\n[退出状态 3]",
    ]
    assert "[已停止：命令超过了 0.2 秒的时间限制。" in texts[4]
    assert FailedTry(1, 1, texts[4]).signature


def test_reflect_tells_failures_apart_in_either_language():
    def signature(passed, language):
        text = phrase("{passed} of {total} visible tests pass.", passed=passed, total=3)
        return FailedTry(1, 1, say(text, language)).signature

    assert all(signature(1, each) != signature(2, each) for each in ("en", "zh"))


def test_the_language_changes_no_score():
    steps = code(WRONG_CODE), TESTS, "nothing", code(GOOD), TESTS, SUBMIT
    en, zh = (play("loop-001", *steps, lang=lang).result for lang in ("en", "zh"))
    assert (zh.metrics, zh.details) == (en.metrics, en.details)


@pytest.mark.parametrize(("played", "other"), [("zh", "en"), ("en", "zh")])
def test_a_report_is_in_its_runs_language_unless_another_is_chosen(played, other):
    def language_of(path):
        return re.search(r'<html lang="(\w+)', Path(path).read_text("utf-8"))[1]

    cli("run", "--agent=player/guesser", "--tasks=loop-001", "--out=run", f"--lang={played}")
    assert language_of("run/report.html") == played
    ran = cli("report", "run", "--html=other.html", f"--lang={other}", "--json")
    assert language_of("other.html") == other
    assert all(finding["text"].isascii() for finding in ran.json["summary"]["findings"])
    assert "--html" in cli("report", "run", "--lang=zh").err
