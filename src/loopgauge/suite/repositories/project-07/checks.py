import asyncio
import enum
import json
import pickle
import sys
import types

# Where and how the memory is kept is free, so only states and callbacks come out. Outside the
# check of `depth`, every level that is resumed has `history` itself.


def washer():
    """A plain model, of a class that pickle can find."""
    if "hall" not in sys.modules:
        sys.modules["hall"] = types.ModuleType("hall")
        sys.modules["hall"].Washer = type("Washer", (), {"__module__": "hall"})
    return sys.modules["hall"].Washer()


def nest(name, *children, **more):
    first = children[0]["name"] if isinstance(children[0], dict) else children[0]
    return {"name": name, "initial": first, "children": list(children), "history": True} | more


def program(*more, wash=None, **options):
    transitions = [
        ["start", "idle", "wash"],
        ["pause", "wash", "idle"],
        ["soak", "wash", "wash_soak"],
        ["rinse", "wash", "wash_rinse"],
        *more,
    ]
    states = ["idle", wash or nest("wash", "fill", "soak", "rinse")]
    return {"states": states, "transitions": transitions, "initial": "idle"} | options


def build(*more, **options):
    from transitions.extensions import HierarchicalMachine

    return HierarchicalMachine(**program(*more, **options))


def afresh(trigger="restart", source="idle", dest="wash"):
    return {"trigger": trigger, "source": source, "dest": dest, "resume": False}


def leaves(state):
    if isinstance(state, list):
        return sorted(leaf for each in state for leaf in leaves(each))
    return [str(state)]


def drive(model, events):
    """Where the model is after each event."""
    seen = []
    for event in events.split():
        getattr(model, event)()
        seen.append(" ".join(leaves(model.state)))
    return seen


def drive_async(model, events):
    async def run():
        seen = []
        for event in events.split():
            await getattr(model, event)()
            seen.append(model.state)
        return seen

    return asyncio.run(run())


def resuming():
    calls = []

    def noted(name):
        return {
            "name": name,
            "on_enter": lambda: calls.append("enter " + name),
            "on_exit": lambda: calls.append("exit " + name),
        }

    machine = build(wash=nest("wash", *map(noted, ["fill", "soak", "rinse"])) | noted("wash"))
    once = drive(machine, "start soak pause")
    calls.clear()
    once += drive(machine, "start")
    entered = list(calls)
    once += drive(machine, "rinse pause start")

    first, second = washer(), washer()
    hall = build(["jump", "idle", "wash_fill"], model=[first, second])
    several = drive(first, "start rinse pause") + drive(second, "start soak pause")
    several += drive(first, "start pause jump pause start") + drive(second, "start")
    hall.add_model(late := washer(), initial="wash_soak")
    several += drive(late, "pause start")

    plain = {"name": "wash", "initial": "fill", "children": ["fill", "soak", "rinse"]}
    return once, entered, several, drive(build(wash=plain), "start soak pause start")


def check_resumes(t):
    t.agree(resuming)


def by_automatic_transition():
    return drive(build(), "start soak pause to_wash rinse to_idle to_wash")


def check_automatic_resumes(t):
    t.agree(by_automatic_transition)


def shapes():
    from transitions.extensions import HierarchicalMachine

    regions = [nest("drum", "slow", "fast"), nest("air", "hot", "cool")]
    dryer = HierarchicalMachine(
        states=["idle", {"name": "dry", "parallel": regions, "history": True}],
        transitions=[
            ["start", "idle", "dry"],
            ["pause", "dry", "idle"],
            ["speed_up", "dry_drum_slow", "dry_drum_fast"],
            ["cool_down", "dry_air_hot", "dry_air_cool"],
        ],
        initial="idle",
    )
    rinse = nest("rinse", "warm", "cold", transitions=[["step", "warm", "cold"]])
    local = [["away", "rinse", "soak"], ["back", "soak", "rinse"]]
    inside = build(wash=nest("wash", rinse, "soak", transitions=local, history=False))
    no_initial = build(wash={"name": "wash", "children": ["soak", "rinse"], "history": True})
    return (
        drive(dryer, "start speed_up pause start cool_down pause start"),
        drive(inside, "start step away back pause start"),
        drive(no_initial, "start rinse pause start"),
    )


def check_parallel_and_inner(t):
    t.agree(shapes)


def variants():
    from transitions import extensions
    from transitions.extensions.nesting import NestedState

    events = "start soak pause start"
    step = enum.Enum("Step", "FILL SOAK")
    by_enum = extensions.HierarchicalMachine(
        states=["idle", {"name": "wash", "children": step, "initial": step.FILL, "history": True}],
        transitions=[
            ["start", "idle", "wash"],
            ["soak", step.FILL, step.SOAK],
            ["pause", "wash", "idle"],
        ],
        initial="idle",
    )
    seen = [
        drive(extensions.LockedHierarchicalMachine(**program()), events),
        drive(extensions.HierarchicalGraphMachine(**program(graph_engine="mermaid")), events),
        drive_async(extensions.HierarchicalAsyncMachine(**program()), events),
        drive(build(queued=True), events),
        drive(by_enum, events),
    ]
    NestedState.separator = "."
    dotted = extensions.HierarchicalMachine(
        states=["idle", nest("hot_wash", "pre_fill", "long_soak")],
        transitions=[
            ["start", "idle", "hot_wash"],
            ["soak", "hot_wash", "hot_wash.long_soak"],
            ["pause", "hot_wash", "idle"],
        ],
        initial="idle",
    )
    return seen, drive(dotted, events)


def check_every_kind_of_machine(t):
    t.agree(variants)


def reusing():
    from transitions.extensions import HierarchicalMachine

    bath = HierarchicalMachine(
        states=[nest("dose", "soap", "bleach")],
        transitions=[["step", "dose_soap", "dose_bleach"]],
        initial="dose",
        auto_transitions=False,
    )
    machine = HierarchicalMachine(
        states=["idle", {"name": "soak", "children": bath}, {"name": "main", "children": bath}],
        transitions=[["soak", "idle", "soak"], ["main", "idle", "main"], ["pause", "*", "idle"]],
        initial="idle",
    )
    return drive(machine, "soak step pause main pause soak")


def check_reused_states(t):
    t.agree(reusing)


def from_markup(*more):
    from transitions.extensions.markup import HierarchicalMarkupMachine

    markup = HierarchicalMarkupMachine(**program(*more)).markup
    return HierarchicalMarkupMachine(markup=json.loads(json.dumps(markup)))


def stored():
    first, second = washer(), washer()
    machine = build(model=[first, second])
    drive(first, "start soak pause")
    drive(second, "start rinse pause")
    loaded = pickle.loads(pickle.dumps(machine))
    after_pickle = [drive(model, "start") for model in loaded.models]
    return after_pickle, drive(from_markup(), "start soak pause start")


def check_pickle_and_markup(t):
    t.agree(stored)


def two_levels():
    rinse = {"name": "rinse", "initial": "warm", "children": ["warm", "cold"]}
    step = ["step", "wash_rinse_warm", "wash_rinse_cold"]
    machine = build(step, wash=nest("wash", "fill", "soak", rinse))
    return drive(machine, "start rinse step pause start")


def check_depth(t):
    t.agree(two_levels)


def after_the_end():
    wash = nest("wash", "fill", "soak", "rinse", {"name": "done", "final": True})
    machine = build(["finish", "wash_soak", "wash_done"], wash=wash)
    return drive(machine, "start soak pause start finish pause start")


def check_finished(t):
    t.agree(after_the_end)


def second_load():
    rinse = nest("rinse", "warm", "cold")
    wash = nest("wash", "fill", "soak", rinse, {"name": "done", "final": True})
    steps = [
        ["load", "idle", "wash_fill"],
        ["step", "wash_fill", "wash_rinse"],
        ["step", "wash_rinse_warm", "wash_rinse_cold"],
        ["step", "wash_rinse_cold", "wash_done"],
    ]
    return drive(build(*steps, wash=wash), "load step step step pause load step")


def check_next_load(t):
    t.agree(second_load)


def rebalancing():
    machine = build(["rebalance", "wash", "wash"])
    return drive(machine, "start soak pause start rinse rebalance")


def check_reentry(t):
    t.agree(rebalancing)


def overridden():
    machine = build(model=(model := washer()))
    drive(model, "start soak pause")
    machine.set_state("wash_rinse", model)
    machine.set_state("idle", model)
    return drive(model, "start")


def check_set_state(t):
    t.agree(overridden)


def starting_afresh():
    from transitions import extensions

    events = "start soak pause restart rinse pause start pause to_wash soak to_idle start"
    added = build(["to_work", "idle", "wash"])
    added.add_transition("restart", "idle", "wash", resume=False)
    inner = nest("wash", nest("fill", "low", "high"), "soak", "rinse")
    nested = build(afresh(), ["step", "wash_fill_low", "wash_fill_high"], wash=inner)
    graph = extensions.HierarchicalGraphMachine(**program(afresh(), graph_engine="mermaid"))
    return (
        drive(build(afresh()), events),
        drive(added, "start soak pause to_work pause restart"),
        drive(nested, "start step pause restart step pause to_wash"),
        drive(graph, events),
        drive_async(extensions.HierarchicalAsyncMachine(**program(afresh())), events),
    )


def check_fresh_start(t):
    t.agree(starting_afresh)


def fresh_after_markup():
    return drive(from_markup(afresh()), "start soak pause start pause restart soak pause to_wash")


def check_fresh_in_markup(t):
    t.agree(fresh_after_markup)


def remapped():
    from transitions.extensions import HierarchicalMachine

    inspection = HierarchicalMachine(
        states=["looking", "out"],
        transitions=[afresh("reject", "looking", "out"), ["accept", "looking", "out"]],
        initial="looking",
        auto_transitions=False,
    )
    definition = program(["inspect", "wash", "check"])
    definition["states"].append({"name": "check", "children": inspection, "remap": {"out": "wash"}})
    return drive(HierarchicalMachine(**definition), "start soak inspect accept inspect reject")


def check_fresh_when_remapped(t):
    t.agree(remapped)


def by_name():
    machine = build()
    drive(machine, "start soak pause")
    machine.to("wash")
    return machine.state


def check_to_helper(t):
    t.agree(by_name)


def inner_after_restart():
    wash = nest("wash", "fill", "soak", nest("rinse", "warm", "cold"))
    steps = ["step", "wash_fill", "wash_rinse"], ["step", "wash_rinse_warm", "wash_rinse_cold"]
    return drive(build(afresh(), *steps, wash=wash), "start step step pause restart step")


def check_inner_memory(t):
    t.agree(inner_after_restart)


def job(machine, row, event):
    """Loads a washer, fires one event, and saves it."""
    model = washer()
    state, model.state_history = json.loads(row)
    machine.add_model(model, initial=state)
    getattr(model, event)()
    row = json.dumps([model.state, model.state_history])
    machine.remove_model(model)
    return row


def saved_after(events):
    row = '["idle", null]'
    for event in events.split():
        row = job(build(model=None), row, event)
    return row


def travelling():
    wash = nest("wash", "fill", "soak", nest("rinse", "warm", "cold"))
    more = afresh(), ["step", "wash_rinse_warm", "wash_rinse_cold"]
    workers = [build(*more, wash=wash, model=None) for _ in range(2)]
    rows, seen = dict.fromkeys("ab", '["idle", null]'), []
    jobs = "a.start a.rinse b.start a.step a.pause b.soak b.pause a.start b.start b.pause b.restart"
    for number, each in enumerate(jobs.split()):
        name, event = each.split(".")
        rows[name] = job(workers[number % 2], rows[name], event)
        seen.append(json.loads(rows[name])[0])
    return seen


def check_travels_with_model(t):
    t.agree(travelling)


def with_door(model):
    from transitions.extensions import HierarchicalMachine

    build(model=model, auto_transitions=False)
    HierarchicalMachine(
        model,
        states=["open", nest("shut", "latched", "locked")],
        transitions=[
            ["close", "open", "shut"],
            ["lock", "shut", "shut_locked"],
            ["open", "shut", "open"],
        ],
        initial="open",
        auto_transitions=False,
        model_attribute="door",
    )
    return model


def two_machines():
    old, seen = with_door(washer()), []
    drive(old, "start close soak lock pause open")
    for name in ("state_history", "door_history"):
        new = washer()
        setattr(new, name, json.loads(json.dumps(getattr(old, name, None))))
        drive(with_door(new), "start close")
        seen.append([name, new.state, new.door])
    return seen


def check_attribute(t):
    t.agree(two_machines)


def after_a_release():
    from transitions.extensions import HierarchicalMachine

    model = washer()
    model.state_history = json.loads(saved_after("start soak pause"))[1]
    states = ["idle", nest("wash", "fill", "rinse")]
    machine = HierarchicalMachine(None, states, "idle", [["start", "idle", "wash"]])
    machine.add_model(model, initial="idle")
    try:
        model.start()
    except ValueError:
        return "refused", model.state
    return "started", model.state


def check_retired(t):
    t.agree(after_a_release)


def added_at_the_parent():
    model = washer()
    model.state_history = json.loads(saved_after("start soak pause"))[1]
    build(model=None).add_model(model, initial="wash")
    return model.state


def check_added(t):
    t.agree(added_at_the_parent)


def logging_washer():
    class Washer:
        def __init__(self):
            self.log = []

        def log_step(self):
            self.log.append("step")

        def sound_horn(self):
            self.log.append("horn")

        def on_enter_wash_rinse(self):
            self.log.append("valve")

    return Washer()


def entering():
    from transitions.extensions import HierarchicalMachine

    step, model = ["log_step"], logging_washer()
    children = [{"name": name, "on_enter": step} for name in ("fill", "soak", "rinse")]
    wash = {"name": "wash", "initial": "fill", "children": children}
    HierarchicalMachine(**program(wash=wash, model=model))
    drive(model, "start soak rinse")
    return model.log


def check_valve(t):
    t.agree(entering)


def exiting():
    from transitions import Machine

    step, model = ["log_step"], logging_washer()
    machine = Machine(model, [{"name": name, "on_exit": step} for name in "ABC"], "A")
    machine.on_exit_B("sound_horn")
    drive(model, "to_B to_C to_A")
    return model.log


def check_exit_callbacks(t):
    t.agree(exiting)


def around_transitions():
    from transitions import Machine

    logs = []
    for kind in ("prepare", "before", "after"):
        step, model = ["log_step"], logging_washer()
        machine = Machine(model, ["A", "B", "C"], "A")
        machine.add_transition("stop", ["A", "B"], "C", **{kind: step})
        machine.add_transition("start", "C", "A", **{kind: step})
        getattr(machine, kind + "_stop")("sound_horn")
        drive(model, "stop start")
        logs.append(model.log)
    return logs


def check_transition_callbacks(t):
    t.agree(around_transitions)


def on_timeouts():
    from transitions.extensions.asyncio import AsyncTimeout
    from transitions.extensions.states import Timeout

    seen = []
    for feature in (Timeout, AsyncTimeout):
        step = ["log_step"]
        states = [feature(name, timeout=60, on_timeout=step) for name in "AB"]
        states[1].add_callback("timeout", "sound_horn")
        seen.append([list(state.on_timeout) for state in states])
    return seen


def check_timeout_callbacks(t):
    t.agree(on_timeouts)


def accepting():
    from transitions import Machine
    from transitions.extensions.states import Error, add_state_features

    @add_state_features(Error)
    class Checked(Machine):
        pass

    ends = ["end"]
    states = [{"name": "jammed", "tags": ends}, {"name": "done", "tags": ends, "accepted": True}]
    machine = Checked(states=states, initial="done")
    return [[state.is_end, state.is_accepted] for state in machine.states.values()]


def check_shared_tags(t):
    t.agree(accepting)
