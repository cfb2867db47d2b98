"""Drives `reflect`. The episode's lock is free while the model thinks."""

from collections.abc import Callable

from loopgauge.agents.notes import Steering
from loopgauge.agents.reflect import Reflect
from loopgauge.grading.episode import ungraded_versions
from loopgauge.models.base import Model
from loopgauge.models.go_ahead import BEFORE_REQUEST
from loopgauge.models.metering import Metered
from loopgauge.protocol.actions import Observation
from loopgauge.replies.parsing import parse
from loopgauge.server.workbench.briefing import diff_text
from loopgauge.server.workbench.checkpoint import AgentState
from loopgauge.server.workbench.steered import SteeredEpisode
from loopgauge.server.workbench.stint import Stint


class ReflectDriver:
    def __init__(self, episode: SteeredEpisode, model: Callable[[], Model]) -> None:
        self._episode, self._model = episode, model

    def advance(self, stint: Stint) -> None:
        """Decide one action, or play it."""
        episode = self._episode
        with episode.lock:
            if stint.must_wait:
                return
            if episode.state.pending:
                self._play(stint)
                return
            played, memory = episode.played, episode.state.agent.memory
            news, current = self._news(), self._current()
        stint.begin("thinking")
        BEFORE_REQUEST.set(stint.await_leave)
        model, reply = Metered(self._model()), None
        agent = Reflect(model, memory, current, played.language)
        try:
            reply = agent.act(*news)
        finally:
            with episode.lock:
                if reply and not stint.void:
                    seen = {"turns": len(played.turns), "guidance": len(played.guidance)}
                    episode.save(pending=(reply, AgentState(memory=agent.memory, **seen)))
                else:
                    episode.charge(model.take())

    def _play(self, stint: Stint) -> None:
        episode = self._episode
        assert episode.state.pending
        (reply, state), before = episode.state.pending, len(episode.played.turns)
        action, notes = parse(reply).action, state.memory.notes
        stint.begin(action.action if action else "working")
        episode.change(agent=state, pending=None)
        episode.live.step(reply)
        # To choose a way out of a dead end is to approve of it.
        if not (notes and notes.may_rewrite) and (rewrite := episode.rewrite_since(before)):
            episode.hold(rewrite)

    def _news(self) -> tuple[Observation, Steering | None]:
        """What came of the agent's last turn, and what the person has done since it decided."""
        episode = self._episode
        played, known = episode.played, episode.state.agent
        turns = played.turns[known.turns :]
        own = next((turn.observation for turn in turns if not turn.by_person), episode.first)
        steering = Steering(
            [(turn.action, turn.observation) for turn in turns if turn.by_person],
            [said.text for said in played.guidance[known.guidance :]],
        )
        left = max(episode.live.episode.turns_left, 1)
        return own.model_copy(update={"turns_left": left}), steering if any(steering) else None

    def _current(self) -> str:
        episode = self._episode
        if episode.task.workspace:
            return diff_text(episode.changes())
        versions = ungraded_versions(episode.task, episode.played)
        return versions[-1].source if versions else ""
