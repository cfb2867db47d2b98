"""Drives a confined agent. It holds the episode's lock while it runs, so it is ended whenever the
person pauses, steps in or is asked, and is started again with the news.
"""

from collections.abc import Callable

from loopgauge.bridges.confined.agent import ConfinedAgent
from loopgauge.bridges.confined.turns import Over, Question
from loopgauge.server.workbench.briefing import news, whole_story
from loopgauge.server.workbench.checkpoint import AgentState
from loopgauge.server.workbench.steered import SteeredEpisode
from loopgauge.server.workbench.stint import Stint


class ProgramDriver:
    def __init__(self, episode: SteeredEpisode, agent: Callable[[], ConfinedAgent]) -> None:
        self._episode, self._agent = episode, agent
        self._home: object = None  # the shell in which the program has a conversation to resume

    def advance(self, stint: Stint) -> None:
        episode, agent = self._episode, self._agent()
        with episode.lock:
            if stint.must_wait:
                return
            before, shell = episode.played, getattr(episode.live.episode.workspace, "shell", None)
            resumes = agent.is_known_to_resume and shell is self._home
            known = episode.state.agent
            message = news(before, known) if resumes else whole_story(before, episode.changes())
            seen = AgentState(turns=len(before.turns), guidance=len(before.guidance))

            def save() -> None:
                self._home = shell
                episode.save(agent=seen)
                stint.begin("working")
                if episode.rewrite_since(len(episode.played.turns) - 1):
                    raise Over

            def check() -> None:
                if stint.must_wait:
                    raise Over

            stint.begin("working")
            try:
                agent.work(episode.live.episode, message, not resumes, save, check)
            except Question as question:
                self._home = shell
                episode.change(pending=(question.reply, seen))
            finally:
                episode.save()
                if rewrite := episode.rewrite_since(seen.turns):
                    episode.hold(rewrite)
