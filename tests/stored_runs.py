"""Runs of any shape, made of episodes that have been played already."""

from pathlib import Path

from loopgauge.runs.config import Key, RunConfig
from loopgauge.runs.store import Store


def new_run(folder):
    return Store(Path(folder), write=True, create=True)


def store_again(store, source, task_id, seed=0, attempt=0, turns=None):
    """The first episode of that task in `source`. With `turns`, it is left in play after those."""
    with Store(Path(source)) as old:
        key, place = Key(task_id, 0, 0), {"seed": seed, "attempt": attempt}
        played, grade, result = old.trajectory(key), old.grade(key), old.result(key)
        store.plan(RunConfig(agent="script:copies"), [old.task(task_id)], [])
    new = key._replace(**place)
    for count in range(len(played.turns) + 1 if turns is None else turns + 1):
        ending = played.ending if count == len(played.turns) else None
        store.save(new, played.model_copy(update={"turns": played.turns[:count], "ending": ending}))
    if turns is None:
        store.finish(new, grade, result.model_copy(update=place))
