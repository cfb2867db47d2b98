"""A real step of TRL's optimiser, on a real model's episodes."""

import importlib
import importlib.util

import pytest
from helpers import make_task

import loopgauge
from loopgauge.trl import _Chat, environment

pytestmark = pytest.mark.skipif(
    not importlib.util.find_spec("trl"), reason="the `trl` extra is not installed"
)
GROUP = 6
FILES = {
    "reference.py": "def add(a, b):\n    return a + b\n",
    "checks.py": "def check_sum(t): t.same(2, 3)",
}


def trainer_on(parts):
    trl = importlib.import_module("trl")
    config = trl.GRPOConfig(
        "trained",
        max_steps=10,
        num_generations=GROUP,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=GROUP,
        max_completion_length=48,
        temperature=0.7,
        learning_rate=1e-4,
        use_cpu=True,
        bf16=False,
        gradient_checkpointing=False,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    )
    return trl.GRPOTrainer("HuggingFaceTB/SmolLM2-135M-Instruct", args=config, **parts)


@pytest.fixture
def parts():
    rules = {"max_turns": 2, "available_tools": ["code_execution"]}
    description = f"Reply with only this code.\n\n```python\n{FILES['reference.py']}```"
    make_task(
        "add", FILES, description=description, entry_points=["add"], interaction_protocol=rules
    )
    return environment("add")


def test_a_step_learns_from_the_model_s_own_tokens_by_our_reward(parts):
    rollout, batches = parts["rollout_func"], []
    parts["rollout_func"] = lambda *given: batches.append(rollout(*given)) or batches[-1]

    class UntilRewardsDiffer(importlib.import_module("transformers").TrainerCallback):
        """Equal rewards give no gradient, and another processor may sample otherwise."""

        def on_step_end(self, args, state, control, **_):
            control.should_training_stop |= len({r.solved for r in batches[-1]["result"]}) > 1

    trainer = trainer_on(parts)
    trainer.add_callback(UntilRewardsDiffer())
    before = trainer.model.model.norm.weight.clone()
    trainer.train()

    batch, tokenizer = batches[-1], trainer.processing_class
    rewards = [loopgauge.reward(result) for result in batch["result"]]
    logged = trainer.state.log_history[len(batches) - 1]
    print(len(batches), rewards, logged)
    assert logged["reward"] == pytest.approx(sum(rewards) / GROUP)
    assert logged["grad_norm"] > 0 and not before.equal(trainer.model.model.norm.weight)
    assert {result.turns for result in batch["result"]} >= {2}
    for ids, mask, result in zip(
        batch["completion_ids"], batch["env_mask"], batch["result"], strict=True
    ):
        own = tokenizer.decode([token for token, kept in zip(ids, mask, strict=True) if kept])
        assert "<|im_start|>" not in own
        assert tokenizer.decode(ids).count("<|im_end|>\n<|im_start|>user\n") == result.turns - 1


def test_tokens_follow_the_chat_template_and_output_stays_text(parts):
    trainer = trainer_on(parts)
    chat, tokenizer = _Chat(trainer), trainer.processing_class
    roles = ("user", "Go."), ("assistant", "Done."), ("user", "Again.")
    expected = tokenizer.apply_chat_template(
        [{"role": role, "content": text} for role, text in roles], add_generation_prompt=True
    )["input_ids"]
    for reply in map(tokenizer.encode, ("Done.<|im_end|>", "Done.")):  # finished, and cut short
        assert chat.opening("Go.") + reply + chat.after(reply, "Again.") == expected
    assert chat.after([], "<|im_end|>").count(tokenizer.eos_token_id) == 2


def test_a_task_that_cannot_fit_is_refused():
    trainer = trainer_on(environment("loop-001", max_tokens=100))
    with pytest.raises(loopgauge.LoopgaugeError, match="no room for a reply within 100"):
        trainer.train()
