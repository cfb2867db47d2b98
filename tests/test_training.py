import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import GOOD, NAIVE, SUBMIT, ask, cli, code, make_task, play, write_lines

import loopgauge

FILES = {"reference.py": "def f(x): return x", "checks.py": "def check_it(t): t.same(1)"}


def test_the_reward_weighs_the_metrics_that_apply():
    result = play("loop-001", ask("Remove duplicates?"), code(GOOD), SUBMIT).result
    assert loopgauge.reward(result) == pytest.approx(0.6 + 0.2 * 0.5 + 0.2)
    assert loopgauge.reward(result, {"turns_to_solve": 2, "error_diagnosis_score": 9}) == 0.8
    assert loopgauge.reward(result, {"error_diagnosis_score": 1}) is None
    with pytest.raises(loopgauge.LoopgaugeError, match="Did you mean 'path_quality'"):
        loopgauge.reward(result, {"path_qality": 1})
    assert (
        loopgauge.reward(play(make_task("unscored"), SUBMIT).result, {"tool_use_score": 1}) is None
    )


def test_step_rewards_follow_the_ledger_and_add_up():
    actions = ask("Remove duplicates?"), code(GOOD), code("1"), code(NAIVE), code(GOOD), SUBMIT
    result = play("loop-001", *actions).result
    steps = loopgauge.step_rewards(result)
    assert steps[:5] == pytest.approx([0.1, 0.8, 0, -0.32, 0.32])
    assert sum(steps) == pytest.approx(loopgauge.reward(result))


def test_many_episodes_at_once_from_threads_and_from_asyncio():
    task = make_task("task", FILES)

    def actions(n):
        return code(f"mine = {n}"), code("mine"), code(f"def f(x): return x + {n % 2}")

    def in_thread(n):
        result, seen = play(task, *actions(n), seed=n)
        return seen[1].text, result.solved

    async def in_task(n):
        async with loopgauge.AsyncEnv(task, seed=n) as env:
            await env.reset()
            seen = [await env.step(action) for action in actions(n)]
            return seen[1].text, (await env.result()).solved

    async def together():
        return await asyncio.gather(*map(in_task, range(24)))

    expected = [(str(n), n % 2 == 0) for n in range(24)]
    with ThreadPoolExecutor(24) as pool:
        assert list(pool.map(in_thread, range(24))) == expected
    assert asyncio.run(together()) == expected


def test_export_gives_chats_and_pairs_from_the_same_task_and_seed():
    task = make_task("task", FILES)
    for name, body, seeds in (("good", "x", 2), ("bad", "0", 1)):
        write_lines(f"{name}.jsonl", code(f"def f(x): return {body}", thought="hm"), SUBMIT)
        cli(
            "run",
            f"--agent=script:{name}.jsonl",
            "--tasks",
            task,
            f"--seeds={seeds}",
            f"--out={name}",
        )

    def export(*options):
        return list(map(json.loads, cli("export", "good", "bad", *options).out.splitlines()))

    chats = export("--min-reward=0.5", "--weight=final_correctness=1")
    assert [(chat["seed"], chat["reward"], chat["scripted"]) for chat in chats] == [
        (0, 1, True),
        (1, 1, True),
    ]
    messages = chats[0]["messages"]
    assert [message["role"] for message in messages] == ["user", "assistant"] * 2
    assert play(task, messages[1]["content"]).result.solved
    (pair,) = export("--format=pairs")
    assert pair["prompt"] == messages[:1] and pair["chosen"] == messages[1:]
    assert "return 0" in pair["rejected"][0]["content"]
