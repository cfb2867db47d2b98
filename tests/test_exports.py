"""Exports for other tools: ATIF, and the forms of TRL and OpenAI."""

import json
from pathlib import Path

import pytest
from confined import EXAMPLE, QUESTION, WRITE_GOOD, Scripted, bash, run
from helpers import GOOD, NAIVE, SUBMIT, TESTS, ask, cli, code, write_lines
from wire_replies import Reply

JUNK = {"action": "junk"}


def exported(form, *runs):
    return [json.loads(line) for line in cli("export", *runs, "--format", form).out.splitlines()]


@pytest.fixture
def scripts():
    """Both ask, with other thoughts, and send junk. One then sends the right code."""
    for name, rest in {"good": [JUNK, code(GOOD), TESTS], "bad": [JUNK, code(NAIVE)]}.items():
        write_lines(f"{name}.jsonl", ask(QUESTION) | {"thought": name}, *rest, SUBMIT)
        cli("run", f"--agent=script:{name}.jsonl", "--tasks=loop-001", "--out", name)


def test_only_the_agents_valid_messages_are_to_be_trained_on(scripts):
    rows = exported("trl-chat", "good")
    assert [len(row["prompt"]) for row in rows] == [1, 5, 7, 9]
    assert {message["role"] for row in rows for message in row["completion"]} == {"assistant"}
    [whole] = exported("openai-chat", "good")
    assert whole.keys() == {"messages"} and whole["messages"][-1] == rows[-1]["completion"][0]
    assert [message["content"] for message in whole["messages"] if "weight" in message] == [
        str(JUNK)
    ]


def test_a_pair_is_the_turn_at_which_two_episodes_part(scripts):
    [pair], [other] = (exported(form, "bad", "good") for form in ("trl-pairs", "openai-pairs"))
    sides = [json.loads(m["content"])["code"] for m in (*pair["chosen"], *pair["rejected"])]
    assert sides == [GOOD, NAIVE] and len(pair["prompt"]) == 5
    outputs = {"preferred_output": pair["chosen"], "non_preferred_output": pair["rejected"]}
    assert other == {"input": {"messages": pair["prompt"]}, **outputs}


def test_atif_has_a_file_for_each_episode_of_each_run(scripts):
    assert cli("export", "good", "--format=atif").status == 2
    assert cli("export", "good", "bad", "--format=atif", "--out=atif").status == 0
    bad, good = (json.loads(path.read_bytes()) for path in sorted(Path("atif").iterdir()))
    assert bad["extra"]["loopgauge"]["outcome"] == "unsolved" and good["agent"]["extra"]["scripted"]
    assert good["steps"][3]["tool_calls"][0]["arguments"] == {"code": GOOD}
    assert "Invalid action" in good["steps"][2]["observation"]["results"][0]["content"]


def test_a_confined_agent_keeps_its_own_prompts_and_calls():
    with Scripted(Reply(QUESTION), bash(WRITE_GOOD, "echo 好"), Reply("Done.")) as model:
        result = run(EXAMPLE, model.options())[2]
    cli("export", "run", "--format=atif", "--out=atif")
    document = json.loads(Path("atif/loop-001-0-0.json").read_bytes())
    steps = [step for step in document["steps"] if step["source"] != "system"]
    assert [step["source"] for step in steps] == ["user", "agent", "user", "agent", "agent"]
    assert steps[1]["message"] == QUESTION and "None" in steps[2]["message"]
    call, seen = steps[3]["tool_calls"][1], steps[3]["observation"]["results"][1]
    assert call["arguments"] == {"command": "echo 好"} and "好" in seen["content"]
    assert seen["source_call_id"] == call["tool_call_id"]
    assert document["final_metrics"]["total_prompt_tokens"] == result.usage.input_tokens
    sent, [chat] = model.requests[-1]["messages"], exported("openai-chat", "run")
    assert [(m["role"], m["content"] or "") for m in sent] == [
        (message["role"], message["content"]) for message in chat["messages"][:-1]
    ]
