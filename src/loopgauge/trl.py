"""Loopgauge as an environment for TRL's `GRPOTrainer`."""

import contextlib
import importlib
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from loopgauge.env.env import Env
from loopgauge.metrics.rewards import DEFAULT_WEIGHTS, check_weights, reward
from loopgauge.protocol.errors import InputError
from loopgauge.protocol.results import METRICS, Result
from loopgauge.protocol.trajectory import Language
from loopgauge.runs.selection import tasks_to_play
from loopgauge.support.extras import require

__all__ = ["environment"]

_REPLY, _MESSAGE = "LOOPGAUGE-REPLY", "LOOPGAUGE-MESSAGE"


def environment(
    tasks: str | Sequence[str | os.PathLike[str]] = (),
    *,
    seeds: Sequence[int] = range(1),
    weights: Mapping[str, float] | None = None,
    max_tokens: int | None = None,
    lang: Language = "en",
    workspace: str | None = None,
    sandbox: str | None = None,
) -> dict[str, Any]:
    """The `train_dataset`, `rollout_func` and `reward_funcs` of a `GRPOTrainer`.

    A row is a task under one seed, and a completion is a whole episode. `max_tokens` bounds its
    tokens, the task's included; by default the model's context does.
    """
    require("trl", "trl")
    check_weights(weights or DEFAULT_WEIGHTS)
    selectors = [tasks] if isinstance(tasks, str) else [os.fspath(each) for each in tasks]
    chosen = tasks_to_play(selectors, workspace)
    rows = {f"{task.task_id}:{seed}": (task, seed) for seed in seeds for task in chosen}

    def rollout(prompts: list[str], trainer: Any) -> dict[str, Any]:
        with contextlib.ExitStack() as stack:
            envs = [Env(*rows[name], lang=lang, sandbox=sandbox) for name in prompts]
            return _play([*map(stack.enter_context, envs)], trainer, max_tokens)

    def loopgauge(
        result: list[Result], log_metric: Callable[[str, float], None], **_: object
    ) -> list[float | None]:
        for name in METRICS:  # every process must log the same names
            values = [value for each in result if (value := each.metrics[name]) is not None]
            log_metric(f"loopgauge/{name}", sum(values) / len(values) if values else float("nan"))
        return [reward(each, weights) for each in result]

    # A row's prompt only names its episode. The model is given the episode's own opening.
    dataset = importlib.import_module("datasets").Dataset.from_dict({"prompt": list(rows)})
    return {"train_dataset": dataset, "rollout_func": rollout, "reward_funcs": loopgauge}


class _Chat:
    """The tokens around a message of ours. The model's own are kept as they were sampled."""

    def __init__(self, trainer: Any) -> None:
        self._tokenizer = getattr(trainer.processing_class, "tokenizer", trainer.processing_class)

        def rendered(*turns: tuple[str, str]) -> str:
            messages = [{"role": role, "content": text} for role, text in turns]
            options = {"tokenize": False, "add_generation_prompt": True}
            options |= trainer.chat_template_kwargs
            return str(trainer.processing_class.apply_chat_template(messages, **options))

        self._first = rendered(("user", _MESSAGE))
        later = rendered(("user", "Hello."), ("assistant", _REPLY), ("user", _MESSAGE))
        self._later = later.partition(_REPLY)[2]

    def opening(self, text: str) -> list[int]:
        return self._filled(self._first, text)

    def after(self, reply: list[int], text: str) -> list[int]:
        ids = self._filled(self._later, text)
        return ids[1:] if ids[:1] == reply[-1:] else ids  # a finished reply has its own end

    def text(self, ids: list[int]) -> str:
        return str(self._tokenizer.decode(ids, skip_special_tokens=True))

    def _filled(self, template: str, text: str) -> list[int]:
        """What a program printed stays text, though it spells one of the template's tokens."""
        before, _, after = template.partition(_MESSAGE)
        return [
            token
            for part, is_text in ((before, False), (text, True), (after, False))
            for token in self._tokenizer.encode(
                part, add_special_tokens=False, split_special_tokens=is_text
            )
        ]


@dataclass
class _Rollout:
    env: Env
    prompt: list[int]
    completion: list[int] = field(default_factory=list)
    mask: list[int] = field(default_factory=list)  # 1 for the model's tokens
    logprobs: list[float] = field(default_factory=list)

    def add(self, ids: list[int], is_own: bool, logprobs: list[float] | None = None) -> None:
        self.completion += ids
        self.mask += [int(is_own)] * len(ids)
        self.logprobs += logprobs or [0.0] * len(ids)


def _play(envs: list[Env], trainer: Any, max_tokens: int | None) -> dict[str, Any]:
    """All episodes take each turn together, so that the model samples them as one batch."""
    chat = _Chat(trainer)
    limit = max_tokens or trainer.model.config.get_text_config().max_position_embeddings
    room = limit - (trainer.max_completion_length or 0)  # what is left beside one more reply
    with ThreadPoolExecutor(len(envs)) as pool:
        openings = pool.map(Env.reset, envs)
        every = [_Rollout(e, chat.opening(o.text)) for e, o in zip(envs, openings, strict=True)]
        if (longest := max(len(each.prompt) for each in every)) > room:
            raise InputError(
                f"A task takes {longest} tokens, which leaves no room for a reply within {limit}."
                " Raise max_tokens, or lower max_completion_length."
            )
        playing = every
        while _any_process_has(playing, trainer):
            so_far = [each.prompt + each.completion for each in playing]
            replies, logprobs, _ = trainer._generate_single_turn(so_far, None, 1)
            seen = pool.map(Env.step, [each.env for each in playing], map(chat.text, replies))
            going_on = []
            for place, (each, ids, answer) in enumerate(zip(playing, replies, seen, strict=True)):
                each.add(ids, True, logprobs and logprobs[place])
                ours = chat.after(ids, answer.text)
                if not answer.done and len(so_far[place]) + len(ids) + len(ours) <= room:
                    each.add(ours, False)
                    going_on.append(each)
            playing = going_on
        results = list(pool.map(Env.result, envs))
    return {
        "prompt_ids": [each.prompt for each in every],
        "completion_ids": [each.completion for each in every],
        "env_mask": [each.mask for each in every],
        "logprobs": [each.logprobs for each in every] if trainer.use_vllm else None,
        "result": results,
    }


def _any_process_has(playing: list[_Rollout], trainer: Any) -> bool:
    """A shared vLLM gathers every process's prompts, so none may leave before the others."""
    if trainer.use_vllm and (
        trainer.vllm_mode == "server" or trainer.args.vllm_tensor_parallel_size > 1
    ):
        return any(importlib.import_module("accelerate.utils").gather_object([bool(playing)]))
    return bool(playing)
