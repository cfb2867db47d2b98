"""A person steers an agent, below the browser."""

import json
import shlex
import threading
import time

import pytest
from confined import EXAMPLE, processes_with
from fake_provider import calls, refuses, says
from helpers import eventually
from serving import Server, request
from steering import ACCOUNT, PLAN, QueuedModel, Steered, shell, writes

from loopgauge.support.rewrites import rewritten
from loopgauge.user.person import Person

TEST, SUBMIT = calls("run_tests"), calls("submit")
LONG = "def f(n):\n" + "".join(f"    step{n} = {n}\n" for n in range(9)) + "    return 0\n"
OTHER = "def g(n):\n" + "".join(f"    part{n} = {n}\n" for n in range(20))


def times(factor):
    return f"def f(n):\n    return n * {factor}\n"


@pytest.fixture
def model(provider):
    return QueuedModel(provider)


@pytest.fixture
def server(provider):
    options = "--tasks=loop-001", "--price=1,2", f"--agent={EXAMPLE}"
    with Server(*options, *provider.options) as started:
        yield started


def test_a_question_outlasts_a_killed_server_and_the_hand_over_gives_an_account(server, model):
    model.acts(calls("ask_clarification", {"question": "负数怎么办？"}))
    task = Steered(server, tests="assert f(2) == 4")
    assert task.reaches("asking", 0)["plan"] == PLAN
    server.kill()
    server.start()
    model.acts(writes(times(2)), TEST, SUBMIT)
    task.do("answer", text="一样处理。")
    now = task.reaches("ended", 4)
    assert now["requirements"] == [{"turn": 1, "asked": "负数怎么办？", "said": "一样处理。"}]
    assert now["episode"]["turns"][-1]["action"]["thought"] == ACCOUNT
    assert now["usage"]["cost"] == pytest.approx(6 * 20e-6)
    tested = request(f"{task.url}/review")[1]["tested"]
    assert tested == {"turn": 3, "counts": {"passed": 1}, "passed": True}
    assert "episode" not in request(f"{task.url}?stamp={task.view()['stamp']}")[1]
    task.edit(times(3))
    assert request(f"{task.url}/review")[1]["tested"] is None
    task.do("back", turn=2)
    assert request(f"{task.url}/review")[1]["tested"] == tested


@pytest.mark.parametrize("command", ["pause", "finish"])
@pytest.mark.parametrize("reply", [says(PLAN), refuses(503, "Try again.")])
def test_no_request_follows_a_pause_not_even_a_repeat(server, provider, command, reply):
    release = threading.Event()
    provider.answer = lambda request: release.wait(30) and reply
    task = Steered(server)
    assert eventually(lambda: provider.requests)
    task.do(command)
    release.set()
    time.sleep(0.5)
    assert len(provider.requests) == 1
    if command == "pause":
        task.do("resume")
        assert eventually(lambda: len(provider.requests) > 1)
        assert ("tools" in provider.requests[1]) == (reply[0] == 200)  # the plan was kept


def test_a_hung_request_is_retried_and_its_late_reply_is_only_paid_for(server, model):
    task = Steered(server)
    assert model.was_told("# Now") and task.view()["activity"]["doing"] == "thinking"
    hung = model.replies
    model.forget()
    task.do("retry")
    model.acts(writes(times(2)))
    task.reaches("working", 1)
    hung.put(writes(times(99)))
    assert eventually(lambda: task.view()["usage"]["input_tokens"] == 40)
    assert task.files()["solution.py"].decode() == times(2)


def test_after_an_edit_the_agent_sees_only_the_current_code(server, model):
    model.acts(calls("read_file", {"path": "./solution.py"}))
    task = Steered(server, starter=times(3) + "def g():\n    return 'old g'\n")
    assert model.was_told("n * 3")
    model.forget()
    task.edit(times(2) + "def g():\n    return 'old g'\n")
    model.acts(calls("edit_file", {"path": "solution.py", "old": "old g", "new": "new g"}))
    assert model.was_told("+    return 'new g'")
    lines = model.prompts[-1].split("\n")
    assert "+    return n * 2" in lines and "    return n * 3" not in lines


@pytest.mark.parametrize(
    "rewrite", [writes(times(2) + OTHER), shell(f"echo -n {shlex.quote(times(2) + OTHER)} >*.py")]
)
def test_a_rewrite_of_one_function_is_kept_out_until_approved(server, model, rewrite):
    model.acts(rewrite, rewrite, SUBMIT)
    task = Steered(server, starter=LONG + OTHER)
    assert task.reaches("asking", 2)["held"] == {
        "before": 0,
        "turn": 1,
        "parts": ["solution.py: f"],
    }
    task.do("answer", text="No. It is fine as it is.")
    task.reaches("asking", 4)
    assert "Do not rewrite `solution.py: f`" in model.prompts[-1]
    assert task.files()["solution.py"].decode() == LONG + OTHER
    server.kill()
    server.start()
    task.do("answer", text="Yes, go ahead.")
    task.reaches("ended", 6)
    assert task.files()["solution.py"].decode() == times(2) + OTHER


def test_an_edit_drops_the_rewrite_that_was_waiting(server, model):
    model.acts(writes(times(3)))
    task = Steered(server, starter=LONG)
    task.reaches("asking", 2)
    task.edit(LONG + "# Mine.\n")
    task.do("guide", text="Keep my comment.")
    assert request(task.url, {"do": "answer", "choice": 0})[0] == 409
    # The request that the edit set off, and the guidance gave up, may arrive after the next.
    assert eventually(lambda: "Keep my comment." in "".join(model.prompts))
    assert task.files()["solution.py"].endswith(b"Mine.\n")


@pytest.mark.parametrize(
    ("old", "new", "parts"),
    [
        ({"a.py": LONG}, {"b.py": LONG}, []),
        ({"a.py": LONG}, {"a.py": LONG.replace("step1 ", "other ")}, []),
        ({"a.py": LONG + OTHER}, {"a.py": OTHER, "b.py": times(2)}, [("a.py", "f")]),
        ({"a.js": LONG}, {"a.js": times(2)}, [("a.js", "")]),
        ({"a.py": f"def f():\n    '''{LONG}'''\n"}, {"a.py": "def f():\n    pass"}, []),
        (
            {"a.py": "class A:\n " + (LONG + OTHER).replace("\n", "\n ")},
            {"a.py": "class A:\n " + (times(2) + OTHER).replace("\n", "\n ")},
            [("a.py", "A.f")],
        ),
    ],
)
def test_a_rewrite_is_found_however_the_files_are_laid_out(old, new, parts):
    assert rewritten(old, new) == parts


def test_a_typed_answer_approves_only_if_it_plainly_agrees():
    agreeing = ["Yes, go ahead.", "ok", "Sure, but do not rename it.", "好的", "可以，改吧"]
    others = ["No.", "Yesterday's was fine", "ok wait", "Please don't", "不行", "可以吗？", "Why?"]
    assert [words for words in agreeing + others if Person(words).agrees] == agreeing


@pytest.mark.parametrize("progress", [True, False])
def test_only_tests_that_get_no_further_are_a_dead_end(server, model, progress):
    tests = "".join(f"assert f({n}) == {n}\n" for n in range(1, 5))
    versions = [f"def f(n):\n    return min(n, {n if progress else -n})\n" for n in (1, 2, 3)]
    model.acts(*[step for code in versions for step in (writes(code), TEST)], SUBMIT)
    task = Steered(server, tests=tests)
    if progress:
        task.reaches("ended", 7)
    else:
        options = task.reaches("asking", 6)["question"]["options"]
        assert options[1] == "Add n to itself.\n```\nreturn n + n\n```"


def test_going_back_restores_every_byte_mode_and_link(server, model):
    make = "printf 'a\\r\\n\\377' >data; mkdir d; echo 1 >d/run; chmod +x d/run; ln -s data link"
    spoil = "rm -r d link; echo 2 >d; echo 3 >link; echo 4 >>data; mkdir new; touch new/x"
    model.acts(shell(make), shell("echo 5 >>data; mkdir x; touch x/y"), shell(spoil), SUBMIT)
    task = Steered(server)
    task.reaches("ended", 4)
    look = "find . -path ./.git -prune -o -printf '%p %y %m %l\\n' | sort; cksum data"
    seen = []
    for turn in (2, 1, 3, 1):  # the second can be done in place, and the others cannot
        task.do("back", turn=turn)
        task.do("shell", text=look)
        seen.append(task.view()["episode"]["turns"][-1]["observation"]["text"])
    assert seen[1] == seen[3] != seen[2] and "./d/run f 755" in seen[1]
    assert task.files() == {
        "solution.py": b"",
        "data": b"a\r\n\xff",
        "d/run": b"1\n",
        "link": b"data",
    }


def test_a_confined_agent_asks_is_paused_and_goes_on_after_a_restart(server, model, provider):
    def bash(command):
        return calls("bash", {"command": command})

    model.acts(bash(f"echo -n {shlex.quote(times(3))} >solution.py"), says("By what factor?"))
    task = Steered(server, agent=EXAMPLE, starter=LONG)
    task.reaches("asking", 2)
    assert len(provider.requests) == 1
    task.do("answer", choice=0)
    assert task.reaches("asking", 3)["question"]["question"] == "By what factor?"
    model.acts(bash("echo 1 >begun; exec -a $'steered\\x2dsleeper' sleep 30"))
    task.do("answer", text="Two.")
    assert eventually(lambda: processes_with("steered-sleeper"))
    task.do("pause")
    task.reaches("paused", 5)
    assert not processes_with("steered-sleeper") and len(provider.requests) == 3
    server.kill()
    server.start()
    model.acts(says("Done."))
    task.do("resume")
    task.reaches("ended", 6)
    told = json.dumps(provider.requests[-1])
    assert all(text in told for text in ("doubles n", "I answered: Two.", "begun, solution.py"))
