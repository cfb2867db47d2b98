"""
transitions.extensions.history
------------------------------

Lets a nested state be entered again at the substates that were active when it was left.
"""

from collections import OrderedDict, deque

from ..core import listify

DEPTH = INTENT["depth"]
FINISHED = INTENT["finished"]
NEXT_LOAD = INTENT["next_load"]
REENTRY = INTENT["reentry"]
SET_STATE = INTENT["set_state"]


def _attribute(machine):
    return "_" + machine.model_attribute + "_memory"


def _load(machine, model):
    return dict(getattr(model, _attribute(machine), None) or {})


def _save(machine, model, memory):
    if memory != _load(machine, model):
        setattr(model, _attribute(machine), memory)


def _recall(machine, model, state, path):
    return _load(machine, model).get(state.separator.join(path))


def _keep(machine, model, state, path, tree):
    memory = _load(machine, model)
    memory[state.separator.join(path)] = tree
    _save(machine, model, memory)


def forget(machine, model, path):
    """Drops what is remembered of the state at `path` and of all states below it."""
    separator, memory = machine.state_cls.separator, _load(machine, model)
    kept = {key: memory[key] for key in memory if key.split(separator)[: len(path)] != path}
    _save(machine, model, kept)


def state_at(machine, path):
    with machine():
        return machine.get_state(list(path))


def _plain(tree):
    return {name: _plain(below) for name, below in tree.items()}


def _remember(machine, model, path, tree):
    for name, below in tree.items():
        if below is None:  # not active
            continue
        here = list(path)
        here.append(name)
        state = state_at(machine, here)
        if NEXT_LOAD == "dropped" and below and all(state.states[each].final for each in below):
            forget(machine, model, here)
        if state.history:
            _keep(machine, model, state, here, _plain(below))
        _remember(machine, model, here, below)


def _is_active(tree, path):
    return not path or (path[0] in tree and _is_active(tree[path[0]], path[1:]))


def leave(event_data, active, path, leaving, target):
    """Notes the states in `leaving`, which are below `path`, on the way to the path `target`."""
    machine, model = event_data.machine, event_data.model
    _remember(machine, model, path, leaving)
    if REENTRY == "restarts" and _is_active(active, target):
        state = state_at(machine, target)
        if state.history:
            _keep(machine, model, state, target, {})


def place(machine, set_state, *args, **kwargs):
    """Makes one of the machine's own calls that end in `set_state`."""
    before, machine.is_placing = machine.is_placing, True
    try:
        set_state(*args, **kwargs)
    finally:
        machine.is_placing = before


def override(machine, model):
    """The application is about to overwrite the model's state."""
    current = getattr(model, machine.model_attribute, None)
    if machine.is_placing or current is None:
        return
    if SET_STATE == "forgets":
        forget(machine, model, [])
    elif SET_STATE == "remembers":
        tree = machine.build_state_tree(current, machine.state_cls.separator)
        _remember(machine, model, [], tree)


def _resumable(state, left):
    """The part of what was left that can be entered again, in the order of definition."""
    names = [name for name in state.states if name in left]
    if FINISHED == "restarts" and all(state.states[name].final for name in names):
        return []
    return names


def descend(machine, model, state, path):
    """The tree of states to enter below `state`, and each with its parent's path, top down."""
    tree, entered = OrderedDict(), []
    pending = deque([(state, list(path), tree, None)])
    while pending:
        parent, above, branch, left = pending.popleft()
        if left is None and parent.history:
            left = _recall(machine, model, parent, above)
        resumed = _resumable(parent, left or {})
        initial = [getattr(each, "name", each) for each in listify(parent.initial or None)]
        for name in resumed or initial:
            child, here = parent.states[name], list(above)
            here.append(name)
            branch[name] = OrderedDict()
            entered.append((child, above))
            below = left[name] if resumed and DEPTH == "deep" else None
            pending.append((child, here, branch[name], below))
    return tree, entered
