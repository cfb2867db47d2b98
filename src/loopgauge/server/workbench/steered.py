"""A steered episode with its checkpoint. The two are always stored together."""

import threading

from loopgauge.env.episode import Conditions
from loopgauge.protocol.actions import Restore
from loopgauge.protocol.replies import Usage
from loopgauge.protocol.trajectory import Trajectory
from loopgauge.protocol.trees import Change, differences
from loopgauge.runs.live import LiveEpisode
from loopgauge.runs.store import Store
from loopgauge.server.workbench.checkpoint import KEY, Checkpoint, Held
from loopgauge.support.rewrites import rewritten
from loopgauge.workspaces.repository.sources import is_source
from loopgauge.workspaces.repository.trees import Trees


class SteeredEpisode:
    """Hold `lock` for every call."""

    def __init__(self, store: Store, conditions: Conditions) -> None:
        self._store, self.task = store, store.task(KEY.task_id)
        self.live = LiveEpisode(self.task, KEY, conditions, store)
        self.lock, self.closed = threading.RLock(), False
        self.is_graded = store.statuses()[KEY] in ("done", "error")
        self.state = Checkpoint.stored_in(store)
        self.change()
        self.first = self.live.begin(store.trajectory(KEY))

    @property
    def played(self) -> Trajectory:
        return self.live.trajectory

    @property
    def trees(self) -> Trees:
        return Trees(self.task, self.played)

    def change(self, **changes: object) -> None:
        """It is stored with whatever is saved next."""
        self.state = self.state.model_copy(update=changes)
        self.live.checkpoint = self.state.model_dump_json()

    def save(self, **changes: object) -> None:
        self.change(**changes)
        self.live.save()

    def charge(self, usage: Usage | None) -> None:
        """For requests whose reply will never be played."""
        self.live.episode.charge(usage)
        if usage and not (self.closed or self.is_graded):
            self.save()

    def reopen(self) -> None:
        if self.played.ending:
            self.live.begin(self.played)
        self.is_graded = False

    def restore(self, action: Restore) -> None:
        self.reopen()
        self.live.episode.restore(action)
        self.save()

    def rewrite_since(self, number: int) -> Held | None:
        """The first that the agent has made after that turn, with all that it did later."""
        for turn in self.played.turns[number:]:
            if parts := () if turn.by_person else _rewritten_by(turn.changes):
                return Held(before=turn.number - 1, turn=len(self.played.turns), parts=parts)
        return None

    def hold(self, rewrite: Held) -> None:
        self.change(held=rewrite)
        self.restore(Restore(turn=rewrite.before, why="held"))

    def changes(self) -> list[Change]:
        trees = self.trees
        return differences(trees.start, trees.at())

    def finish(self) -> None:
        self.live.finish()
        self.is_graded = True

    def close(self) -> None:
        """Leave the episode as it is stored."""
        self.closed = True
        self.live.set_aside()
        self._store.close()


def _rewritten_by(changes: tuple[Change, ...]) -> tuple[str, ...]:
    old = {c.path: c.old.text or "" for c in changes if c.old and is_source(c.path)}
    new = {c.path: c.new.text or "" for c in changes if c.new and is_source(c.path)}
    return tuple(f"{part.path}: {part.name}".removesuffix(": ") for part in rewritten(old, new))
