"""A person's hand on the wheel of one episode. Whatever they do first stops the agent."""

import contextlib
import threading
from collections.abc import Callable, Iterator

from loopgauge.env.assessment import explain
from loopgauge.protocol.actions import Action, OfferOptions, Restore, RunCode, RunShell
from loopgauge.protocol.errors import InputError, WrongMoment
from loopgauge.server.editing import Edit, as_action
from loopgauge.server.workbench.checkpoint import Held
from loopgauge.server.workbench.steered import SteeredEpisode
from loopgauge.server.workbench.stint import Driver, Overruled, Stint
from loopgauge.support.phrases import phrase, say
from loopgauge.support.python import require_python
from loopgauge.user.person import Person


class Session:
    """It starts paused, so that nothing is spent until the person says so. `require_agent` raises
    if this server cannot offer the episode's agent and model.
    """

    def __init__(
        self, episode: SteeredEpisode, driver: Driver, require_agent: Callable[[], object]
    ) -> None:
        self._episode, self._driver, self._require_agent = episode, driver, require_agent
        self._commands = threading.RLock()
        self.stint: Stint | None = None
        self.paused = True

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self._require_agent()
        with self._commands:
            if self.paused:
                with self._episode.lock:
                    self._go_on()
                    self._wake()

    def retry(self) -> None:
        """Give up the request that is out, and make it again."""
        self._require_agent()
        with self._stepping_in():
            self._go_on()

    def answer(self, reply: Person) -> None:
        with self._commands:
            state = self._episode.state
            if not (question := state.question()):
                raise WrongMoment(phrase("The agent is not waiting for an answer."))
            options = question.options if isinstance(question, OfferOptions) else ()
            if reply.choice is not None and reply.choice not in range(len(options)):
                raise InputError(phrase("There is no such option."))
            if reply.choice is None and not reply.words.strip():
                raise InputError(phrase("Write an answer first."))
            self._require_agent()
            with self._stepping_in() as episode:
                self._go_on()
                if state.held:
                    self._rule_on(state.held, reply)
                elif state.pending:
                    reply = reply._replace(choice=0) if state.rewrite and reply.agrees else reply
                    episode.change(agent=state.pending[1], pending=None)
                    episode.live.step(state.pending[0], user=reply)

    def _rule_on(self, rewrite: Held, reply: Person) -> None:
        episode, words = self._episode, reply.words.strip()
        episode.change(held=None)
        if reply.agrees:
            episode.restore(Restore(turn=rewrite.turn, why="approved"))
        else:
            refusal = phrase(
                "Do not rewrite {what}. Make the smallest change that helps.", what=rewrite.what
            )
            words = f"{say(refusal, episode.played.language)} {words}".strip()
        if words:
            episode.live.episode.guide(words)
        episode.save()

    def guide(self, text: str) -> None:
        """Guidance wakes an agent that has finished, and not one that is paused."""
        if not text.strip():
            raise InputError(phrase("Write some guidance first."))
        with self._stepping_in() as episode:
            had_ended = episode.is_graded
            self._overrule()
            episode.live.episode.guide(text)
            episode.save()
            if had_ended:
                self._require_agent()
                self._go_on()

    def edit_program(self, code: str) -> None:
        """Of a notebook. Code that cannot be read is refused, as it would replace code that can."""
        if self._episode.task.workspace:
            raise InputError(phrase("This task has files. Name the one to edit."))
        require_python(code, phrase("Your edit"))
        self.play(RunCode(code=code))

    def edit_files(self, edits: list[Edit]) -> None:
        """All, or none."""
        with self._stepping_in() as episode:
            self._require_files()
            tree = episode.trees.at()
            for action in [as_action(edit, tree) for edit in edits]:
                self._overrule()
                if not (seen := episode.live.step(action, by_person=True)).ok:
                    raise InputError(seen.text)

    def go_back(self, turn: int) -> None:
        with self._stepping_in() as episode:
            self._require_files()
            if turn not in range(len(episode.played.turns) + 1):
                raise InputError(phrase("There is no turn {turn}.", turn=turn))
            self._overrule()
            episode.restore(Restore(turn=turn))

    def play(self, action: Action) -> None:
        if isinstance(action, RunShell):
            self._require_files()
        with self._stepping_in() as episode:
            self._overrule(keep_rewrite=not isinstance(action, RunCode))
            episode.live.step(action, by_person=True)
            if episode.state.held and episode.played.turns[-1].changes:
                episode.save(held=None)

    def finish(self) -> None:
        with self._stepping_in() as episode:
            self.paused = True
            if not episode.is_graded:
                self._drop_pending()
                episode.save(held=None)
                episode.finish()

    def close(self) -> None:
        with self._stepping_in() as episode:
            self.paused = True
            episode.close()

    def _require_files(self) -> None:
        if not self._episode.task.workspace:
            raise InputError(phrase("This task is a notebook, and has no files."))

    @contextlib.contextmanager
    def _stepping_in(self) -> Iterator[SteeredEpisode]:
        with self._commands:
            if stint := self.stint:
                stint.wake(void=True)
            with self._episode.lock:
                self.stint = None
                try:
                    yield self._episode
                finally:
                    self._wake()

    def _go_on(self) -> None:
        self._episode.reopen()
        self._episode.save(problem=None)
        self.paused = False

    def _overrule(self, keep_rewrite: bool = False) -> None:
        """What the agent decided before the person stepped in is void. A question still stands,
        unless it is about a rewrite that would undo what they now do.
        """
        episode = self._episode
        episode.reopen()
        if not keep_rewrite:
            episode.change(held=None)
        asks = episode.state.model_copy(update={"held": None}).question()
        if not asks or (episode.state.rewrite and not keep_rewrite):
            self._drop_pending()

    def _drop_pending(self) -> None:
        if pending := self._episode.state.pending:
            self._episode.live.episode.charge(pending[0].usage)
            self._episode.change(pending=None)

    def _has_work(self) -> bool:
        """An episode that has ended is graded here."""
        episode = self._episode
        if episode.played.ending and not (episode.is_graded or episode.closed):
            self.paused = True
            episode.finish()
        return not (self.paused or episode.closed or episode.state.question())

    def _wake(self) -> None:
        if not self._has_work():
            return
        if self.stint:
            self.stint.wake()
        else:
            self.stint = Stint(lambda: self.paused)
            threading.Thread(target=self._work, args=[self.stint], daemon=True).start()

    def _work(self, stint: Stint) -> None:
        episode = self._episode
        try:
            while True:
                with episode.lock:
                    if stint.void:
                        return
                    if not self._has_work():
                        self.stint = None
                        return
                self._driver.advance(stint)
        except Overruled:
            pass
        except Exception as error:
            with episode.lock:
                if not stint.void:
                    self.stint, self.paused = None, True
                    episode.save(problem=explain(error, episode.played.language))
