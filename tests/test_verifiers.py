"""Real rollouts of the verifiers library, on a loopback model."""

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from fake_provider import refuses, says, turn_of
from helpers import NAIVE, ask, play

import loopgauge
from loopgauge.tasks.catalogue import load

pytestmark = pytest.mark.skipif(
    not importlib.util.find_spec("verifiers"), reason="the `verifiers` extra is not installed"
)
ASKS = ask("Should duplicates be removed?")


def acts(action):
    """With every field of a real reply, as this library refuses any less."""
    status, body = says(json.dumps(action))
    body["choices"][0]["index"], body["usage"]["total_tokens"] = 0, 15
    return status, body | {"id": "1", "created": 0, "model": "fake", "object": "chat.completion"}


def evaluate(provider, tasks, *options):
    """The episodes of `vf-eval`, which by default would upload them and use a remote model."""
    command = [Path(sys.executable).with_name("vf-eval"), "loopgauge-verifiers", "--no-push"]
    command += ["--no-rich", "--model", "fake", "--client.base-url", provider.url]
    command += ["--client.api-key-var", "KEY", "--env.taskset.tasks", tasks, *options]
    environment = {"HOME": os.getcwd(), "PATH": os.environ["PATH"], "KEY": "none"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    files = list(Path("outputs").glob("*/traces.jsonl"))
    assert files, done.stderr
    return [json.loads(line) for line in files[0].read_text("utf-8").splitlines()]


def test_each_rollout_gets_the_reward_and_the_metrics_of_its_episode(provider):
    task = load("loop-006")
    script = (
        ask("Are refunds allowed?"),
        {"action": "submit", "code": task.solution(task.intent(0))},
    )
    provider.answer = lambda request: acts(script[turn_of(request)])
    episodes = evaluate(provider, "loop-006", "--env.taskset.seeds", "2", "--num-rollouts", "2")
    assert sorted(each["task"]["data"]["seed"] for each in episodes) == [0, 0, 1, 1]
    earned = set()
    for episode in episodes:
        (trace,) = episode["traces"]
        result = play(task, *script, seed=episode["task"]["data"]["seed"]).result
        earned.add(trace["rewards"]["loopgauge"]["score"])
        assert trace["rewards"]["loopgauge"]["score"] == loopgauge.reward(result)
        assert trace["metrics"] == {k: v for k, v in result.metrics.items() if v is not None}
    assert len(earned) > 1
    assert "The user says" in provider.requests[-1]["messages"][-1]["content"]


def test_a_provider_s_failure_earns_no_reward_at_all(provider):
    provider.plays(acts(ASKS), refuses(401, "The key has expired."))
    (episode,) = evaluate(provider, "loop-001")
    assert not episode["ok"] and "The key has expired." in str(episode["traces"][0]["errors"])
    assert not episode["traces"][0].get("rewards")


def test_a_full_context_ends_the_episode_and_its_code_is_graded(provider):
    step = {"action": "run_code", "code": NAIVE}
    too_long = refuses(400, "This model's maximum context length is 4096 tokens.")
    provider.plays(acts(step), too_long)
    (episode,) = evaluate(provider, "loop-001", "--env.taskset.weights", '{"path_quality": 1}')
    assert episode["ok"]
    expected = play("loop-001", step).result.metrics["path_quality"]
    assert episode["traces"][0]["rewards"]["loopgauge"]["score"] == expected > 0
