"""Plays a confined agent's episodes."""

import contextlib
from collections.abc import Callable

from loopgauge.agents.base import NoMoreActions
from loopgauge.bridges.confined.launching import script
from loopgauge.bridges.confined.setup import Setup
from loopgauge.bridges.confined.turns import Over, Turns
from loopgauge.bridges.gateway.gateway import Gateway
from loopgauge.bridges.gateway.provider import WIRES, Provider
from loopgauge.bridges.programs.base import Launch
from loopgauge.env.episode import Episode
from loopgauge.env.opening import Reach
from loopgauge.protocol.errors import AgentError, InputError
from loopgauge.sandbox.shell import Finished, Refused, ShellEnded
from loopgauge.tasks.model import Task
from loopgauge.workspaces.repository.workspace import Repository

_TO_START = 60  # seconds, for a program that is known to be slow to start on a busy machine
_PREFIXES = {"chat": "openai", "responses": "openai", "messages": "anthropic", "gemini": "gemini"}


class ConfinedAgent:
    """Shared by all of a run's threads. `silence` is how long it may go without a request."""

    def __init__(self, setup: Setup, provider: Provider, silence: float) -> None:
        self._setup, self._provider, self._silence = setup, provider, silence
        self._program, self._found = setup.program, setup.located()
        self.shown = self._found.shown
        self.is_known_to_resume = self._program.resumes and not self._program.is_users_own
        self.reach: Reach = "turn" if self._program.resumes else "command"
        shared = [wire for wire in provider.wires if wire in self._program.wires]
        if not shared:
            own = self._program.wires[0]
            theirs = " and ".join(WIRES[wire].NAME for wire in provider.wires)
            raise InputError(
                f"{setup.agent} and {provider.kind}/ models share no wire format: it speaks "
                f"{WIRES[own].NAME}, and they take {theirs}. Use --model {_PREFIXES[own]}/NAME, "
                "with --base-url for any other server that speaks that."
            )
        self._launch = Launch("", True, "", shared[0], provider.model, setup.provider_tools)
        script(setup, self._found, self._launch)  # a fault in the user's settings shows now

    def play(self, task: Task, episode: Episode, save: Callable[[], None]) -> None:
        """Returns once the episode has ended, or raises the reason why the agent stopped."""
        workspace = episode.workspace
        assert isinstance(workspace, Repository)
        turns = Turns(episode, self._program, task.interaction_protocol.allow_clarification, save)
        gateway = Gateway(workspace.shell, self._provider, turns, self._setup.provider_tools)
        try:
            with contextlib.suppress(Over):
                self._converse(episode, gateway, turns)
        finally:
            gateway.abandon()
            turns.charge_rest()
            if episode.trajectory.ending:
                save()

    def work(
        self,
        episode: Episode,
        message: str,
        first: bool,
        save: Callable[[], None],
        check: Callable[[], None],
    ) -> None:
        """In a steered episode: one message, until the program hands over or `Question` is raised.
        `save` and `check` may raise `Over`, to end the program sooner. Its home is kept.
        """
        workspace = episode.workspace
        assert isinstance(workspace, Repository)
        turns = Turns(episode, self._program, True, save)
        gateway = Gateway(workspace.shell, self._provider, turns, self._setup.provider_tools)
        launch = self._launch._replace(message=message, first=first, gateway=gateway.url)
        try:
            with contextlib.suppress(Over):
                turns.close(self._run(episode, gateway, turns, launch, check).output)
        finally:
            gateway.abandon()
            if not episode.trajectory.ending:
                with contextlib.suppress(ShellEnded, Refused):
                    workspace.shell.halt()
                with contextlib.suppress(Over):
                    turns.stop()
            turns.charge_rest()

    def _converse(self, episode: Episode, gateway: Gateway, turns: Turns) -> None:
        launch = self._launch._replace(message=episode.trajectory.opening, gateway=gateway.url)
        said = [launch.message]
        while True:
            said.append(turns.close(self._run(episode, gateway, turns, launch).output))
            # A program that cannot be resumed starts afresh, with all that the user has written.
            message = said[-1] if self._program.resumes else "\n\n".join(said)
            launch = launch._replace(message=message, first=False)

    def _run(
        self,
        episode: Episode,
        gateway: Gateway,
        turns: Turns,
        launch: Launch,
        check: Callable[[], None] | None = None,
    ) -> Finished:
        """Returns if the program has ended its turn in good order."""
        to_start = 0 if self._program.is_users_own else _TO_START
        try:
            command = script(self._setup, self._found, launch)
            ended = gateway.run(command, self._silence, to_start, check)
            trouble = self._trouble(ended)
        except (ShellEnded, Refused):  # a command can bring this about, so it voids nothing
            ended, trouble = None, "lost its shell"
        except NoMoreActions:
            turns.stop()
            raise
        if trouble or gateway.blame.stands or not turns.answered:
            turns.stop()
        played = bool(episode.trajectory.turns)
        if failure := gateway.blame.at_exit(answered=turns.answered, has_turns=played):
            raise failure
        asks = ended and ended.ok and turns.asks(ended.output)
        if not (turns.answered or played or asks):
            what = trouble or _exit_of(ended)
            raise AgentError(f"The agent {what}, before its model answered. Check its set-up.")
        if trouble or not ended:
            raise NoMoreActions(f"The agent {trouble}.")
        return ended

    def _trouble(self, ended: Finished | None) -> str:
        if ended is None:
            return f"asked its model nothing for {self._silence:g} s"
        return "" if ended.ok else _exit_of(ended)


def _exit_of(ended: Finished | None) -> str:
    assert ended
    if ended.stop:
        return ended.stop.reason
    said = " ".join((ended.errors or ended.output).strip().splitlines()[-2:])[-300:]
    return f"exited with status {ended.exit_status}" + f" ({said})" * bool(said)
