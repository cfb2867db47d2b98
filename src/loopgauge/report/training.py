"""Episodes as training data."""

import contextlib
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from loopgauge.metrics.rewards import reward, step_rewards
from loopgauge.protocol.results import Result
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.report import trainers
from loopgauge.report.dialogue import as_action
from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.store import Store

Weights = Mapping[str, float] | None


class _Scored(NamedTuple):
    store: Store
    config: RunConfig
    result: Result
    reward: float

    def played(self) -> Trajectory:
        found = self.store.trajectory(Key.of(self.result))
        assert found
        return found

    def messages(self) -> list[dict[str, str]]:
        """In the form that `Env` speaks, whatever form the agent used. It ends with an action."""
        trajectory = self.played()
        found = [{"role": "user", "content": trajectory.opening}]
        for turn in trajectory.turns:
            found.append({"role": "assistant", "content": as_action(turn)})
            found.append({"role": "user", "content": turn.observation.text})
        return found[:-1]

    def origin(self) -> dict[str, Any]:
        config = self.config
        return {"agent": config.label, "scripted": config.scripted, "reward": self.reward}


def _episodes(stores: Sequence[Store], weights: Weights) -> Iterator[_Scored]:
    for store in stores:
        config = store.config()
        for result in store.results():
            value = reward(result, weights)
            if result.turns and not result.steered and value is not None:
                yield _Scored(store, config, result, value)


def _chats(episodes: Iterator[_Scored], weights: Weights, floor: float) -> Iterator[dict[str, Any]]:
    for episode in (episode for episode in episodes if episode.reward >= floor):
        facts = episode.result.model_dump(include={"task_id", "seed", "attempt", "metrics"})
        steps = step_rewards(episode.result, weights)
        yield {"messages": episode.messages(), **episode.origin(), "step_rewards": steps, **facts}


def _opposites(episodes: Iterator[_Scored], floor: float) -> Iterator[tuple[_Scored, _Scored]]:
    """The best and the worst of the episodes that had the same task, intent and opening."""
    groups = defaultdict(list)
    for episode in episodes:
        result, config = episode.result, episode.config
        form = config.reveal, config.lang, result.workspace, config.confined and config.agent
        groups[result.task_hash, result.seed, form].append(episode)
    for group in groups.values():
        best, worst = (pick(group, key=lambda episode: episode.reward) for pick in (max, min))
        if best.reward >= floor and best.reward > worst.reward + 1e-9:
            yield best, worst


def _pair(best: _Scored, worst: _Scored) -> dict[str, Any]:
    prompt, *chosen = best.messages()
    return {
        "prompt": [prompt],
        "chosen": chosen,
        "rejected": worst.messages()[1:],
        "chosen_from": best.origin(),
        "rejected_from": worst.origin(),
        "task_id": best.result.task_id,
        "seed": best.result.seed,
    }


_CHATS = {"trl-chat": trainers.trl_chats, "openai-chat": trainers.openai_chats}
_PAIRS = {"trl-pairs": trainers.trl_pairs, "openai-pairs": trainers.openai_pairs}


def export(
    folders: Sequence[Path], form: str, weights: Weights, min_reward: float
) -> Iterator[dict[str, Any]]:
    with contextlib.ExitStack() as opened:
        episodes = _episodes([opened.enter_context(Store(folder)) for folder in folders], weights)
        if form == "chat":
            yield from _chats(episodes, weights, min_reward)
        elif form in _CHATS:
            for episode in (each for each in episodes if each.reward >= min_reward):
                yield from _CHATS[form](episode.played())
        elif form == "pairs":
            yield from itertools.starmap(_pair, _opposites(episodes, min_reward))
        else:
            for best, worst in _opposites(episodes, min_reward):
                yield from _PAIRS[form](best.played(), worst.played())
