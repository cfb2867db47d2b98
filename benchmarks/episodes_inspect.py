"""The workload in Inspect's local sandbox. No model is called, as on our side."""

import sys

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ChatMessageUser
from inspect_ai.scorer import Score, accuracy, scorer
from inspect_ai.solver import solver
from inspect_ai.util import sandbox
from measure import PYTHON
from workload import EPISODES, HIDDEN, VISIBLE, drafts


def asserts(cases):
    return "".join(f"assert total({rows!r}) == {sum(filter(None, rows))}\n" for rows in cases)


async def run(code):
    return await sandbox().exec([PYTHON, "-c", code], timeout=10)


@solver
def five_turns():
    async def solve(state, generate):
        for code in drafts(state.sample_id - 1):
            for program in (code, code + asserts(VISIBLE)):
                result = await run(program)
                state.messages.append(ChatMessageAssistant(content=program))
                state.messages.append(ChatMessageUser(content=result.stdout + result.stderr))
        state.output.completion = code
        return state

    return solve


@scorer(metrics=[accuracy()])
def hidden_tests():
    async def score(state, target):
        return Score(value=int((await run(state.output.completion + asserts(HIDDEN))).success))

    return score


samples = [Sample(input="Write total(rows).") for _ in range(EPISODES)]
task = Task(dataset=samples, solver=five_turns(), scorer=hidden_tests(), sandbox="local")
(log,) = eval(task, model="mockllm/model", log_dir=sys.argv[1], display="none", max_samples=4)
print("solved", round(log.results.scores[0].metrics["accuracy"].value * EPISODES))
