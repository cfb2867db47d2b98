"""The built-in agents in a repository, with a loopback server in place of their model."""

import itertools
import json

import pytest
from fake_provider import calls, says
from helpers import SUBMIT, TESTS, ask, cli
from repositories import FIX, edit, read, sh, shop

CAUSE = {"category": "logic", "cause": "It truncates.", "file": "shop/money.py", "line": 2}
COMMAS = {"id": "commas", "readings": {"only": "A comma never occurs."}, "cues": ["comma"]}


def run(provider, agent, task, actions, *, text=False):
    pending, tokens = iter(actions), lambda request: (len(json.dumps(request)) // 4, 5)

    def answer(request):
        if request["messages"][0]["role"] != "system":  # one of reflect's own requests
            return says(json.dumps(CAUSE | {"lesson": "Round it."}))
        if text and "tools" in request:
            return 400, {"error": {"message": "this model does not support tools"}}
        fields = dict(next(pending))
        if text:
            return says(json.dumps(fields), usage=tokens(request))
        return calls(fields.pop("action"), fields, usage=tokens(request))

    provider.answer = answer
    ran = cli("run", "--agent", agent, "--tasks", task, *provider.options, "--json")
    return ran.json["episodes"][0]


def prompts(provider):
    return [
        "\n".join(message["content"] or "" for message in request["messages"])
        for request in provider.requests
    ]


@pytest.mark.parametrize(("agent", "text"), [("react", False), ("react", True), ("reflect", False)])
def test_an_agent_reproduces_reads_fixes_and_tests(provider, agent, text):
    actions = [TESTS, read("shop/money.py"), FIX | {"diagnosis": CAUSE}, TESTS, SUBMIT]
    result = run(provider, agent, shop(), actions, text=text)
    assert (result["outcome"], result["metrics"]["error_diagnosis_score"]) == ("solved", 1)
    assert "run_code" not in json.dumps(provider.requests)
    assert "int(float(text) * 100)" in prompts(provider)[-3]  # what it read, when it edits


def test_reflect_reflects_on_its_own_failures_and_not_on_a_search_that_finds_nothing(provider):
    wrong = edit("shop/money.py", "int(", "abs(")
    mend = edit("shop/money.py", "abs(", "round(")
    actions = [wrong, sh("grep -r nowhere shop"), sh("pytest -q"), mend, TESTS, SUBMIT]
    assert run(provider, "reflect", shop(), actions)["outcome"] == "solved"
    [reflection] = [text for text in prompts(provider) if "Find the cause" in text]
    assert "test_odd" in reflection
    assert "[The new text]\nabs(" in reflection
    assert "- Round it." in prompts(provider)[-1]
    assert "(the tests pass)\nshop/money.py" in prompts(provider)[-1]


@pytest.mark.parametrize("agent", ["react", "reflect"])
@pytest.mark.slow
def test_two_hundred_turns_fit_a_context_and_keep_what_the_user_said(provider, agent):
    check = "from shop.money import cents\ndef test_commas(): assert cents('1000') == 100000"
    task = shop(
        {"hidden/tests/test_commas.py": check, "repo/log.txt": "a long line of a log\n" * 1400},
        hidden_constraints=[COMMAS],
        interaction_protocol={"max_turns": 200},
    )
    noise = itertools.cycle([read("log.txt"), read("shop"), ask("Is it Tuesday? " * 200)])
    huge = sh(f": {'x' * 150_000}; echo heard")
    actions = [ask("Can a price have a comma?"), *itertools.islice(noise, 196), huge, FIX, SUBMIT]
    result = run(provider, agent, task, actions)
    assert (result["outcome"], result["turns"]) == ("solved", 200)
    assert not any("context" in note for note in result["notes"])
    assert max(len(json.dumps(request["messages"])) for request in provider.requests) < 110_000
    assert all("a cent short" in text for text in prompts(provider))
    assert all("A comma never occurs." in text for text in prompts(provider)[2:])
    assert "heard" in prompts(provider)[-2]
